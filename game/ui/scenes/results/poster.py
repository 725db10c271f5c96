"""The winner's poster, with the standings."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from math import ceil
from typing import NamedTuple, cast

from game.analysis.standings import standings
from game.play.match import Match, guests_of
from game.rules.anchor.cloth import Cloth
from game.rules.royal.state import RoyalState
from game.text.translator import Translator
from game.ui.art.anchor import cloth
from game.ui.art.celebration.sky import Sunset, draw_band, draw_fireworks, draw_margin, draw_sky, sky_above
from game.ui.art.celebration.winners import Trophy, draw_square_trophy, draw_trophies, draw_winners
from game.ui.art.guests import draw_awning, draw_bust, draw_portrait_ground
from game.ui.art.inks import RED
from game.ui.art.posters import Poster, draw_poster
from game.ui.art.royal.fields import inks_for, poster_of
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE, DESIGN, Canvas
from game.ui.core.frame import Frame, Tip
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.lists import Scroll
from game.ui.kit.ornament import draw_ribbon
from game.ui.scenes.anchor.pictures import draw_miniature
from game.ui.table.stage import draw_headline
from game.views.results import PlaceView, PosterView, Victory, best_casinos, is_one_colour, poster_view

_ACROSS, _MOST_ROWS = 3, 4  # of the cards
_CARD_HEIGHT, _CARD_GAP = 80, 7
_PORTRAIT = 66
_BAND = 210


class PosterLayout(NamedTuple):
    sky: Box
    headline: Box
    subtitle: Box
    trophies: Box
    cards: Box
    band: Box
    legend: Box
    postcards: Box
    chart: Box
    buttons: Box


def poster_layout(canvas: Canvas, cards: int) -> PosterLayout:
    whole, page = canvas.whole, centred(canvas.content.center, DESIGN[0], canvas.content.h)
    cut, spare = Cutter(page), page.h - DESIGN[1]
    foot = cut.bottom(_BAND + spare * 0.3)
    band = Box(whole.x, foot.y, whole.w, whole.bottom - foot.y)

    rows = min(_MOST_ROWS, ceil(cards / _ACROSS))
    side = Cutter(Box(page.x + 606, page.y + Gap.MEDIUM, 634, cut.rest.h - 22))
    side.top(spare * 0.2)
    title = Cutter(side.top(144).move(-48, 0).inflate(-100, 0))
    subtitle = title.bottom(42)
    headline = title.rest.inflate(-Gap.WIDE, 0)
    listed = side.bottom(rows * (_CARD_HEIGHT + _CARD_GAP) - _CARD_GAP, Gap.MEDIUM)
    trophies = Box(side.rest.x - 40, side.rest.y + Gap.CLOSE, side.rest.w + 40, side.rest.h - 10)

    cut = Cutter(Box(foot.x + 32, foot.y + 10, foot.w - 60, foot.h - 40))
    buttons = centred(cut.right(196, Gap.MARGIN).move(0, Gap.CLOSE).center, 196, 176)
    row = Cutter(cut.top(78, Gap.SMALL))
    legend = row.left(108, Gap.SMALL)
    return PosterLayout(
        sky_above(foot), headline, subtitle, trophies, listed, band, legend, row.rest, cut.rest, buttons
    )


def _royal_sunset(match: Match, winner: int) -> Sunset:
    state = cast(RoyalState, match.state)
    best = best_casinos(state, winner)
    return Sunset(inks_for(state.board, best[0]) if is_one_colour(best) else RED, on_the_quay=False)


def _anchor_sunset(match: Match, winner: int) -> Sunset:
    return Sunset(cloth.inks_of(cast(Cloth, match.record.board)), on_the_quay=True)


def _royal_trophies(words: Translator, victory: Victory) -> list[Trophy]:
    return [partial(_draw_casino, poster_of(words, words.board, casino)) for casino in victory.casinos]


def _draw_casino(poster: Poster, canvas: Canvas, box: Box) -> None:
    draw_poster(canvas, poster, box)


def _anchor_trophies(words: Translator, victory: Victory) -> list[Trophy]:
    """Return the squares that brought the winner most, or else the whole cloth."""
    inks, emblems = cloth.inks_of(words.board), cloth.emblems(words.board)
    if not victory.squares:
        return [partial(_draw_cloth, words.board)]
    return [partial(draw_square_trophy, emblems[name], inks, won) for name, won in victory.squares]


def _draw_cloth(board: Cloth, canvas: Canvas, box: Box) -> None:
    canvas.panel(box, canvas.theme.text, radius=1.5)
    draw_miniature(canvas, inset(box, box.w / 40), board)


class _WinningLook(NamedTuple):
    sunset: Callable[[Match, int], Sunset]
    trophies: Callable[[Translator, Victory], list[Trophy]]


_LOOKS = {
    "casino_royal": _WinningLook(_royal_sunset, _royal_trophies),
    "anchor_and_sun": _WinningLook(_anchor_sunset, _anchor_trophies),
}


def preload_poster(canvas: Canvas, match: Match) -> Iterator[None]:
    """Draw the poster's large pictures ahead. In Casino Royal they depend on who runs the lap."""
    runner = None
    if isinstance(match.state, RoyalState) and (runner := match.state.lap) is None:
        return
    layout, sunset = poster_layout(canvas, 0), _LOOKS[match.record.board.game].sunset(match, runner or 0)
    yield
    draw_sky(canvas, layout.sky, sunset)
    yield
    draw_band(canvas, layout.band)
    if runner is not None:
        yield
        draw_winners(canvas, layout.sky, (guests_of(match.record)[runner],))


