"""The card that decides a bet."""

from game.rules.royal.throws import Card
from game.ui.core.boxes import Box
from game.ui.core.canvas import Canvas
from game.ui.scenes.royal.bet_throw import BetThrow
from game.ui.scenes.royal.parts.stage import draw_cards


class CardDraw(BetThrow):
    seconds = 1.3
    sounds = ((0.0, "card"), (0.8, "card"))

    def draw_prop(self, canvas: Canvas, box: Box) -> None:
        assert isinstance(self.event.throw, Card)
        draw_cards(canvas, box, self.event.throw, self.t)
