"""What is on the stage from one scene to the next, and the pause in which a postcard is read."""

from collections.abc import Iterable
from typing import Any

from game.rules.royal.pieces import Casino, House
from game.rules.royal.spec import BoardSpec
from game.rules.royal.state import RoyalState
from game.text.translator import Translator
from game.ui.art.inks import MOONLIGHT, Inks
from game.ui.art.royal.fields import inks_for
from game.ui.art.royal.postcard import LONG, Postcard, draw_postcard, large_parts, reading_time
from game.ui.core.boxes import Box, Point, centred, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Frame
from game.ui.core.theme import Corner, Gap, Type
from game.ui.scenes.royal.layout import RoyalLayout
from game.ui.scenes.royal.stage.guest_card import draw_guest_card, purse_of
from game.ui.table.animations.base import StageAnimation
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
        """Draw the stage while no question or animation has it."""
        raise NotImplementedError

    def money_anchor(self, layout: RoyalLayout, party: object) -> Point:
        if isinstance(party, int):
            return purse_of(layout.cards[party])
        middle = layout.middle
        return (middle.x + 74, middle.y + 250) if party is House.CASHBOX else (middle.centerx, middle.y + 24)


_LONGEST_FOR_A_COMPUTER = 10  # seconds


class Reading(StageAnimation):
    """A person gets the time for a long text at any speed, and even if they skipped the throw."""

    def __init__(
        self,
        table: TableScene[Any],
        seat: int | None,
        motion: float,
        cues: Iterable[tuple[float, str]] = (),
    ) -> None:
        text = self.postcard().text
        super().__init__(table, motion, min(reading_time(text), _LONGEST_FOR_A_COMPUTER), cues, [seat])
        self._is_long = len(text) > LONG
        if self._is_long and table.controller.is_live and table.has_person([seat]):
            self.hold = max(self.hold, reading_time(text))

    def postcard(self) -> Postcard:
        """Return the card's postcard.

        It is worded when it is drawn, as the language can be changed meanwhile.
        """
        raise NotImplementedError

    def draw_card(self, frame: Frame, box: Box) -> None:
        card = self.postcard()
        parts = large_parts(frame, box, card)
        frame.cover(parts.paper)
        draw_postcard(frame, parts, card)
        if self._is_long and self.table.controller.panel != "bar":
            note = centred((box.centerx, parts.paper.bottom + 24), 300, 28)
            frame.panel(note, frame.theme.ground, frame.theme.accent_dark, Corner.TAG, cut=True)
            frame.text(self.words("table.read_on"), inset(note, Gap.SMALL, 0), Type.SMALL, align=CENTRE)
