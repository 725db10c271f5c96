"""A banner that opens across the board at a big moment."""

import math
from typing import Any

from game.ui.art.chips import chip
from game.ui.art.tokens import token
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.easing import phase, smooth
from game.ui.core.frame import Frame
from game.ui.core.paint.colours import mix
from game.ui.table.animations.base import Animation
from game.ui.table.layout import regions
from game.ui.table.scene import TableScene
from game.ui.widgets.ornament import border


class Banner(Animation):
    """`name` is its headline in the catalogue; below it stands the log's last line."""

    def __init__(
        self, table: TableScene[Any], name: str, seat: int, icon: str, sound: str = "fanfare"
    ) -> None:
        super().__init__(table, 0.9, 1.0, [(0.0, sound)])
        self.name, self.seat, self.icon, self.glad = name, seat, icon, sound != "loss"

    def draw(self, frame: Frame) -> None:
        box = centred(regions(frame)[0].center, 760, 170)
        for index in range(22 if self.glad and self.t < 1 else 0):
            angle, reach = index * 2.4, (1 - (1 - self.t) ** 2) * (230 + 50 * (index % 4))
            x, y = math.cos(angle) * reach * 1.2, math.sin(angle) * reach * 0.9 + 70 * self.t**2
            frame.image(
                chip(index % 4, frame.px(34)), (box.centerx + x, box.centery + y), 1 - phase(self.t, 0.75, 1)
            )
        key = self.name, self.seat, self.words, self.animation_seed
        band = frame.kept(key, box, lambda on: self._band(on, box), opaque=True)
        frame.plate(band, centred(box.center, box.w * smooth(phase(self.t, 0, 0.35)), box.h), 14)

    def _band(self, canvas: Canvas, box: Box) -> None:
        theme = canvas.theme
        edge = theme.accent if self.glad else theme.warning
        canvas.rule(box, theme.ground)
        border(canvas, box, edge, 14, 2)
        border(canvas, inset(box, 8), mix(edge, theme.ground, 0.55), 9, 1)
        cut = Cutter(inset(box, 28, 22))
        canvas.image(
            token(self.table.match.record.token_index(self.seat), canvas.px(104)), cut.left(96, 8).center
        )
        canvas.icon(
            self.icon, cut.right(96, 8).center, 88, canvas.theme.accent if self.glad else theme.warning
        )
        headline = self.words(f"moment.{self.name}")
        canvas.text(
            headline, cut.top(70), 44, canvas.theme.accent if self.glad else theme.warning, CENTRE, bold=True
        )
        canvas.text(self.table.playback.latest(self.words), cut.rest, 20, theme.text, CENTRE)
