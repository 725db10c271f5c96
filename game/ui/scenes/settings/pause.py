"""The pause menu."""

from collections.abc import Callable
from dataclasses import replace

from game.ui.art.inks import GREEN
from game.ui.core.boxes import Box, centred, rows
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import DESK, Confirm, ReceptionDialog
from game.ui.scenes.help.rulebook import Shortcuts
from game.ui.scenes.settings.settings import SettingsScene

_PITCH = 64


class Pause(ReceptionDialog):
    """`parting` is the key of the porter's remark on leaving. `more` gives the table's own entries."""

    def __init__(self, app: AppContext, kept: bool, parting: str, more: Callable[[], list[Button]]) -> None:
        super().__init__(app)
        self.kept, self.parting, self.more = kept, parting, more

    def box(self, canvas: Canvas) -> Box:
        return centred(
            canvas.whole.center, 2 * DESK, max(490, _PITCH * len(self._entries()) + Height.LARGE_BUTTON)
        )

    def _entries(self) -> list[Button]:
        app, words = self.app, self.words
        return [
            Button("resume", words("pause.resume"), self.close, main=True),
            *self.more(),
            Button("settings", words("pause.settings"), lambda: app.stack.push(SettingsScene(app)), "gear"),
            Button("keys", words("rulebook.keys.title"), lambda: app.stack.push(Shortcuts(app)), "key"),
            Button("leave", words("pause.leave"), self._leave_game, "house"),
        ]

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words, entries = self.words, self._entries()
        room = self.draw_desk(
            frame, box, words("pause.title"), words(self.parting if self.kept else "pause.not_kept")
        )
        column = centred(room.center, room.w, min(room.h, (_PITCH + Gap.SMALL) * len(entries) - Gap.MEDIUM))
        for entry, cell in zip(entries, rows(column, len(entries), Gap.MEDIUM), strict=True):
            replace(entry, inks=GREEN).draw(frame, cell, Type.HEADING if entry.main else Type.LARGE)

    def _leave_game(self) -> None:
        if self.kept:
            self.app.home()
        else:
            words = self.words
            self.app.stack.push(
                Confirm(self.app, words("pause.leave"), words("pause.not_kept"), self.app.home)
            )
