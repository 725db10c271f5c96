"""Asking before the table counts the money, since banking is a large advantage (rule 35)."""

from game.rules.anchor.state import AnchorState
from game.rules.model import Word
from game.text.translator import Translator
from game.ui.core.boxes import Box, Cutter, columns, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button
from game.ui.kit.ornament import framed_panel, heading
from game.ui.table.stage import StageScene


class CountMoney(StageScene):
    def escape(self) -> None:
        self.close()

    def draw_stage(self, frame: Frame, box: Box) -> None:
        theme = frame.theme
        frame.cover(box)
        framed_panel(frame, box)
        words, cut = self.words, Cutter(inset(box, 24, Gap.LARGE))
        heading(frame, words("anchor.count_title"), cut.top(Height.HEADING, Gap.CLOSE))
        stop, go_on = columns(cut.bottom(52, Gap.MEDIUM), 2, Gap.MEDIUM)
        frame.text(words("anchor.count_rule"), cut.top(56), Type.LARGE, theme.text, CENTRE)
        frame.text(
            fairness(words, self.table.shown), cut.rest, Type.LARGE, theme.accent_light, CENTRE, bold=True
        )
        Button(Word.STOP, words("anchor.count"), lambda: self.table.answer(Word.STOP), "coins").draw(
            frame, stop
        )
        Button("go on", words("anchor.play_on"), self.close, main=True).draw(frame, go_on)


def fairness(words: Translator, state: AnchorState) -> str:
    most = max(state.banked[seat] for seat in state.still_in)
    behind = [seat for seat in state.still_in if state.banked[seat] < most]
    return words("anchor.behind", seats=behind, count=len(behind)) if behind else words("anchor.level")
