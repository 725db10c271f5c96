"""What the shots of a round share. They play on either game's table, which draws its own strip over them."""

from typing import Any

from game.rules.anchor.cloth import Cloth
from game.ui.art.actors import Furniture
from game.ui.art.anchor.scenery import paint_table, paint_view
from game.ui.art.lighting import downwards, paint_light
from game.ui.core.boxes import Box, Point
from game.ui.core.canvas import Canvas
from game.ui.table.shot import Shot

CUP, CUP_IN_HAND = 84, (116, 4)  # its height and its middle, in the units of a guest's drawing


def hidden_below(canvas: Canvas, top: float) -> Furniture:
    whole = canvas.whole
    return Furniture(((0, top), (whole.w, top), whole.bottomright, whole.bottomleft))


class RoundShot(Shot[Any]):
    """Unless it draws another ground, it is a close-up across the table."""

    table_top = 440

    @property
    def cloth(self) -> Cloth:
        cloth: Cloth = self.table.shown.board.cloth
        return cloth

    def edge(self, canvas: Canvas) -> float:
        """Return where the table begins in the window."""
        return canvas.spot((0, self.table_top))[1]

    def furniture(self, canvas: Canvas) -> Furniture:
        return hidden_below(canvas, self.edge(canvas))._replace(bears_arms=True)

    def _paint_ground(self, canvas: Canvas) -> None:
        top, night = self.edge(canvas), canvas.theme.ground
        paint_view(canvas, self.cloth, top, self.table.city)
        paint_light(canvas, canvas.whole.move_to(h=top), downwards(0, top, (0, night, 0.75), (1, night, 0.2)))
        paint_table(canvas, self.cloth, top)

    def draw_ground(self, canvas: Canvas) -> None:
        key = "round", self.cloth, self.table.city, self.edge(canvas)
        canvas.cached(key, canvas.whole, self._paint_ground, opaque=True)

    def anchor(self, whole: Box, party: object) -> Point:
        return whole.center
