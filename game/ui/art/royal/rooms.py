"""The terrace, a gaming room and the saleroom, with their furniture."""

from random import Random

import pygame

from game.rules.declaring import Look
from game.ui.art.cards.faces import card_back
from game.ui.art.drawings import art, draw_art
from game.ui.art.guests import Mood, draw_bust, drawing_of
from game.ui.art.inks import Inks
from game.ui.art.look import TABLE_CLOTH, cloth_tones, draw_backdrop
from game.ui.art.posters import Poster, draw_poster
from game.ui.art.props import moved, reinked, shipped, turned
from game.ui.art.roulette.wheel import wheel
from game.ui.art.royal.ring_layout import StageLayout
from game.ui.art.shapes import draw_glow, draw_oval, draw_polygon, draw_rays, draw_shapes
from game.ui.art.tilting import tilted
from game.ui.art.travel.city_stickers import City, draw_city_poster
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.paint.colours import mix
from game.ui.core.theme import Corner, Gap, Type
from game.views.royal.auction import Bidder, Status

_WHEEL = 127


def paint_city(canvas: Canvas, city: City, box: Box) -> None:
    poster = Box(box.x + 18, box.y - Gap.SMALL, 108, 100)
    draw_oval(canvas, centred(poster.midbottom, 130, 16), canvas.theme.ground, 0.45)
    canvas.image(tilted(canvas, poster, -3, lambda on: draw_city_poster(on, city, poster), 3), poster.center)


def paint_wheel_and_cards(canvas: Canvas, box: Box) -> None:
    """Paint the wheel and the cards seen from the side, as they lie on the table."""
    centre, square = (box.x + 72, box.y + 36), Box(0, 0, _WHEEL, _WHEEL)
    draw_oval(canvas, centred((centre[0] + 1, centre[1] + 12), _WHEEL + 3, 64), canvas.theme.ground, 0.4)
    draw_oval(
        canvas,
        centred((centre[0], centre[1] + 7), _WHEEL, 61),
        mix(canvas.theme.rim, canvas.theme.shadow, 0.55),
    )
    large = square.scale_by(2).move_to(topleft=(0, 0))
    above = canvas.painted(
        large.inflate(Gap.SMALL, Gap.SMALL), lambda on: on.group(wheel(on.px(large.w)), large.center)
    )
    canvas.image(pygame.transform.smoothscale(above, (canvas.px(_WHEEL + 4), canvas.px(61))), centre)
    for index, angle in enumerate((24, 4, -16)):
        card = turned(card_back(canvas.px(100)), angle)
        canvas.image(
            pygame.transform.smoothscale_by(card, (0.5, 0.33)),
            (box.x + 33 + 16 * index, box.y + 84 + 2 * (index != 1)),
        )


def draw_gaming_room(canvas: Canvas, layout: StageLayout, inks: Inks) -> None:
    stage, theme = layout.stage, canvas.theme

    def paint(on: Canvas) -> None:
        cut, wall = Cutter(stage.inflate(Gap.TIGHT, Gap.TIGHT)), mix(inks.darkest, inks.dark, 0.5)
        on.rule(stage, theme.ground)
        on.panel(cut.top(stage.h * 0.4), (inks.darkest, wall), radius=1)
        on.panel(cut.top(stage.h * 0.47).inflate(0, 2), (wall, theme.ground), radius=1)
        draw_rays(
            on,
            Box(stage.topleft, (stage.w, stage.h * 0.6)),
            (layout.middle.x + 74, stage.y + 80),
            inks.palest,
            0.055,
            36,
        )
        rng = Random(4)
        for _ in range(30):
            x, y, arm = (
                stage.x + rng.uniform(0, stage.w),
                stage.y + rng.uniform(3, 13),
                rng.choice((0.9, 1.3, 1.8)),
            )
            draw_polygon(on, [(x - arm, y), (x, y - arm), (x + arm, y), (x, y + arm)], inks.palest)

    canvas.cached(("room", inks), stage, paint, opaque=True)


def draw_baize(canvas: Canvas, box: Box, colour: str | None = None) -> Box:
    """A gaming table. Returns its cloth."""
    theme, cloth = canvas.theme, inset(box, Gap.SMALL)
    lit, plain, shaded = cloth_tones(canvas, colour)

    def paint(on: Canvas) -> None:
        on.panel(box, theme.rim, radius=30)
        on.panel(inset(box, Gap.CLOSE), theme.accent, radius=25)
        on.panel(cloth, mix(plain, shaded, 0.45), radius=24)
        draw_glow(on, cloth, lit, 1)

    canvas.cached(("baize", colour), box, paint)
    return cloth


def draw_terrace(canvas: Canvas, layout: StageLayout, look: Look, inks: Inks | None = None) -> None:
    def paint(on: Canvas) -> None:
        draw_backdrop(on, look.backdrop, layout.stage, "bay", inks=inks)
        table, shapes = (
            Box(layout.middle.centerx - 280, layout.middle.y + 205, 560, 166.7),
            shipped("art/stage/table"),
        )
        if look.cloth:
            shapes = reinked(shapes, dict(zip(TABLE_CLOTH, cloth_tones(on, look.cloth), strict=True)))
        draw_shapes(on, table, moved(shapes, 0, 0, 2 / 3))

    canvas.cached(("terrace", look, inks), layout.stage, paint, opaque=True)


