"""What the prizes and tonight's standings say."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.analysis.prizes import Prize
from game.analysis.tonight import Total
from game.play.match import Match
from game.text.translator import Translator
from game.views.results import Feeling, ranked_guests
from game.views.story import bar_name
from game.views.sums import Sum, sums_of

_LATEST_GAMES = 3
_IN_MONEY = {
    "nest_egg",
    *("biggest_win", "high_roller", "miser"),
    *("big_catch", "full_sail", "at_anchor", "harbour_master", "open_chest"),
}
_MOODS: dict[str, Feeling] = {
    **dict.fromkeys(("unluckiest", "rough_seas", "open_chest"), "lose"),
    **dict.fromkeys(
        ("landlord", "dealmaker", "miser", "duellist", "at_anchor", "early_night", "patience"), "calm"
    ),
}


class PrizeView(NamedTuple):
    """`figures` has ever shorter wordings, and `fact` says what the prize is for."""

    seat: int
    guest: int
    name: str
    mood: Feeling
    kind: str
    square: str
    title: str
    figures: tuple[Sum, ...]
    fact: str


class TotalView(NamedTuple):
    """`latest` has the points of the last few games, and whether each was won."""

    seat: int
    guest: int
    name: str
    latest: tuple[tuple[str, bool], ...]
    points: str
    leads: bool
    tip: str


class TonightView(NamedTuple):
    title: str
    games: tuple[str, ...]
    rows: list[TotalView]


def prize_views(words: Translator, match: Match, prizes: Mapping[int, Prize]) -> list[PrizeView]:
    """Best player first."""
    guests = ranked_guests(words, match)
    return [
        _prize(words, match, seat, guest, prizes[seat]) for seat, guest in guests.items() if seat in prizes
    ]


def _prize(words: Translator, match: Match, seat: int, guest: int, prize: Prize) -> PrizeView:
    key, count = f"prize.{prize.kind}", prize.figure
    square = bar_name(words, "faces", prize.square) if prize.square else ""
    fact = words(f"{key}.fact", seat=seat, count=count, square=square)
    if prize.is_record:
        fact += " " + words(f"{key}.record" if words.has(f"{key}.record") else "prizes.record")
    return PrizeView(
        seat,
        guest,
        words.name(seat),
        "win" if seat in match.state.winners else _MOODS.get(prize.kind, "win"),
        prize.kind,
        prize.square,
        words(f"{key}.title", square=square),
        _figures(words, prize),
        fact,
    )


def _figures(words: Translator, prize: Prize) -> tuple[Sum, ...]:
    """A prize that counts nothing has a remark instead."""
    if prize.kind in _IN_MONEY:
        return tuple(sums_of(words, prize.figure))
    remark, before, after = (
        words(key, count=prize.figure) if words.has(key) or words.has(f"{key}.other") else ""
        for key in (f"prize.{prize.kind}.{part}" for part in ("remark", "before", "after"))
    )
    if remark:
        return (Sum("", before=remark),)
    special = {"comeback": words.percent(prize.figure / 100, 0), "long_shot": f"{prize.figure}:1"}
    figure = special.get(prize.kind, words.number(prize.figure))
    return Sum(figure, before=before, after=after), Sum(figure)


def tonight_view(words: Translator, totals: Sequence[Total], is_tonight: bool) -> TonightView:
    """A game that is no part of the sitting has standings of its own."""
    numbers = range(1, len(totals[0].scores) + 1)[-_LATEST_GAMES:]
    return TonightView(
        words("tonight.title" if is_tonight else "tonight.this_game"),
        tuple(map(words.number, numbers)),
        [_total(words, one, totals[0].points) for one in totals],
    )


def _total(words: Translator, total: Total, most: int) -> TotalView:
    games = [(words.number(one.points), one.has_won) if one else ("–", False) for one in total.scores]
    played = " + ".join(words.number(one.points) for one in total.scores if one)
    return TotalView(
        total.seat,
        total.guest,
        total.name,
        tuple(games[-_LATEST_GAMES:]),
        words.number(total.points),
        total.points == most > 0,
        words("tonight.points", points=played),
    )
