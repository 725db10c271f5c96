"""The saleroom: the lot on its easel, and the guests in a row with their paddles."""

from functools import partial

from game.rules.royal.state import RoyalState
from game.ui.art.guests import Mood, draw_awning, draw_seal
from game.ui.art.royal import holdings
from game.ui.art.royal.fields import inks_for, poster_of
from game.ui.art.royal.rooms import (
    draw_bidder,
    draw_bidders_bubble,
    draw_gavel,
    draw_lot,
    draw_paddle,
    draw_saleroom,
)
from game.ui.art.shapes import draw_glow, draw_halo
from game.ui.core.boxes import Box, Cutter, Point, centred
from game.ui.core.canvas import CENTRE, RIGHT, Canvas
from game.ui.core.frame import Frame
from game.ui.core.theme import Gap, Height, Type
from game.ui.scenes.royal.layout import RoyalLayout
from game.ui.scenes.royal.stage.guest_card import player_tip
from game.ui.scenes.royal.stage.setting import Setting
from game.ui.table.parts import draw_cash
from game.ui.table.scene import TableScene
from game.ui.table.stage import draw_headline
from game.views.royal.auction import Sale, Status, bidders, sale_of

_MOODS: dict[Status, Mood | None] = {"leads": "win", "sells": "lose", "out": None}
_RAIL = 239  # below the stage's top
_DESK = (108, 85)
_PLACES = (-404, -293.3, -182.7, 182.7, 293.3, 404)  # from the middle


class Saleroom(Setting):
    def __init__(self, table: TableScene[RoyalState]) -> None:
        super().__init__(table)
        self.inks = inks_for(table.shown.board, self.sale.lot)

    @property
    def sale(self) -> Sale:
        return sale_of(self.table.playback.events)

    def desks(self, layout: RoyalLayout) -> dict[int, Box]:
        """Place the desks in seat order, from the lot outwards on both sides. A guide needs the left side."""
        seats = self.table.shown.still_in
        count = len(seats)
        first = 3 if self.table.controller.panel == "side" and count <= 3 else 3 - count // 2
        return {
            seat: Box(
                (layout.core.centerx + _PLACES[first + place] - _DESK[0] / 2, layout.core.y + _RAIL), _DESK
            )
            for place, seat in enumerate(seats)
        }

    def money_anchor(self, layout: RoyalLayout, party: object) -> Point:
        return (
            self.desks(layout)[party].center
            if isinstance(party, int)
            else super().money_anchor(layout, party)
        )

    def draw_backdrop(self, canvas: Canvas, layout: RoyalLayout) -> None:
        draw_saleroom(canvas, layout, self.inks)

    def draw_guests(self, frame: Frame, layout: RoyalLayout) -> None:
        table, desks, everybody = self.table, self.desks(layout), bidders(self.table.playback)
        hands = {seat: 1 if desk.x < layout.core.centerx else -1 for seat, desk in desks.items()}
        for seat in sorted(desks, key=lambda seat: everybody[seat].status != "out"):
            status, desk = everybody[seat].status, desks[seat]
            if status == "asked":
                draw_glow(
                    frame, centred((desk.centerx, desk.y - 70), 200, 200), frame.theme.accent_light, 0.75
                )
            draw_bidder(frame, table.guest(seat), _MOODS.get(status, table.mood(seat)), desk, self.inks)
        for seat, desk in desks.items():
            if everybody[seat].status in ("asked", "leads", "waiting"):
                draw_paddle(frame, table.guest(seat), desk, everybody[seat].status, hands[seat])
        for seat, desk in desks.items():
            frame.explain(("player", seat), desk, partial(player_tip, table, seat))
            self._draw_desk(frame, seat, desk, everybody[seat].status)
        for seat, desk in desks.items():
            if everybody[seat].says:
                draw_bidders_bubble(frame, everybody[seat], desk, hands[seat])

    def _draw_desk(self, canvas: Canvas, seat: int, box: Box, status: Status) -> None:
        theme, words, state, lit = canvas.theme, self.words, self.table.shown, status == "asked"
        if lit:
            draw_halo(canvas, box, theme.accent_light)

        def paint(on: Canvas) -> None:
            ink = theme.ink if lit else theme.muted if status == "out" else theme.text
            fill = theme.text if lit else theme.ground if status == "out" else theme.panel
            on.panel(box, fill, theme.accent if lit else theme.field if status == "out" else theme.edge, 1.3)
            draw_awning(on, self.table.guest(seat), box, 22)
            if status == "out":
                on.panel(Box(box.topleft, (box.w, 19)), (*theme.ground, 130), radius=1)
            line, said = (
                Cutter(Box(box.x + Gap.CLOSE, box.y + Gap.WIDE, box.w - 11, 19)),
                words(f"auction.status.{status}"),
            )
            width = on.width_of(said, Type.FINE) / on.pictures.text_scale + 1
            if (
                on.width_of(words.name(seat), Type.FINE, bold=True) / on.pictures.text_scale + width
                < line.rest.w
            ):
                on.text(said, line.right(width, 2), Type.FINE, theme.ink_muted if lit else theme.muted, RIGHT)
            on.text(on.shortened(words.name(seat), line.rest), line.rest, Type.BODY, ink, role="headline")
            row = Cutter(Box(box.x + Gap.CLOSE, box.y + 57, box.w - 10, 24.5))
            if jokers := state.jokers[seat]:
                holdings.draw_joker_count(on, len(jokers), row.right(28, 1), ink)
            holdings.draw_holdings(on, state.board, state.casinos[seat], row.rest)

        facts = (
            state.board,
            words,
            seat,
            self.table.guest(seat),
            status,
            state.casinos[seat],
            state.jokers[seat],
        )
        canvas.cached(("desk", *facts), box, paint)
        if seat == state.lap:
            draw_seal(canvas, self.table.guest(seat), (box.right - 14, box.y + 3), 25, laurel=True)
        draw_cash(
            canvas, self.table, seat, Box(box.x + Gap.CLOSE, box.y + 38, box.w - 9, 18), 14, on_paper=lit
        )

    def draw_lot(self, canvas: Canvas, box: Box) -> None:
        draw_lot(canvas, poster_of(self.words, self.table.shown.board, self.sale.lot), box)

    def draw_at_rest(self, frame: Frame, box: Box) -> None:
        self.draw_lot(frame, box)
        draw_gavel(frame, box)
        self.draw_title(frame, box, self.words("auction.title"), self.table.playback.caption)

    def draw_title(self, canvas: Canvas, box: Box, headline: str, line: str) -> Box:
        """Returns where the line is."""
        draw_headline(canvas, headline, Box(box.x, box.y + 5, box.w, 38), Type.TITLE)
        return canvas.text(
            line, Box(box.x - 80, box.y + 42, box.w + 160, Height.LINE), Type.SMALL, self.inks.palest, CENTRE
        )
