"""The terrace above the bay, where a turn is played: the cashbox, the dice and the field that was reached."""

from collections.abc import Callable
from functools import partial

from game.rules.royal.pieces import Casino
from game.rules.royal.state import RoyalState
from game.text.royal.terms import effects_help
from game.text.translator import term
from game.ui.art.chips import chip_pile
from game.ui.art.guests import draw_seal
from game.ui.art.inks import MOONLIGHT
from game.ui.art.pictures import draw_picture
from game.ui.art.royal.fields import draw_field, draw_owner
from game.ui.art.royal.postcard import LONG, Postcard, draw_small, photo_shape, small_parts
from game.ui.art.royal.rooms import draw_glints, draw_terrace, paint_city, paint_wheel_and_cards
from game.ui.art.shapes import draw_glow, draw_oval
from game.ui.core.boxes import Box, Cutter, centred, inset, rows
from game.ui.core.canvas import CENTRE, LEFT, Canvas
from game.ui.core.frame import Frame, Tip
from game.ui.core.theme import Gap, Height, Icon, Type
from game.ui.kit.ornament import draw_ribbon, wings
from game.ui.scenes.royal.layout import RoyalLayout
from game.ui.scenes.royal.stage.setting import Setting
from game.ui.table.hint import Hint
from game.ui.table.scene import TableScene
from game.ui.table.stage import draw_headline
from game.views.royal.terrace import LapAdvice, cashbox, table_name, whose_turn

DIE = 52

Prop = Callable[[Canvas, Box], object]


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
        if look.backdrop in (None, "bay") and self.table.glint:
            draw_glints(canvas, layout.middle, self.table.glint)

    def draw_at_rest(self, frame: Frame, box: Box) -> None:
        self.draw_props(frame, box)
        self.draw_middle(frame, box)
        self.draw_caption(frame, box)

    def draw_caption(self, frame: Frame, box: Box) -> None:
        """Whose turn it is, and what is going on."""
        game = self.table.playback
        self.draw_title(frame, box, whose_turn(game, is_dealing=self.field is not None))
        caption = game.caption or self.words("table.opening")
        frame.text(caption, draw_ribbon(frame, ribbon_of(box)), Type.BODY, frame.theme.text, CENTRE)

    def draw_title(self, canvas: Canvas, box: Box, headline: str) -> None:
        line = Box(box.x + Gap.TIGHT, box.y + 13, box.w - Gap.SMALL, 22)
        name = self.table.city.name if self.table.city else table_name(self.table.playback)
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

    def draw_lap(self, canvas: Canvas, box: Box, lap: LapAdvice) -> None:
        """Draw on the ribbon how far the runner has to go."""
        cut = Cutter(box)
        draw_seal(
            canvas,
            self.table.guest(lap.runner),
            cut.left(Icon.FACE, Gap.SMALL).center,
            Icon.LARGE,
            laurel=True,
        )
        canvas.text(lap.to_go, cut.top(Height.LINE), Type.SMALL, canvas.theme.accent_light, LEFT, bold=True)
        canvas.text(
            lap.advice if canvas.fits(lap.advice, cut.rest, Type.NOTE) else lap.shorter, cut.rest, Type.NOTE
        )

    def draw_props(self, frame: Frame, box: Box) -> None:
        """The cashbox on the left, and on the right the wheel and the cards, or a stop's poster."""
        theme, said, heap = (
            frame.theme,
            cashbox(self.table.playback),
            Box(box.x + Gap.WIDE, box.y + 198, 107, 82),
        )
        frame.image(chip_pile(said.chips, (frame.px(heap.w), frame.px(heap.h))), heap.center)
        name, amount = rows(Box(heap.x + Gap.CLOSE, heap.bottom, heap.w, 2 * Gap.LARGE), 2)
        frame.text(said.note.title, name, Type.FINE, theme.text, CENTRE)
        frame.text(
            said.amount,
            amount.inflate(0, 2),
            Type.SMALL,
            theme.accent_light,
            CENTRE,
            bold=True,
            keep=not said.is_counting,
        )
        frame.explain("cashbox", heap.union(amount), partial(Tip, *said.note))
        corner = Box(box.right - 150, box.y + 213, 146, 110)
        if city := self.table.city:
            frame.cached(("stood", city), corner.inflate(0, 30), lambda on: paint_city(on, city, corner))
        else:
            frame.cached("wheel and cards", corner, lambda on: paint_wheel_and_cards(on, corner))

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
        """Return the postcard of a field with a story or with a picture of the board's own."""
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
