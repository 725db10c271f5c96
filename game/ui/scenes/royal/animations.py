"""Casino Royal's own small animations: a token on its way, a joker, and the card for the lap."""

from collections.abc import Callable

from game.rules.royal.events import Moved
from game.rules.royal.pieces import Joker
from game.rules.royal.state import RoyalState
from game.rules.royal.throws import Card
from game.ui.art.cards.dealing import SLAP_IMPACT, dealt, slapped
from game.ui.art.cards.faces import joker_back, joker_face
from game.ui.art.tokens import token
from game.ui.core.boxes import Box, Cutter
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Frame
from game.ui.scenes.royal.parts.layout import RoyalLayout
from game.ui.scenes.royal.parts.stage import draw_cards
from game.ui.scenes.royal.parts.track import TOKEN, stand
from game.ui.table.animations.base import Animation
from game.ui.table.animations.flights import along
from game.ui.table.dialog import TableDialog
from game.ui.table.scene import TableScene
from game.ui.widgets.ornament import heading

JOKER = 130
SLAPPED = 220
_HOP = 0.125
_LONGEST_WALK = 2.0


class Hop(Animation):
    def __init__(
        self, table: TableScene[RoyalState], event: Moved, layout: Callable[[Canvas], RoyalLayout]
    ) -> None:
        length, way = len(table.shown.board.track), 1 if event.steps > 0 else -1
        walk = [(event.origin + step * way) % length for step in range(abs(event.steps) + 1)]
        self.path = walk if event.steps else [event.origin, event.field]
        hops = len(self.path) - 1
        seconds = min(hops * _HOP, _LONGEST_WALK) if event.steps else 0.7
        super().__init__(
            table, seconds, cues=[(0.99 * (hop + 1) / hops, "hop") for hop in range(min(hops, 16))]
        )
        self.event, self.layout = event, layout

    def draw(self, frame: Frame) -> None:
        hops, seat, tiles = len(self.path) - 1, self.event.seat, self.layout(frame).tiles
        hop = min(int(self.t * hops), hops - 1)
        start, end = (stand(tiles[field]) for field in self.path[hop : hop + 2])
        spot = along(start, end, self.t * hops - hop, 20 if self.event.steps else 90)
        frame.image(
            token(self.table.match.record.token_index(seat), frame.px(TOKEN), seat == self.table.shown.lap),
            spot,
        )


class JokerDraw(Animation):
    def __init__(
        self, table: TableScene[RoyalState], joker: Joker, layout: Callable[[Canvas], RoyalLayout]
    ) -> None:
        super().__init__(table, 0.8, 0.5, [(0.0, "card")])
        self.joker, self.layout = joker, layout

    def draw(self, frame: Frame) -> None:
        height = frame.px(JOKER)
        face, back = joker_face(self.joker.games, height), joker_back(height)
        frame.group(dealt(face, back, self.t), self.layout(frame).tray.center)


class JokerSlap(Animation):
    def __init__(
        self, table: TableScene[RoyalState], joker: Joker, layout: Callable[[Canvas], RoyalLayout]
    ) -> None:
        super().__init__(table, 0.55, 0.6, [(SLAP_IMPACT, "slap")])
        self.joker, self.layout = joker, layout

    def draw(self, frame: Frame) -> None:
        frame.group(
            slapped(joker_face(self.joker.games, frame.px(SLAPPED)), self.t), self.layout(frame).sets.center
        )


class LapCardDraw(Animation, TableDialog):
    opaque = True
    size = (640, 480)

    def __init__(self, table: TableScene[RoyalState], seat: int, card: Card) -> None:
        TableDialog.__init__(self, table)
        Animation.__init__(
            self, table, 1.6, 1.2, [(0.0, "card"), (1, "win" if card.colour == "red" else "loss")]
        )
        self.seat, self.card = seat, card

    def draw_fixed(self, frame: Frame, box: Box) -> None:
        words, cut = self.words, Cutter(box)
        heading(frame, words("lap.title"), cut.top(44))
        frame.text(words("lap.rule", seat=self.seat), cut.top(52), 18, frame.theme.text, CENTRE)

    def draw_inside(self, frame: Frame, box: Box) -> None:
        theme = frame.theme
        words, cut = self.words, Cutter(box)
        cut.top(96)
        verdict = cut.bottom(56)
        draw_cards(frame, cut.rest, self.card, self.t)
        if self.t == 1:
            colour = theme.accent_light if self.card.colour == "red" else theme.warning
            frame.text(
                words(f"lap.{self.card.colour}", seat=self.seat), verdict, 24, colour, CENTRE, bold=True
            )
