"""The sheet of paper on the right, which shows one page."""

from collections.abc import Callable
from dataclasses import replace

from game.editing.mistakes import Mistake
from game.text.problems import cause
from game.ui.core.boxes import Box, Cutter, columns, inset
from game.ui.core.frame import Frame
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.lists import Scroll
from game.ui.kit.ornament import paper
from game.ui.scenes.workshop.editor.form.form import Form
from game.ui.scenes.workshop.editor.pages.bets import bets_page
from game.ui.scenes.workshop.editor.pages.cards import decks_page, jokers_page
from game.ui.scenes.workshop.editor.pages.field import field_buttons, field_page
from game.ui.scenes.workshop.editor.pages.look import look_page
from game.ui.scenes.workshop.editor.pages.mistakes import mistakes_page, page_of
from game.ui.scenes.workshop.editor.pages.rules import rules_page, when_page
from game.ui.scenes.workshop.editor.pages.square import square_page
from game.ui.scenes.workshop.editor.state import EditorState

_PAGES: dict[str, Callable[[Form], None]] = {
    "field": field_page,
    "squares": square_page,
    "rules": rules_page,
    "bets": bets_page,
    "jokers": jokers_page,
    "decks": decks_page,
    "when": when_page,
    "look": look_page,
}


def pages_of(state: EditorState) -> list[str]:
    if state.is_anchor:
        return ["squares", "rules", "look"]
    return [page for page in _PAGES if page != "squares" or state.board["squares"].entries]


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
        page = state.page if state.document.is_editable and state.page in pages_of(state) else "mistakes"
        paper(frame, box)
        frame.rule(box.move_to(w=3.5), theme.accent)
        cut = Cutter(inset(box, 23, Gap.LARGE))
        if page == "field":
            for one, cell in zip(
                field_buttons(state), columns(cut.bottom(32, Gap.SMALL), 2, Gap.SMALL), strict=True
            ):
                replace(one, on_paper=True, steady=True).draw(frame, cell, Type.SMALL)
            frame.rule(cut.bottom(1, Gap.TIGHT).inflate(30, 0), theme.paper_dark)
        else:
            frame.text(
                state.words(f"editor.page.{page}"),
                cut.top(Height.HEADING, Gap.TIGHT),
                Type.HEADING,
                theme.ink,
                role="headline",
            )
        form = Form(frame, state, cut.rest.w)
        if page == "mistakes":
            mistakes_page(form, pages_of(state))
        else:
            for mistake in [one for one in state.mistakes if self._is_on_page(one)][:3]:
                form.note(cause(form.words, mistake.problem), is_warning=True)
            _PAGES[page](form)
        form.draw(cut.rest, self._scroll)

    def _is_on_page(self, mistake: Mistake) -> bool:
        return (
            self.state.field in mistake.fields
            if self.state.page == "field"
            else page_of(mistake) == self.state.page
        )
