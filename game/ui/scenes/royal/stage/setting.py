"""What is on the stage from one scene to the next: a backdrop, the guests, and props at rest."""

from game.rules.royal.pieces import Casino, House
from game.rules.royal.spec import BoardSpec
from game.rules.royal.state import RoyalState
from game.text.translator import Translator
from game.ui.art.inks import MOONLIGHT, Inks
from game.ui.core.boxes import Box, Point
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Frame
from game.ui.scenes.royal.layout import RoyalLayout
from game.ui.scenes.royal.ring.fields import inks_for
from game.ui.scenes.royal.stage.guest_card import draw_guest_card, purse_of
from game.ui.table.scene import TableScene


def inks_at(board: BoardSpec, casino: Casino | None) -> Inks:
    """A casino's room is in its set's inks; the house's own is moonlit."""
    return inks_for(board, casino) if casino else MOONLIGHT


class Setting:
    def __init__(self, table: TableScene[RoyalState]) -> None:
        self.table = table

    @property
    def words(self) -> Translator:
        return self.table.words

    def draw_backdrop(self, canvas: Canvas, layout: RoyalLayout) -> None:
        raise NotImplementedError

    def draw_guests(self, frame: Frame, layout: RoyalLayout) -> None:
        for seat, card in enumerate(layout.cards):
            draw_guest_card(frame, self.table, seat, card)

    def draw_at_rest(self, frame: Frame, box: Box) -> None:
        """While no question or animation has the stage."""
        raise NotImplementedError

    def money_anchor(self, layout: RoyalLayout, party: object) -> Point:
        if isinstance(party, int):
            return purse_of(layout.cards[party])
        middle = layout.middle
        return (middle.x + 74, middle.y + 250) if party is House.CASHBOX else (middle.centerx, middle.y + 24)
