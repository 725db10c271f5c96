"""Asking before the table counts the money, since banking is a large advantage (rule 35)."""

from game.rules.anchor.state import AnchorState
from game.rules.model import Word
from game.text.translator import Translator
from game.ui.core.boxes import Box, Cutter, columns, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.table.stage import StageScene
from game.ui.widgets.buttons import Button
from game.ui.widgets.ornament import framed_panel, heading


class CountMoney(StageScene):
    def escape(self) -> None:
        self.close()

    def draw_stage(self, frame: Frame, box: Box) -> None:
        theme = frame.theme
        frame.cover(box)
        framed_panel(frame, box)
        words, cut = self.words, Cutter(inset(box, 24, 18))
        heading(frame, words("anchor.count_title"), cut.top(46, 6))
        stop, go_on = columns(cut.bottom(52, 12), 2, 14)
        frame.text(words("anchor.count_rule"), cut.top(56), 18, theme.text, CENTRE)
        frame.text(fairness(words, self.table.shown), cut.rest, 18, theme.accent_light, CENTRE, bold=True)
        Button(Word.STOP, words("anchor.count"), lambda: self.table.answer(Word.STOP), "coins").draw(
            frame, stop
        )
        Button("go on", words("anchor.play_on"), self.close, main=True).draw(frame, go_on)


def fairness(words: Translator, state: AnchorState) -> str:
    most = max(state.banked[seat] for seat in state.still_in)
    behind = [seat for seat in state.still_in if state.banked[seat] < most]
    return words("anchor.behind", seats=behind, count=len(behind)) if behind else words("anchor.level")
