"""What a win looks like in each game: its inks, its shore, its trophies and how it came about."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, cast

from game.analysis.standings import length
from game.analysis.story.anchor import winnings_by_square
from game.play.match import Match
from game.rules.anchor.cloth import Cloth
from game.rules.royal.events import GameCounted
from game.rules.royal.pieces import Casino
from game.rules.royal.state import RoyalState
from game.text.translator import Translator
from game.ui.art.anchor import cloth, quay
from game.ui.art.inks import RED, Inks
from game.ui.art.posters import Poster, draw_poster
from game.ui.art.royal.fields import inks_for, poster_of
from game.ui.art.shapes import draw_rays
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.scenes.anchor.pictures import draw_miniature
from game.ui.scenes.results.sky import Sunset

Trophy = Callable[[Canvas, Box], None]

_MOST_CASINOS, _MOST_SQUARES = 6, 3


class Victory(NamedTuple):
    sunset: Sunset
    how: str
    trophies: Sequence[Trophy]

    @property
    def inks(self) -> Inks:
        return self.sunset.inks


def victory_of(match: Match, words: Translator) -> Victory:
    return _VICTORIES[match.record.board.game](match, words)


def likely_sunset(match: Match) -> Sunset | None:
    """For preloading. In Casino Royal there is no telling until somebody runs the lap."""
    state = match.state
    if isinstance(state, RoyalState):
        return None if state.lap is None else _royal_sunset(state, state.lap)
    return _anchor_sunset(match)


def _best_casinos(state: RoyalState, seat: int) -> list[Casino]:
    """Their set, or all their casinos if they have none."""
    board, held = state.board, state.casinos[seat]
    sets = [family & held for family in board.families if len(family & held) >= board.rules.set_size]
    return max([sorted(one) for one in sets or [held]], key=len)


def _is_one_colour(casinos: list[Casino]) -> bool:
    return len({casino.colour for casino in casinos}) == 1


def _royal_sunset(state: RoyalState, winner: int) -> Sunset:
    best = _best_casinos(state, winner)
    return Sunset(inks_for(state.board, best[0]) if _is_one_colour(best) else RED, on_the_quay=False)


def _royal(match: Match, words: Translator) -> Victory:
    state = cast(RoyalState, match.state)
    board, winner = state.board, state.winners[0]
    shown = _best_casinos(state, winner)
    kind = (
        "count"
        if not board.holds_set(state.casinos[winner])
        or any(isinstance(one, GameCounted) for one in match.history[-1])
        else "colour"
        if _is_one_colour(shown)
        else "symbol"
    )
    trophies = [partial(_draw_casino, poster_of(words, board, casino)) for casino in shown[:_MOST_CASINOS]]
    return Victory(_royal_sunset(state, winner), words(f"results.how.{kind}", count=length(state)), trophies)


def _draw_casino(poster: Poster, canvas: Canvas, box: Box) -> None:
    draw_poster(canvas, poster, box)


def _anchor_sunset(match: Match) -> Sunset:
    return Sunset(cloth.inks_of(cast(Cloth, match.record.board)), on_the_quay=True)


def _anchor(match: Match, words: Translator) -> Victory:
    """The trophies are the squares that brought the winner most, or else the cloth."""
    board = cast(Cloth, match.record.board)
    inks, emblems = cloth.inks_of(board), cloth.emblems(board)
    best = (+winnings_by_square(match, match.state.winners[0])).most_common(_MOST_SQUARES)
    trophies = [partial(_draw_square, emblems[name], inks, f"+{words.money(won)}") for name, won in best]
    rounds = length(match.state)
    how = words("results.how.richest", count=rounds) if rounds else words("results.how.unplayed")
    return Victory(_anchor_sunset(match), how, trophies or [partial(_draw_cloth, board)])


def _draw_cloth(board: Cloth, canvas: Canvas, box: Box) -> None:
    canvas.panel(box, canvas.theme.text, radius=1.5)
    draw_miniature(canvas, inset(box, box.w / 40), board)


def _draw_square(emblem: str, inks: Inks, won: str, canvas: Canvas, box: Box) -> None:
    canvas.panel(box, canvas.theme.text, radius=1.5)
    cut = Cutter(inset(box, box.w / 40))
    canvas.text(won, cut.bottom(box.h * 0.18), box.h / 9, inks.darkest, CENTRE, bold=True)
    view = cut.rest
    canvas.panel(view, (inks.dark, inks.main), radius=1)
    draw_rays(canvas, view, view.center, inks.palest, 0.16)
    symbol = quay.symbol_picture(emblem, inks, True, canvas.px(view.h * 0.75))
    canvas.image(symbol, (view.centerx, view.y + view.h * 0.56))


_VICTORIES = {"casino_royal": _royal, "anchor_and_sun": _anchor}
