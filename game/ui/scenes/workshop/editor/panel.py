"""The sheet of paper on the right, which shows one page, or the list of mistakes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.editing.mistakes import Mistake, mistakes_in
from game.ui.core.boxes import Box, Cutter, columns, grid, inset
from game.ui.core.frame import Frame
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button
from game.ui.kit.lists import Scroll
from game.ui.kit.ornament import paper
from game.ui.scenes.workshop.editor.form import LINE, Form, button
from game.ui.scenes.workshop.editor.pages.field import field_buttons, field_page, ready_buttons
from game.ui.scenes.workshop.editor.pages.look import look_page
from game.ui.scenes.workshop.editor.pages.people import people_page
from game.ui.scenes.workshop.editor.pages.rules import (
    bets_page,
    decks_page,
    jokers_page,
    rules_page,
    when_page,
)
from game.ui.scenes.workshop.editor.pages.square import square_page
from game.ui.scenes.workshop.editor.state import EditorState
from game.views.editor.board import page_of, pages_of
from game.views.editor.mistakes import mistake_place, mistake_text, mistakes_on

_PAGES: dict[str, Callable[[Form], None]] = {
    "field": field_page,
    "squares": square_page,
    "rules": rules_page,
    "bets": bets_page,
    "jokers": jokers_page,
    "decks": decks_page,
    "when": when_page,
    "look": look_page,
    "people": people_page,
}
_MOST_MISTAKES = 20


class Panel:
    def __init__(self, state: EditorState) -> None:
        self.state = state
        self._scroll, self._shown = Scroll("page"), self._subject

    @property
    def _subject(self) -> tuple[str, int, str]:
        return self.state.page, self.state.field, self.state.entry

    def update(self) -> None:
        """Another page begins at its top."""
        if self._shown != self._subject:
            self._scroll.first, self._shown = 0, self._subject

    def draw(self, frame: Frame, box: Box) -> None:
        state, theme = self.state, frame.theme
        page = (
            state.page if state.document.is_editable and state.page in pages_of(state.board) else "mistakes"
        )
        paper(frame, box)
        frame.rule(box.move_to(w=3.5), theme.accent)
        cut = Cutter(inset(box, Gap.WIDE, Gap.LARGE))
        if page == "field":
            self._draw_foot(frame, cut)
        else:
            frame.text(
                state.words(f"editor.page.{page}"),
                cut.top(Height.HEADING, Gap.TIGHT),
                Type.LEAD,
                theme.ink,
                role="headline",
            )
        form = Form(frame, state, cut.rest.w)
        if page == "mistakes":
            _mistakes_page(form, pages_of(state.board))
        else:
            for mistake in mistakes_on(form.words, state.board, state.mistakes, page, state.field):
                form.note(mistake, is_warning=True)
            _PAGES[page](form)
        form.draw(cut.rest, self._scroll)

    def _draw_foot(self, frame: Frame, cut: Cutter) -> None:
        """Draw a field's buttons, and above them the ready kinds."""
        state, theme = self.state, frame.theme
        cells = [
            *columns(cut.bottom(Height.SMALL_BUTTON, Gap.SMALL), 2, Gap.SMALL),
            *grid(cut.bottom(2 * LINE + Gap.TIGHT, Gap.TIGHT), 3, 2, Gap.TIGHT),
        ]
        for one, cell in zip([*field_buttons(state), *ready_buttons(state)], cells, strict=True):
            replace(one, on_paper=True, steady=True).draw(frame, cell, Type.SMALL)
        Form(frame, state, cut.rest.w).caption(state.words("editor.ready.title")).draw(
            frame, cut.bottom(Height.LINE, Gap.TIGHT)
        )
        frame.rule(cut.bottom(1, Gap.TIGHT).inflate(Gap.MARGIN, 0), theme.paper_dark)


def _mistakes_page(form: Form, pages: list[str]) -> None:
    state, words = form.state, form.words
    if not state.document.is_editable:
        form.note(words("editor.mistakes.unreadable"))
    elif not (state.mistakes or state.document.warnings):
        form.note(words("editor.mistakes.none"))
    listed = [*state.mistakes, *mistakes_in(state.board, state.document.warnings)]
    for index, mistake in enumerate(listed[:_MOST_MISTAKES]):
        with form.band():
            if place := mistake_place(words, state.board, mistake):
                form.note(place)
            form.note(mistake_text(words, state.board, mistake.problem), is_warning=True)
            if state.document.is_editable and page_of(mistake) in pages:
                show = Button(
                    ("mistake", index), words("editor.mistakes.show"), partial(_show, state, mistake)
                )
                form.line(last=button(form, show))


def _show(state: EditorState, mistake: Mistake) -> None:
    if mistake.fields:
        state.select(mistake.fields[0])
    else:
        state.show(page_of(mistake), mistake.entry)
