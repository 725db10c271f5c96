"""What the review says of a player's decisions, and of their luck."""

from math import ceil
from typing import NamedTuple

from game.analysis.review import Decision, Review, SeatReview, wording
from game.analysis.review.decisions import CLEAR
from game.text.translator import Translator
from game.views.results import Feeling

_MOODS: dict[str, Feeling] = {"mistake": "lose", "strong": "win"}


def review_pages(review: Review) -> list[tuple[SeatReview, Decision | None]]:
    """Return each player's worst decisions and then their best. One who has neither gets an empty page."""
    pages: list[tuple[SeatReview, Decision | None]] = []
    for own in review.seats.values():
        shown: list[Decision | None] = [*own.worst, *own.best]
        pages += [(own, decision) for decision in shown or [None]]
    return pages


def empty_page(words: Translator, own: SeatReview) -> str:
    return words("review.nothing_clear" if own.decisions else "review.nothing_decided")


class DecisionView(NamedTuple):
    """`points` are what it gained or lost in chance of winning."""

    when: str
    grade: str
    points: str
    cost: str
    played: str
    mood: Feeling

    @property
    def title(self) -> str:
        return f"{self.when} · {self.grade}"


def decision_view(words: Translator, one: Decision) -> DecisionView:
    return DecisionView(
        wording.turn_name(words, one.turn),
        words(f"review.grade.{one.grade}"),
        wording.points(words, one.margin if one.grade == "strong" else -one.loss),
        wording.cost(words, one),
        wording.played(words, one),
        _MOODS.get(one.grade, "calm"),
    )


class MastersView(NamedTuple):
    """`move` is empty if it is the one that was played."""

    label: str
    move: str
    reason: str


def masters_view(words: Translator, one: Decision) -> MastersView:
    move, reason = wording.masters_move(words, one)
    if one.judgement.advice.move == one.move:
        return MastersView(words("review.agrees"), "", reason)
    return MastersView(words("review.master"), move, reason)


class ChanceBar(NamedTuple):
    label: str
    percent: str
    share: float


def chance_bars(words: Translator, one: Decision) -> list[ChanceBar]:
    """Return the chance as played, and that of master's move or, after a strong move, of the next best."""
    judged = one.judgement
    rival = ("other", judged.other) if one.grade == "strong" else ("master", judged.best)
    return [
        ChanceBar(words(f"review.bar.{name}"), words.percent(chance, 0), min(1.0, chance))
        for name, chance in (("played", judged.played), rival)
    ]


class ReviewTotal(NamedTuple):
    key: str
    title: str
    points: int
    figure: str
    note: str
    tip: str


def luck_and_judgement(words: Translator, own: SeatReview) -> list[ReviewTotal]:
    judged = f"{wording.judgement(words, own)} {words('review.mistakes', count=len(own.mistakes))}"
    parts = ("luck", own.luck, words("review.luck.note")), ("judgement", -own.loss, judged)
    return [
        ReviewTotal(
            key,
            words(f"review.{key}.title"),
            round(chance * 100),
            wording.points(words, chance),
            note,
            words(f"review.{key}.about", clear=ceil(CLEAR * 100)),
        )
        for key, chance, note in parts
    ]
