"""The terrace above the bay, where a turn is played: the cashbox, the dice and the field that was reached."""

from collections.abc import Callable
from functools import partial
from random import Random

import pygame

from game.rules.declaring import Look
from game.rules.royal.pieces import Casino, House
from game.rules.royal.state import RoyalState
from game.text.royal.terms import effects_help
from game.text.translator import term
from game.ui.art.cards.faces import card_back
from game.ui.art.chips import chip_pile
from game.ui.art.guests import draw_seal
from game.ui.art.inks import MOONLIGHT, Inks
from game.ui.art.look import TABLE_CLOTH, cloth_tones, draw_backdrop
from game.ui.art.pictures import draw_picture
from game.ui.art.props import moved, reinked, shipped, turned
from game.ui.art.roulette.wheel import wheel
from game.ui.art.shapes import draw_glow, draw_oval, draw_shapes
from game.ui.art.tilting import tilted
from game.ui.art.travel.city_stickers import City, draw_city_poster
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE, LEFT, Canvas
from game.ui.core.frame import Frame, Tip
from game.ui.core.paint.colours import mix
from game.ui.core.theme import Gap, Height, Icon, Type
from game.ui.kit.ornament import draw_ribbon, wings
from game.ui.scenes.royal.layout import RoyalLayout
from game.ui.scenes.royal.ring.fields import draw_field, draw_owner
from game.ui.scenes.royal.stage.postcard import LONG, Postcard, draw_small, photo_shape, small_parts
from game.ui.scenes.royal.stage.setting import Setting
from game.ui.table.hint import Hint
from game.ui.table.scene import TableScene
from game.ui.table.stage import draw_headline

DIE = 52
_WHEEL = 127

Prop = Callable[[Canvas, Box], object]


def draw_terrace(canvas: Canvas, layout: RoyalLayout, look: Look, inks: Inks | None = None) -> None:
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


def tray_of(box: Box) -> Box:
    """Where the dice fall."""
    return centred((box.centerx, box.y + 260), 200, 110)


def easel_of(box: Box) -> Box:
    """Where a field is shown large."""
    return centred((box.centerx, box.y + 228), 152, 157)


def ribbon_of(box: Box) -> Box:
    return centred((box.centerx, box.y + 115), 440, 46)


