"""The question before the money is counted."""

from functools import partial

from game.rules.model import Word
from game.ui.core.boxes import Box, Cutter, columns, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button
from game.ui.kit.ornament import framed_panel
from game.ui.table.stage import StageScene, draw_headline
from game.views.anchor import banking_fairness


class CountMoney(StageScene):
    def escape(self) -> None:
        self.close()

    def draw_stage(self, frame: Frame, box: Box) -> None:
        words, cut = self.words, Cutter(inset(box, 2 * Gap.MARGIN, Gap.MARGIN))
        frame.cover(inset(box, Gap.MEDIUM))
        framed_panel(frame, box)
        draw_headline(frame, words("anchor.count_title"), cut.top(96), Type.SUM)
        stop, go_on = columns(cut.bottom(Height.GOLD_BUTTON, Gap.MEDIUM), 2, Gap.WIDE)
        frame.text(words("anchor.count_rule"), cut.top(72), Type.LEAD, align=CENTRE)
        fairness = banking_fairness(words, self.table.shown)
        frame.label(fairness, cut.rest, Type.LEAD, frame.theme.accent_light, CENTRE)
        Button(Word.STOP, words("anchor.count"), partial(self.table.answer, Word.STOP), "coins").draw(
            frame, stop
        )
        Button("go on", words("anchor.play_on"), self.close, main=True).draw(frame, go_on)
