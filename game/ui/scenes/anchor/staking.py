"""A player's stakes while they are being laid: pick a chip, click squares, confirm."""

from functools import partial

from game.rules.anchor.moves import Stake, Stakes
from game.rules.anchor.round import PlaceStakes
from game.rules.anchor.state import AnchorState
from game.rules.model import IllegalMove
from game.text.translator import Translator
from game.ui.core.boxes import Box, Cutter, centred, columns
from game.ui.core.canvas import RIGHT
from game.ui.core.frame import Control, Frame, Tip
from game.ui.table.scene import TableScene
from game.ui.widgets.amount import CHIP_VALUES, draw_chip
from game.ui.widgets.buttons import Button

STRIP = 34


class Staking:
    def __init__(
        self, table: TableScene[AnchorState], question: PlaceStakes, last: Stakes, tier: int
    ) -> None:
        self.table, self.question, self.last, self.tier = table, question, last, tier
        self.laid: dict[str, int] = {}
        self.refused: str | None = None  # the square that was last clicked in vain

    @property
    def stakes(self) -> Stakes:
        return tuple(self.laid.items())

    @property
    def chip(self) -> int:
        return CHIP_VALUES[self.tier] * self.question.board.rules.chip

    def why_not(self, words: Translator, square: str) -> str:
        """Why the chosen chip cannot go on a square; empty if it can."""
        question = self.question
        if self.chip <= question.room(square, self.stakes):
            return ""
        worst = question.worst_loss((*self.stakes, (square, self.chip)))
        facts = {
            "chip": self.chip,
            "square": question.board.squares[square],
            "worst": worst,
            "cash": question.cash,
        }
        return words("anchor.not_covered", **facts)

    def add(self, square: str) -> None:
        self.refused = square if self.why_not(self.table.words, square) else None
        if not self.refused:
            self.laid[square] = self.laid.get(square, 0) + self.chip
            self.table.app.sounds.play("chips")

    def _take(self, square: str) -> None:
        left = self.laid[square] - self.chip
        self._lay(tuple((name, left if name == square else amount) for name, amount in self.stakes))

    def _lay(self, stakes: Stakes) -> None:
        self.laid, self.refused = {name: amount for name, amount in stakes if amount > 0}, None

    def _choose(self, tier: int) -> None:
        self.tier, self.refused = tier, None

    def _legal(self, stakes: Stakes) -> bool:
        try:
            self.question.check(Stake(stakes))
        except IllegalMove:
            return False
        return True

    def draw_own(self, frame: Frame, square: str, box: Box) -> None:
        """The strip of a square on which the player has laid something."""
        words, cut = self.table.words, Cutter(box)
        take = Button(("take", square), words("anchor.take_back"), partial(self._take, square), "minus")
        take.draw(frame, cut.right(132, 8), 13)
        frame.text(
            words("anchor.yours", amount=self.laid[square]), cut.rest, 15, frame.theme.accent_light, bold=True
        )

    def draw(self, frame: Frame, box: Box) -> None:
        theme = frame.theme
        words, question, cut = self.table.words, self.question, Cutter(box)
        line = Cutter(cut.top(56, 6))
        for tier, cell in enumerate(columns(line.left(58 * len(CHIP_VALUES), 8), len(CHIP_VALUES))):
            self._draw_chip(frame, centred(cell.center, 50, 50), tier)
        total = sum(self.laid.values())
        if self.refused:
            frame.text(self.why_not(words, self.refused), line.rest, 14, theme.warning, RIGHT)
        elif total:
            said = words("anchor.total", amount=total, worst=question.worst_loss(self.stakes))
            frame.text(said, line.rest, 15, theme.accent_light, RIGHT, bold=True)
        row = Cutter(cut.top(46))
        too_little = "" if self._legal(self.stakes) else words("anchor.too_little", least=question.least)
        confirm = partial(self.table.answer, Stake(self.stakes))
        Button("confirm", words("anchor.confirm"), confirm, "check", refusal=too_little, main=True).draw(
            frame, row.right(230, 10), 18
        )
        no_repeat = (
            "" if self._legal(self.last) else words("anchor.cannot_repeat" if self.last else "anchor.no_last")
        )
        nothing = "" if total else words("anchor.nothing_laid")
        Button("repeat", words("anchor.repeat"), partial(self._lay, self.last), refusal=no_repeat).draw(
            frame, row.left(row.rest.w * 0.56, 10), 15
        )
        Button("clear", words("anchor.clear"), partial(self._lay, ()), refusal=nothing).draw(
            frame, row.rest, 15
        )

    def _draw_chip(self, frame: Frame, box: Box, tier: int) -> None:
        theme = frame.theme
        words, value = self.table.words, CHIP_VALUES[tier] * self.question.board.rules.chip
        affordable = value <= self.question.cash
        tip = None if affordable else partial(Tip, "", words("amount.most", amount=self.question.cash))
        lit = frame.add(
            Control(("chip", tier), box, partial(self._choose, tier) if affordable else None, tip)
        )
        box = box.move(0, -3 if lit else 0)
        if tier == self.tier:
            frame.panel(box.inflate(10, 10), (*theme.highlight, 70), theme.highlight, 30, 2.5)
        draw_chip(frame, words, box, tier, value, 1 if affordable else 0.6)
