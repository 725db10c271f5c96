"""An event card is turned over, options are picked from cards, and a rival by their face."""

from functools import partial

from game.rules.royal import events
from game.rules.royal.pieces import Effects
from game.text.royal.terms import effects_help
from game.ui.art.inks import BLUE, GREEN, RED, YELLOW
from game.ui.scenes.royal.stage.postcard import Postcard, photo_shape
from game.ui.scenes.royal.stage.reading import Reading
from game.ui.scenes.royal.stage.terrace import Terrace

_INKS = (BLUE, RED, GREEN, YELLOW)
_LEAST_PICTURE = 56


def _picture_for(picture: str | None, does: Effects) -> str:
    return picture or (does[0].icon if does else "rest")


class EventCardDraw(Reading):
    def __init__(self, terrace: Terrace, event: events.CardDrawn) -> None:
        self.terrace, self.event = terrace, event
        super().__init__(terrace.table, event.seat, 0.9, [(0.0, "card"), (0.6, "card")])

    def postcard(self) -> Postcard:
        words = self.terrace.words
        drawn = self.terrace.table.shown.board.decks[self.event.deck][self.event.index]
        return Postcard(
            partial(_draw_in, _picture_for(drawn.picture, drawn.does)),
            photo_shape(drawn.picture),
            words.own(drawn.text),
            effects_help(words, drawn.does) if drawn.does else "",
        )
