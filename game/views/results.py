"""What the winner's poster says."""

from collections.abc import Callable
from typing import Literal, NamedTuple, cast

from game.analysis.standings import Standing, length, standings
from game.analysis.story.anchor import winnings_by_square
from game.play.match import Match, guests_of
from game.rules.anchor.board import AnchorBoard
from game.rules.royal.board import RoyalBoard
from game.rules.royal.events import GameCounted
from game.rules.royal.pieces import Casino
from game.rules.royal.state import RoyalState
from game.text.translator import Translator

Feeling = Literal["win", "calm", "lose"]

_MOST_NAMED, _MOST_CASINOS, _MOST_SQUARES = 3, 6, 3
_MOODS: dict[int, Feeling] = {1: "win", 2: "calm"}
_ORDINALS = {1: "first", 2: "second", 3: "third"}


class Victory(NamedTuple):
    """How the game was won, and the trophies: casinos, or squares with what each brought."""

    how: str
    casinos: tuple[Casino, ...] = ()
    squares: tuple[tuple[str, str], ...] = ()


class PlaceView(NamedTuple):
    """A player's card in the standings. `money` has ever shorter wordings, and `tip` explains the place."""

    seat: int
    name: str
    place: str
    casinos: str  # empty in a game without them
    money: tuple[str, ...]
    mood: Feeling
    tip: str


class PosterView(NamedTuple):
    """A sole winner has a `ribbon` in place of a card."""

    headline: str
    victory: Victory
    ribbon: str
    cards: list[PlaceView]


def poster_view(words: Translator, match: Match) -> PosterView:
    state, ranked, ribbon = match.state, standings(match, words), ""
    if len(state.winners) == 1:
        winner, *ranked = ranked
        ribbon = f"{winner.remark} · {words.money(state.cash[winner.seat])}"
    key = "results.wins" if len(state.winners) <= _MOST_NAMED else "story.moment.win"
    return PosterView(
        words(key, winners=state.winners, count=len(state.winners)),
        _VICTORIES[match.record.board.game](words, match),
        ribbon,
        [_card(words, match, one) for one in ranked],
    )


def again_label(words: Translator, match: Match) -> str:
    return words("tour.onward" if match.record.tour else "results.again")


def _card(words: Translator, match: Match, standing: Standing) -> PlaceView:
    seat, place, remark = standing
    ending = "later" if place % 100 in (11, 12, 13) else _ORDINALS.get(place % 10, "later")
    line = words(f"results.place.{ending}", place=place, remark=remark)
    order, state = words(f"results.order.{match.record.board.game}"), match.state
    money = words.money(state.cash[seat])
    return PlaceView(
        seat,
        words.name(seat),
        words.number(place),
        words.number(len(state.casinos[seat])) if isinstance(state, RoyalState) else "",
        (money, words.brief(state.cash[seat])),
        _MOODS.get(place, "lose"),
        f"{line} · {money}\n{order}",
    )


def ranked_guests(words: Translator, match: Match) -> dict[int, int]:
    """Return each seat's guest, best player first."""
    guests = guests_of(match.record)
    return {one.seat: guests[one.seat] for one in standings(match, words)}


def best_casinos(state: RoyalState, seat: int) -> list[Casino]:
    """Return a player's set, or all their casinos if they have none."""
    board, held = state.board, state.casinos[seat]
    sets = [family & held for family in board.families if len(family & held) >= board.rules.set_size]
    return max([sorted(one) for one in sets or [held]], key=len)


def is_one_colour(casinos: list[Casino]) -> bool:
    return len({casino.colour for casino in casinos}) == 1


def _royal_victory(words: Translator, match: Match) -> Victory:
    state = cast(RoyalState, match.state)
    best = best_casinos(state, state.winners[0])
    is_counted = any(isinstance(one, GameCounted) for one in match.history[-1])
    kind = "set" if state.board.holds_set(state.casinos[state.winners[0]]) and not is_counted else "count"
    return Victory(words(f"results.how.{kind}", count=length(state)), casinos=tuple(best[:_MOST_CASINOS]))


def _anchor_victory(words: Translator, match: Match) -> Victory:
    best = (+winnings_by_square(match, match.state.winners[0])).most_common(_MOST_SQUARES)
    rounds = length(match.state)
    how = words("results.how.richest", count=rounds) if rounds else words("results.how.unplayed")
    return Victory(how, squares=tuple((name, f"+{words.money(won)}") for name, won in best))


_VICTORIES: dict[str, Callable[[Translator, Match], Victory]] = {
    RoyalBoard.game: _royal_victory,
    AnchorBoard.game: _anchor_victory,
}
