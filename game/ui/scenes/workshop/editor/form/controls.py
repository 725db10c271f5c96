"""The controls on the editor's paper, as pieces of a line."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.formats.reading.reader import MOST_LETTERS
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Action, Control, Frame, Typing
from game.ui.core.paint.colours import RGB
from game.ui.core.theme import Corner, Gap, Icon, Type
from game.ui.kit.buttons import Button, draw_paper_plate
from game.ui.kit.typing.area import area_height, text_area
from game.ui.kit.typing.field import text_field
from game.ui.scenes.workshop.editor.drop_down import DropDown, Entry
from game.ui.scenes.workshop.editor.form.form import LINE, Form, Inline
from game.ui.scenes.workshop.editor.state import EditorState

_SIZE = 15


class Other(NamedTuple):
    """A value that is typed and not listed. `write` may raise `Refused`."""

    prompt: str
    write: Callable[[str], object]


def word(form: Form, text: str, stretch: bool = False) -> Inline:
    width = 90 if stretch else form.frame.width_of(text, _SIZE) + 2
    return Inline(width, lambda frame, box: frame.text(text, box, _SIZE, frame.theme.ink), stretch=stretch)


def button(form: Form, one: Button) -> Inline:
    width = form.frame.width_of(one.label, Type.SMALL, True) + (50 if one.icon else 24) if one.label else LINE

    def draw(frame: Frame, box: Box) -> None:
        replace(one, on_paper=True, steady=True).draw(frame, centred(box.center, box.w, LINE), Type.SMALL)

    return Inline(width, draw, one.key)


def switch(form: Form, buttons: Sequence[Button]) -> None:
    """A row of options, of which one is chosen."""

    def draw(frame: Frame, box: Box) -> None:
        for one, cell in zip(
            buttons, columns(inset(box, 0, Gap.TIGHT), len(buttons), Gap.TIGHT), strict=True
        ):
            replace(one, on_paper=True, steady=True).draw(frame, cell, Type.SMALL)

    form.row(LINE + 6, draw, *(one.key for one in buttons))


def open_list(
    state: EditorState, key: Hashable, box: Box, entries: Sequence[Entry], other: Other | None
) -> None:
    def write(text: str) -> None:
        state.close_drop_down()
        if other and text.strip():
            other.write(text.strip())

    def draw_field(frame: Frame, place: Box) -> None:
        typing = Typing(state.held("other", ""), partial(state.hold, "other", write=write), 60)
        text_field(frame, "other", place, typing, other.prompt if other else "", faint=True)

    state.open(DropDown(key, box, entries, state.close_drop_down, draw_field if other else None))


def drop_down(
    form: Form,
    key: Hashable,
    label: str,
    entries: Callable[[], Sequence[Entry]],
    other: Other | None = None,
    swatch: RGB | None = None,
    icon: str = "down",
) -> Inline:
    state = form.state

    def draw(frame: Frame, box: Box) -> None:
        is_open = bool(state.drop_down and state.drop_down.key == key)
        lit = frame.add(Control(key, box, lambda: open_list(state, key, box, entries(), other), steady=True))
        ink, cut = draw_paper_plate(frame, box, lit, is_open), Cutter(inset(box, Gap.SMALL, 1))
        frame.icon("up" if is_open else icon, cut.right(11, Gap.TIGHT).center, Icon.TINY, ink)
        if swatch:
            frame.panel(centred(cut.left(16, Gap.TIGHT).center, 16, 16), swatch, ink, Corner.PAPER)
        frame.text(label, cut.rest, _SIZE, ink, bold=True)

    width = form.frame.width_of(label, _SIZE, True) + 33 + 21 * bool(swatch)
    return Inline(min(width, form.width), draw, key)


def stepper(
    form: Form, key: Hashable, shown: Inline, less: Action | None, more: Action | None
) -> list[Inline]:
    def end(name: str, icon: str, action: Action | None) -> Inline:
        refusal = "" if action else form.words("editor.no_further")
        return button(form, Button((key, name), "", action or list, icon, refusal=refusal))

    return [end("less", "minus", less), shown, end("more", "plus", more)]


def figure(text: str, width: float = 34) -> Inline:
    return Inline(
        width, lambda frame, box: frame.text(text, box, Type.BODY, frame.theme.ink, CENTRE, bold=True)
    )


def name_line(form: Form, key: Hashable, text: str, write: Callable[[str], object]) -> None:
    """A large name on a line. It is never empty."""
    state = form.state
    change = partial(state.hold, key, write=lambda name: name.strip() and write(name.strip()), is_live=True)
    typing = Typing(state.held(key, text), change, MOST_LETTERS, size=Type.ACTION, on_paper=True)

    def draw(frame: Frame, box: Box) -> None:
        theme, box = frame.theme, inset(box, 0, Gap.TIGHT)
        lit = frame.add(Control(key, box, typing=typing, steady=True))
        if lit or frame.focus.typing == key:
            frame.panel(box, theme.highlight, radius=Corner.PAPER)
        if frame.focus.typing != key:
            cut = Cutter(inset(box, 2))
            frame.icon("pencil", cut.right(22).center, Icon.SMALL, theme.ink_muted)
            frame.text(text, cut.rest, Type.HEADING, theme.ink, bold=True)
        frame.rule(Box(box.x, box.bottom - 1, box.w, 1.2), theme.ink)

    form.row(48, draw, key)


def text_box(
    form: Form,
    key: Hashable,
    text: str,
    prompt: str,
    write: Callable[[str], object],
    last: Inline | None = None,
) -> None:
    """It grows with its text."""
    state, typed = form.state, form.state.held(key, text)
    change = partial(state.hold, key, write=lambda new: write(new.strip()), is_live=True)
    typing = Typing(typed, change, MOST_LETTERS, size=_SIZE, on_paper=True, has_lines=True)
    height = area_height(form.frame, typing, form.width - (last.width + 6 if last else 0), 1 if last else 3)

    def draw(frame: Frame, box: Box) -> None:
        text_area(frame, key, box, typing, prompt)

    form.line(Inline(0, draw, key, True), height=height, last=last)
