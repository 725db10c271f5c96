"""The board's earlier versions, to bring one back."""

import time
from functools import partial

from game.editing.document import EarlierVersion, earlier_versions, read_for_editing
from game.formats.writing.data import as_mapping, shown_language
from game.text.translator import printable
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.scenes.workshop.editor.state import EditorState
from game.ui.widgets.busy import wait_for
from game.ui.widgets.buttons import Button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.ornament import heading, well
from game.ui.widgets.slider import Scroll

_ROW = 68
_MOST_ROWS = 6
_PAGES = {"colours": "look", "currency": "look", "about": "look"}


def open_versions(state: EditorState) -> None:
    def show(versions: list[EarlierVersion]) -> None:
        state.app.stack.push(Versions(state, versions))

    state.write_draft()
    wait_for(state.app, state.words("busy.board"), partial(earlier_versions, state.document), show)


class Versions(Dialog):
    def __init__(self, state: EditorState, versions: list[EarlierVersion]) -> None:
        super().__init__(state.app)
        self.state, self.versions, self.scroll = state, versions, Scroll("versions")
        self.size = (820, 214 + _ROW * min(len(versions), _MOST_ROWS))

    def _restore(self, one: EarlierVersion) -> None:
        self.close()
        document = self.state.document
        read = partial(read_for_editing, document.path, one.content)
        wait_for(self.app, self.words("busy.board"), read, document.restore)

    def _difference(self, one: EarlierVersion) -> str:
        words = self.words
        texts = (as_mapping(name) or {"": name} for name in one.fields)
        names = [printable(str(text[shown_language(text, words.language)])) for text in texts]
        for section in one.sections:
            keys = f"editor.versions.part.{section}", f"editor.page.{_PAGES.get(section, section)}"
            if not (section == "track" and one.fields):
                names += [words(key) for key in keys if words.has(key)][:1]
        if not names:
            return words("editor.versions.only_text")
        return words(
            "editor.versions.differs", parts=words.listing(list(dict.fromkeys(names)), "and", most=4)
        )

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words, cut = self.words, Cutter(box)
        heading(frame, words("editor.versions.title"), cut.top(46))
        about = words("editor.versions.about" if self.versions else "editor.versions.none")
        frame.text(about, cut.top(46, 10), 16, frame.theme.muted, CENTRE)
        Button("close", words("close"), self.close, main=True).draw(frame, inset(cut.bottom(48, 20), 270, 0))
        shown = self.scroll.draw(frame, cut.rest, len(self.versions), _MOST_ROWS)
        cut.right(20 if len(self.versions) > _MOST_ROWS else 0)
        for number in shown:
            well(frame, place := cut.top(_ROW - 6, 6))
            row, one = Cutter(inset(place, 14, 8)), self.versions[number]
            back = Button(
                ("restore", number), words("sharing.removed.restore"), partial(self._restore, one), "undo"
            )
            back.draw(frame, row.right(190, 12), 16)
            frame.text(
                time.strftime(words("format.date"), time.localtime(one.when)), row.top(24), 17, bold=True
            )
            frame.text(self._difference(one), row.rest, 15, frame.theme.muted)