_ROOM = (1404, 564)  # the drawing's size


def draw_saleroom(canvas: Canvas, layout: StageLayout, inks: Inks) -> None:
    """The curtain and the floor stay by the headline and the desks, however high the stage is."""
    stage, room = layout.stage, Box(layout.stage.x, layout.core.y, layout.stage.w, layout.core.h)

    def paint(on: Canvas) -> None:
        picture = art("auction/room", on.area(room).size, inks, (0, 0, *_ROOM))
        sky, floor = (picture.get_at((picture.width // 2, y)) for y in (0, picture.height - 1))
        on.rule(stage, (floor.r, floor.g, floor.b))
        on.rule(Box(stage.topleft, (stage.w, stage.h / 2)), (sky.r, sky.g, sky.b))
        on.put(picture, on.at(room.topleft))

    canvas.cached(("saleroom", inks), stage, paint, opaque=True)


def draw_glints(canvas: Canvas, middle: Box, moment: int) -> None:
    """Draw the glints on the sea behind the terrace."""
    rng = Random(moment)
    for index in range(5):
        spot = middle.centerx + rng.uniform(-120, 120), middle.y + 197 + 1.6 * index
        canvas.rule(
            centred(spot, rng.uniform(8, 22), 1), mix(canvas.theme.accent_light, canvas.theme.text, 0.6)
        )


def draw_bidder(canvas: Canvas, guest: int, mood: Mood | None, desk: Box, inks: Inks) -> None:
    """Draw a bidder. Without a mood, they sit in the shade."""
    if mood:
        draw_bust(canvas, guest, mood, (desk.centerx, desk.y + 1.3), 118.7)
        return

    def in_shade() -> pygame.Surface:
        picture = art(drawing_of(guest, "calm"), (canvas.px(118.7), canvas.px(130.5)))
        picture.fill(mix(canvas.theme.edge, inks.light, 0.2), special_flags=pygame.BLEND_RGB_MULT)
        picture.fill(mix(inks.darkest, canvas.theme.shadow, 0.3), special_flags=pygame.BLEND_RGB_ADD)
        return picture

    canvas.stand(canvas.pictures.get(("in shade", guest, inks), in_shade), (desk.centerx, desk.y + 9))


def draw_paddle(canvas: Canvas, guest: int, desk: Box, status: Status, hand: int) -> None:
    """`hand` is 1 for the right of the desk, and -1 for the left."""
    lift, angle = {"asked": (77, 7), "leads": (80, 7), "waiting": (58, 11)}[status]

    def raised() -> pygame.Surface:
        picture = turned(art(drawing_of(guest, "paddle"), (canvas.px(74.7), canvas.px(168))), angle)
        picture = pygame.transform.flip(picture, hand > 0, False)
        height = min(picture.height, picture.height // 2 + canvas.px(lift + 8))
        return picture.subsurface(0, 0, picture.width, height)

    picture = canvas.pictures.get(("paddle", guest, lift, hand), raised)
    drop = min(8, picture.height / canvas.scale / 2 - lift + 8)
    canvas.stand(picture, (desk.centerx + 44 * hand, desk.y + drop))


def draw_bidders_bubble(canvas: Canvas, bidder: Bidder, desk: Box, hand: int) -> None:
    """Draw a bidder's bubble away from the paddle, but above its own desk."""
    theme, leads = canvas.theme, bidder.status == "leads"
    fill, ink, size = (theme.text, theme.ink, Type.BODY) if leads else (theme.panel, theme.text, Type.NOTE)
    width = min(desk.w - 4, canvas.width_of(bidder.says, size, bold=True) + 18)
    aside = 0 if bidder.status == "sells" else min(28, (desk.w - width) / 2) * hand
    bubble, x = centred((desk.centerx - aside, desk.y - 152), width, 25), desk.centerx - aside / 2
    tail = [(x - 6, bubble.bottom - 2), (x + 6, bubble.bottom - 2), (x, bubble.bottom + 8)]
    draw_polygon(canvas, tail, fill if leads else theme.muted)
    canvas.panel(bubble, fill, None if leads else theme.muted, Corner.TAG, cut=True)
    canvas.text(bidder.says, inset(bubble, Gap.TIGHT, 0), size, ink, CENTRE, bold=True)


def lot_of(stage: Box) -> Box:
    return Box(stage.centerx - 77.3, stage.y + 89, 154.7, 158)


def draw_lot(canvas: Canvas, poster: Poster, stage: Box) -> None:
    """Draw the lot on its easel."""
    lot = lot_of(stage)
    draw_art(canvas, "auction/easel", Box(stage.centerx - 96, stage.y + 72, 192, 238))
    canvas.panel(lot.inflate(5, 5), canvas.theme.panel, radius=2)
    draw_poster(canvas, poster, lot)
    draw_art(canvas, "auction/easel-clamp", Box(stage.centerx - 20, lot.y - 8, 40, 12))


def draw_gavel(canvas: Canvas, stage: Box) -> None:
    draw_art(canvas, "auction/gavel", Box(stage.centerx - 29, stage.y + 249, 104, 71))