class Terrace(Setting):
    def __init__(self, table: TableScene[RoyalState], thrown: Prop | None, field: int | None = None) -> None:
        super().__init__(table)
        self.thrown = thrown  # the last throw, which stays in view
        self.field = field

    def draw_backdrop(self, canvas: Canvas, layout: RoyalLayout) -> None:
        look, city = self.table.shown.board.look, self.table.city
        draw_terrace(canvas, layout, look, city.inks if city else None)
        if look.backdrop not in (None, "bay"):
            return
        rng, middle = Random(self.table.glint), layout.middle
        for index in range(5 if self.table.glint else 0):  # the sea glints
            glint = centred(
                (middle.centerx + rng.uniform(-120, 120), middle.y + 197 + 1.6 * index), rng.uniform(8, 22), 1
            )
            canvas.rule(glint, mix(canvas.theme.accent_light, canvas.theme.text, 0.6))

    def draw_at_rest(self, frame: Frame, box: Box) -> None:
        self.draw_props(frame, box)
        self.draw_middle(frame, box)
        self.draw_caption(frame, box)

    def draw_caption(self, frame: Frame, box: Box) -> None:
        """Whose turn it is, and what is going on."""
        state, words = self.table.shown, self.words
        self.draw_title(
            frame,
            box,
            words("table.dealing" if self.field is not None else "table.who_begins")
            if state.turn is None
            else words("table.turn_of", seat=state.turn),
        )
        caption = self.table.playback.caption(words) or words("table.opening")
        frame.text(caption, draw_ribbon(frame, ribbon_of(box)), Type.BODY, frame.theme.text, CENTRE)

    def draw_title(self, canvas: Canvas, box: Box, headline: str) -> None:
        line = Box(box.x + Gap.TIGHT, box.y + 13, box.w - Gap.SMALL, 22)
        name = self.words.board_name(self.table.shown.board)
        name = self.words("title.casino_royal") if self.table.shown.board.name == {"": "Classic"} else name
        name = self.table.city.name if self.table.city else name
        used = canvas.text(
            name.upper(),
            inset(line, Gap.MARGIN, 0),
            Type.BODY,
            canvas.theme.accent,
            CENTRE,
            role="headline",
            spacing=0.29,
        )
        wings(canvas, line, used.w)
        if not isinstance(self.table.app.stack.top, Hint):  # which would cover all but the letters' feet
            draw_headline(canvas, headline, Box(line.x, box.y + 35, line.w, 55))

    def draw_lap(self, canvas: Canvas, box: Box, advice: str, shorter: str) -> None:
        """On the ribbon: how far the runner has to go."""
        state, cut = self.table.shown, Cutter(box)
        assert state.lap is not None
        draw_seal(
            canvas, self.table.guest(state.lap), cut.left(40, Gap.SMALL).center, Icon.LARGE, laurel=True
        )
        to_go = self.words(
            "table.to_win", seat=state.lap, count=len(state.board.track) - state.fields[state.lap]
        )
        if canvas.text_layout(advice, cut.rest.w, 19, Type.NOTE, False).clipped:
            advice = shorter
        canvas.text(to_go, cut.top(Height.LINE), Type.SMALL, canvas.theme.accent_light, LEFT, bold=True)
        canvas.text(advice, cut.rest, Type.NOTE)

    def draw_props(self, frame: Frame, box: Box) -> None:
        """The cashbox on the left, and on the right the wheel and the cards, or a stop's poster."""
        theme, words, state = frame.theme, self.words, self.table.shown
        due, rules = self.table.playback.in_flight.get(House.CASHBOX, 0), state.board.rules
        amount, heap = state.cashbox - due, Box(box.x + Gap.WIDE, box.y + 198, 107, 82)
        chips = -int(-10 * min(1.0, amount / max(1, rules.cashbox_limit * 0.75))) * 2
        frame.image(chip_pile(chips, (frame.px(heap.w), frame.px(heap.h))), heap.center)
        frame.text(
            words("table.cashbox"),
            Box(heap.x + Gap.TIGHT, box.y + 281, 106, 16),
            Type.FINE,
            theme.text,
            CENTRE,
        )
        sum_box = Box(heap.x + 10, box.y + 295, 104, 18)
        frame.text(
            words.money(amount), sum_box, Type.SMALL, theme.accent_light, CENTRE, bold=True, keep=not due
        )
        tip = words("tip.cashbox", most=rules.cashbox_limit)
        frame.explain("cashbox", heap.union(sum_box), lambda: Tip(words("table.cashbox"), tip))
        corner = Box(box.right - 150, box.y + 213, 146, 110)
        if city := self.table.city:
            frame.cached(("stood", city), corner.inflate(0, 30), lambda on: _paint_city(on, city, corner))
        else:
            frame.cached("wheel and cards", corner, lambda on: _paint_wheel_and_cards(on, corner))

    def draw_middle(self, canvas: Frame, box: Box) -> None:
        if self.field is not None:
            self.draw_field(canvas, box, self.field)
        elif self.thrown:
            self.thrown(canvas, tray_of(box))

    def draw_field(self, canvas: Frame, box: Box, field: int, arrived: float = 1.0) -> None:
        place = easel_of(box).move(0, 24 * (1 - arrived))
        if arrived == 1 and (card := self._small_postcard(field)):
            parts = small_parts(box, card)
            canvas.cover(parts.paper)
            draw_small(canvas, parts, card)
            if len(card.text) > LONG:
                canvas.explain("story", parts.paper, partial(Tip, "", card.text))
            return
        draw_oval(canvas, centred(easel_of(box).midbottom, 184, 22), canvas.theme.ground, 0.45 * arrived)
        draw_glow(canvas, centred(easel_of(box).center, 250, 230), canvas.theme.accent_light, 0.4)
        self._draw_owned(field, canvas, place, arrived)

    def postcard(self, field: int) -> Postcard | None:
        """Of a field with a story or with a picture of the board's own."""
        place, words = self.table.shown.board.track[field], self.words
        photo, text = photo_shape(place.picture), words.own(place.text) if place.text else ""
        small_print = effects_help(words, place.own_effects) if place.own_effects else ""
        if photo and place.picture:
            picture = partial(_draw_photo, place.picture)
            return Postcard(picture, photo, text, small_print, term(place.what, words))
        return Postcard(partial(self._draw_owned, field), None, text, small_print) if text else None

    def _small_postcard(self, field: int) -> Postcard | None:
        card = self.postcard(field)
        return (
            card._replace(picture=partial(self._draw_owned, field), title="") if card and card.text else None
        )

    def poster_box(self, box: Box, field: int) -> Box:
        """Where `draw_field` has the field itself."""
        card = self._small_postcard(field)
        return small_parts(box, card).picture if card else easel_of(box)

    def _draw_owned(self, field: int, canvas: Canvas, place: Box, arrived: float = 1.0) -> None:
        state = self.table.shown
        draw_field(canvas, self.words, state.board, field, place, arrived)
        what = state.board.track[field].what
        if arrived == 1 and isinstance(what, Casino) and (owner := state.owner(what)) is not None:
            draw_owner(canvas, self.table.guest(owner), place, runner=owner == state.lap)


def _draw_photo(picture: str, canvas: Canvas, box: Box) -> None:
    draw_picture(canvas, picture, box, MOONLIGHT)


def _paint_city(canvas: Canvas, city: City, box: Box) -> None:
    poster = Box(box.x + 18, box.y - Gap.SMALL, 108, 100)
    draw_oval(canvas, centred(poster.midbottom, 130, 16), canvas.theme.ground, 0.45)
    canvas.image(tilted(canvas, poster, -3, lambda on: draw_city_poster(on, city, poster), 3), poster.center)


def _paint_wheel_and_cards(canvas: Canvas, box: Box) -> None:
    """Seen from the side, as they lie on the table."""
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
