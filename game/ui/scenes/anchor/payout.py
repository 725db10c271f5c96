"""After the throw: each player's sum, square by square."""

from collections.abc import Callable, Sequence

from game.rules.anchor.events import Reckoned
from game.rules.anchor.state import AnchorState
from game.ui.art.guests import token
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import RIGHT, Canvas
from game.ui.core.frame import Frame
from game.ui.scenes.anchor.cloth import emblems
from game.ui.table.animations.base import Animation
from game.ui.table.scene import TableScene

AT_ONCE = 5


class Payout(Animation):
    def __init__(
        self, table: TableScene[AnchorState], sums: Sequence[Reckoned], room: Callable[[Canvas], Box]
    ) -> None:
        sound = "win" if any(one.total > 0 for one in sums) else "loss"
        super().__init__(table, 0, 1.8 + 0.5 * len(sums), [(1, sound)])
        self.sums, self.room = tuple(sums), room

    def draw(self, frame: Frame) -> None:
        box = self.room(frame)
        frame.cached((self.sums, self.words), box, lambda on: self._paint(on, box))

    def _paint(self, canvas: Canvas, box: Box) -> None:
        theme = canvas.theme
        words, cut, icons = self.words, Cutter(box), emblems(self.table.shown.board)
        height = min(56.0, box.h / len(self.sums))
        cut.top((box.h - height * len(self.sums)) / 2)
        for one in self.sums:
            row = cut.top(height - 3, 3)
            canvas.panel(row, theme.anchor_square, theme.accent_dark, 8)
            line = Cutter(inset(row, 8, 1))
            canvas.image(
                token(self.table.guest(one.seat), canvas.px(min(40, row.h - 2))),
                line.left(28, 6).center,
            )
            canvas.text(words.name(one.seat), line.left(104, 6), 15, theme.text, bold=True)
            canvas.text(
                f"= {words.change(one.total)}",
                line.right(84, 4),
                19,
                canvas.theme.result(one.total),
                RIGHT,
                bold=True,
            )
            width = min(170.0, line.rest.w / len(one.parts))
            for part in one.parts:
                cell = Cutter(line.left(width - 8, 8))
                canvas.icon(icons[part.square], cell.left(18, 3).center, 17, theme.text)
                net = self.table.shown.board.squares[part.square].net[part.hits]
                said = (
                    words("anchor.part", stake=part.stake, net=net, result=part.result)
                    if width > 110
                    else words.change(part.result)
                )
                canvas.text(said, cell.rest, 15, canvas.theme.result(part.result))
