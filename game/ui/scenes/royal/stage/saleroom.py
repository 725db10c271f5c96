"""The saleroom: the lot on its easel, and the guests in a row with their paddles."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

import pygame

from game.rules.model import Event
from game.rules.royal import events
from game.rules.royal.pieces import Casino
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.auction import MakeBid
from game.ui.art.drawings import art, draw_art
from game.ui.art.guests import Mood, draw_awning, draw_bust, draw_seal, drawing_of
from game.ui.art.inks import Inks
from game.ui.art.posters import draw_poster
from game.ui.art.props import turned
from game.ui.art.shapes import draw_glow, draw_halo, draw_polygon
from game.ui.core.boxes import Box, Cutter, Point, centred, inset
from game.ui.core.canvas import CENTRE, RIGHT, Canvas
from game.ui.core.frame import Frame
from game.ui.core.paint.colours import mix
from game.ui.core.theme import Corner, Gap, Height, Type
from game.ui.scenes.royal.layout import RoyalLayout
from game.ui.scenes.royal.ring.fields import inks_for, poster_of
from game.ui.scenes.royal.stage import holdings
from game.ui.scenes.royal.stage.guest_card import player_tip
from game.ui.scenes.royal.stage.setting import Setting
from game.ui.table.purse import draw_cash
from game.ui.table.scene import TableScene
from game.ui.table.stage import draw_headline

Status = Literal["sells", "leads", "asked", "waiting", "out"]

_ROOM = (1404, 564)  # the drawing's size
_RAIL = 239  # below the stage's top
_DESK = (108, 85)
_PLACES = (-404, -293.3, -182.7, 182.7, 293.3, 404)  # from the middle


@dataclass
class Sale:
    """An auction as far as it has been shown."""

    seller: int
    lot: Casino
    leader: int | None = None
    price: int = 0
    out: set[int] = field(default_factory=set)


def sale_of(shown: Sequence[Event]) -> Sale:
    opened = next(
        index for index in reversed(range(len(shown))) if isinstance(shown[index], events.AuctionOpened)
    )
    for event in shown[opened:]:
        match event:
            case events.AuctionOpened(seller, lot):
                sale = Sale(seller, lot)
            case events.BidMade(seat, amount):
                sale.leader, sale.price = seat, amount
            case events.BidderLeft(seat):
                sale.out.add(seat)
    return sale


def draw_saleroom(canvas: Canvas, layout: RoyalLayout, inks: Inks) -> None:
    """The curtain and the floor stay by the headline and the desks, however high the stage is."""
    stage, room = layout.stage, Box(layout.stage.x, layout.core.y, layout.stage.w, layout.core.h)

    def paint(on: Canvas) -> None:
        picture = art("auction/room", on.area(room).size, inks, (0, 0, *_ROOM))
        sky, floor = (picture.get_at((picture.width // 2, y)) for y in (0, picture.height - 1))
        on.rule(stage, (floor.r, floor.g, floor.b))
        on.rule(Box(stage.topleft, (stage.w, stage.h / 2)), (sky.r, sky.g, sky.b))
        on.put(picture, on.at(room.topleft))

    canvas.cached(("saleroom", inks), stage, paint, opaque=True)


def lot_of(box: Box) -> Box:
    return Box(box.centerx - 77.3, box.y + 89, 154.7, 158)


class Saleroom(Setting):
    def __init__(self, table: TableScene[RoyalState]) -> None:
        super().__init__(table)
        self.inks = inks_for(table.shown.board, self.sale.lot)

    @property
    def sale(self) -> Sale:
        return sale_of(self.table.playback.events)

    def desks(self, layout: RoyalLayout) -> dict[int, Box]:
        """In seat order, from the lot outwards on both sides. A guide needs the left side."""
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

    def status(self, sale: Sale, seat: int) -> Status:
        """Somebody who could not pay the next bid is as good as out."""
        rules, question = self.table.shown.board.rules, self.table.question
        if seat in (sale.seller, sale.leader):
            return "sells" if seat == sale.seller else "leads"
        least = rules.minimum_bid if sale.leader is None else sale.price + rules.chip
        if seat in sale.out or self.table.shown.cash[seat] < least:
            return "out"
        return "asked" if question and question.seat == seat else "waiting"

    def draw_backdrop(self, canvas: Canvas, layout: RoyalLayout) -> None:
        draw_saleroom(canvas, layout, self.inks)

    def draw_guests(self, frame: Frame, layout: RoyalLayout) -> None:
        sale, desks = self.sale, self.desks(layout)
        statuses = {seat: self.status(sale, seat) for seat in desks}
        hands = {seat: 1 if desk.x < layout.core.centerx else -1 for seat, desk in desks.items()}
        for seat in sorted(desks, key=lambda seat: statuses[seat] != "out"):
            self._draw_bidder(frame, seat, desks[seat], statuses[seat])
        for seat, desk in desks.items():
            if statuses[seat] in ("asked", "leads", "waiting"):
                self._draw_paddle(frame, seat, desk, statuses[seat], hands[seat])
        for seat, desk in desks.items():
            frame.explain(("player", seat), desk, partial(player_tip, self.table, seat))
            self._draw_desk(frame, seat, desk, statuses[seat])
        for seat, desk in desks.items():
            self._draw_bubble(frame, sale, seat, desk, statuses[seat], hands[seat])

    def _draw_bidder(self, canvas: Canvas, seat: int, desk: Box, status: Status) -> None:
        guest = self.table.guest(seat)
        if status == "asked":
            draw_glow(canvas, centred((desk.centerx, desk.y - 70), 200, 200), canvas.theme.accent_light, 0.75)
        if status != "out":
            mood: Mood = (
                "win" if status == "leads" else "lose" if status == "sells" else self.table.mood(seat)
            )
            draw_bust(canvas, guest, mood, (desk.centerx, desk.y + 1.3), 118.7)
            return

        def in_shade() -> pygame.Surface:
            picture = art(drawing_of(guest, "calm"), (canvas.px(118.7), canvas.px(130.5)))
            picture.fill(mix(canvas.theme.edge, self.inks.light, 0.2), special_flags=pygame.BLEND_RGB_MULT)
            picture.fill(mix(self.inks.darkest, canvas.theme.shadow, 0.3), special_flags=pygame.BLEND_RGB_ADD)
            return picture

        canvas.stand(
            canvas.pictures.get(("in shade", guest, self.inks), in_shade), (desk.centerx, desk.y + 9)
        )

    def _draw_paddle(self, canvas: Canvas, seat: int, desk: Box, status: Status, hand: int) -> None:
        """`hand` is 1 for the right of the desk, and -1 for the left."""
        guest, (lift, angle) = (
            self.table.guest(seat),
            {"asked": (77, 7), "leads": (80, 7), "waiting": (58, 11)}[status],
        )
        size = canvas.px(74.7), canvas.px(168)

        def raised() -> pygame.Surface:
            picture = turned(art(drawing_of(guest, "paddle"), size), angle)
            picture = pygame.transform.flip(picture, hand > 0, False)
            return picture.subsurface(
                0, 0, picture.width, min(picture.height, picture.height // 2 + canvas.px(lift + 8))
            )

        picture = canvas.pictures.get(("paddle", guest, lift, hand), raised)
        canvas.stand(
            picture, (desk.centerx + 44 * hand, desk.y + min(8, picture.height / canvas.scale / 2 - lift + 8))
        )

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

    def _draw_bubble(
        self, canvas: Canvas, sale: Sale, seat: int, desk: Box, status: Status, hand: int
    ) -> None:
        theme, words, state = canvas.theme, self.words, self.table.shown
        if status == "leads":
            said = words.number(sale.price)
        elif status == "sells":
            breaks = sale.lot in state.board.set_breakers(state.casinos[seat])
            said = words("gallery.ends_lap" if seat == state.lap else "gallery.breaks_set") if breaks else ""
            if not said and isinstance(question := self.table.question, MakeBid):
                said = words("auction.short", amount=question.bidding.raising.needed - state.cash[seat])
        elif status != "out" and sale.lot in holdings.completing(state.board, state.casinos[seat]):
            said = words("auction.makes_set")
        else:
            said = ""
        if said:
            fill, ink = (theme.text, theme.ink) if status == "leads" else (theme.panel, theme.text)
            size = 16 if status == "leads" else 13
            width = min(desk.w - Gap.TIGHT, canvas.width_of(said, size, bold=True) + 18)
            # Away from the paddle, but above its own desk.
            aside = 0 if status == "sells" else min(28, (desk.w - width) / 2) * hand
            bubble, x = centred((desk.centerx - aside, desk.y - 152), width, 25), desk.centerx - aside / 2
            draw_polygon(
                canvas,
                [(x - 6, bubble.bottom - 2), (x + 6, bubble.bottom - 2), (x, bubble.bottom + Gap.SMALL)],
                fill if status == "leads" else theme.muted,
            )
            canvas.panel(bubble, fill, None if status == "leads" else theme.muted, Corner.TAG, cut=True)
            canvas.text(said, inset(bubble, Gap.TIGHT, 0), size, ink, CENTRE, bold=True)

    def draw_lot(self, canvas: Canvas, box: Box) -> None:
        lot = lot_of(box)
        draw_art(canvas, "auction/easel", Box(box.centerx - 96, box.y + 72, 192, 238))
        canvas.panel(lot.inflate(5, 5), canvas.theme.panel, radius=2)
        draw_poster(canvas, poster_of(self.words, self.table.shown.board, self.sale.lot), lot)
        draw_art(canvas, "auction/easel-clamp", Box(box.centerx - Gap.WIDE, lot.y - Gap.SMALL, 40, 12))

    def draw_gavel(self, canvas: Canvas, box: Box) -> None:
        draw_art(canvas, "auction/gavel", Box(box.centerx - 29, box.y + 249, 104, 71))

    def draw_at_rest(self, frame: Frame, box: Box) -> None:
        self.draw_lot(frame, box)
        self.draw_gavel(frame, box)
        self.draw_title(frame, box, self.words("auction.title"), self.table.playback.caption(self.words))

    def draw_title(self, canvas: Canvas, box: Box, headline: str, line: str) -> Box:
        """Returns where the line is."""
        draw_headline(canvas, headline, Box(box.x, box.y + 5, box.w, 38), Type.TITLE)
        return canvas.text(
            line, Box(box.x - 80, box.y + 42, box.w + 160, Height.LINE), Type.SMALL, self.inks.palest, CENTRE
        )