class WinnersPoster:
    """`guests` gives each seat's guest, best player first."""

    def __init__(self, match: Match, words: Translator) -> None:
        self.look = _LOOKS[match.record.board.game]
        self.sunset = self.look.sunset(match, match.state.winners[0])
        self.guests = {one.seat: guests_of(match.record)[one.seat] for one in standings(match, words)}
        self.winners = tuple(self.guests[seat] for seat in match.state.winners)
        self.view = cache(partial(poster_view, match=match))  # for each language
        self.scroll = Scroll("standings")

    def draw(self, frame: Frame, words: Translator, fireworks: float) -> PosterLayout:
        view = self.view(words)
        layout = poster_layout(frame, len(view.cards))

        def paint_trophies(canvas: Canvas) -> None:
            draw_trophies(canvas, layout.trophies, self.look.trophies(words, view.victory), self.winners[0])

        draw_sky(frame, layout.sky, self.sunset)
        frame.cached((self, words), frame.on_pixels(inset(layout.trophies, -Gap.MARGIN)), paint_trophies)
        draw_winners(frame, layout.sky, self.winners)
        draw_band(frame, layout.band)
        frame.text(words("results.chance"), layout.legend, Type.BODY, bold=True)
        draw_margin(frame)
        draw_fireworks(frame, layout.sky, layout.headline, fireworks)
        self._draw_headline(frame, layout, view)
        self._draw_cards(frame, layout.cards, view.cards)
        return layout

    def _draw_headline(self, canvas: Canvas, layout: PosterLayout, view: PosterView) -> None:
        draw_headline(canvas, view.headline, layout.headline, 86)
        canvas.text(view.victory.how, layout.subtitle, Type.LARGE, self.sunset.inks.palest, CENTRE)
        if view.ribbon:
            ribbon = draw_ribbon(canvas, centred((layout.sky.x + 340, layout.band.y - 22), 350, 32))
            canvas.text(view.ribbon, ribbon, Type.BODY, canvas.theme.accent_light, CENTRE, bold=True)

    def _draw_cards(self, frame: Frame, box: Box, cards: Sequence[PlaceView]) -> None:
        """A short row is centred, and a scroll bar lies outside the box."""
        across = min(_ACROSS, len(cards))
        box = centred(box.center, (box.w + _CARD_GAP) * across / _ACROSS - _CARD_GAP, box.h)
        box.w += Gap.WIDE * (len(cards) > _ACROSS * _MOST_ROWS)
        for _, card, cell in self.scroll.cells(frame, box, cards, _CARD_HEIGHT, _CARD_GAP, across):
            _draw_card(frame, cell, card, self.guests[card.seat])
            frame.explain(("standing", card.seat), cell, partial(Tip, card.name, card.tip))


def _draw_card(canvas: Canvas, box: Box, card: PlaceView, guest: int) -> None:
    theme, has_won = canvas.theme, card.mood == "win"
    canvas.panel(box, theme.panel, theme.accent if has_won else theme.edge, 2)
    cut = Cutter(inset(box, 1))
    portrait = cut.left(_PORTRAIT, Gap.CLOSE)
    draw_portrait_ground(canvas, portrait, has_won)
    draw_awning(canvas, guest, inset(box, 1), 19)
    draw_bust(canvas, guest, card.mood, portrait.midbottom, _PORTRAIT)
    cut.top(17)
    cut.right(3)
    name = cut.top(Height.LARGE_LINE)
    canvas.text(canvas.shortened(card.name, name), name, Type.LARGE, role="headline")
    if canvas.fits(card.place, cut.rest.move_to(h=Height.LINE - 2), Type.NOTE):
        canvas.text(card.place, cut.top(Height.LINE), Type.NOTE)
        canvas.text(card.money, cut.rest, Type.NOTE, theme.muted)
    else:
        canvas.text(f"{card.place} · {card.money}", cut.rest, Type.FINE)
