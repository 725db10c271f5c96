"""What the guest book says: a person's figures, who leads whom, and the stickers."""

from collections.abc import Mapping
from typing import NamedTuple

from game import clock
from game.analysis.guest_book.feats import FEATS
from game.formats.tours import Tour
from game.people.names import printable
from game.storage.failures import explain
from game.storage.guest_book import Book, Page, Rivalry
from game.storage.tour_progress import TourProgress
from game.text.translator import Translator

REGISTER_COLUMNS = ("book.games", "book.wins", "book.stickers")


class Totals(NamedTuple):
    name: str
    games: int
    wins: int
    stars: int


def everybody(book: Book, progress: TourProgress, tour: Tour) -> list[Totals]:
    """Return those who have a page or travel, with their stars on `tour`. The latest to play come first."""
    stars = {id: traveller.stars_on(tour) for id, traveller in progress.travellers.items()}
    played = [
        Totals(one.person.name, one.games, one.wins, stars.pop(one.person.id, 0)) for one in book.latest_first
    ]
    return played + [Totals(progress.travellers[id].person.name, 0, 0, own) for id, own in stars.items()]


def trouble_line(words: Translator, trouble: str, failure: OSError | None) -> str:
    """Return why the book is not being kept."""
    return words(f"book.trouble.{trouble}", why=failure and explain(words, failure))


def _day(words: Translator, when: float) -> str:
    return clock.written(when, words("format.day"))


# The register


def register_figures(words: Translator, page: Page) -> list[str]:
    """Return a figure for each of `REGISTER_COLUMNS`."""
    return [words.number(figure) for figure in (page.games, page.wins, len(page.stickers))]


class Score(NamedTuple):
    text: str
    share: float  # the leader's
    has_leader: bool


def score(words: Translator, rivalry: Rivalry) -> Score:
    ahead, behind = rivalry.ahead, rivalry.behind
    share = ahead / (ahead + behind) if ahead else 0.5
    return Score(f"{words.number(ahead)} : {words.number(behind)}", share, ahead > behind)


# A person's page


class NotedFigure(NamedTuple):
    text: str
    note: str


class JudgementChart(NamedTuple):
    """`shares` are those of sound decisions, by game. `scale` has the chart's lines, from the lowest."""

    share: str
    summary: str
    shares: list[float]
    scale: dict[float, str]


class Portrait(NamedTuple):
    last_played: str
    totals: list[NotedFigure]
    best_bet: NotedFigure
    luck: NotedFigure
    judgement: JudgementChart | None


def portrait(words: Translator, page: Page) -> Portrait:
    totals = {"games": page.games, "wins": page.wins, "laps_broken": page.laps_broken}
    return Portrait(
        words("book.last_played", day=_day(words, page.last_played)),
        [NotedFigure(words.number(total), words(f"book.{what}")) for what, total in totals.items()],
        _best_bet(words, page),
        _luck(words, page),
        _judgement(words, page),
    )


def _best_bet(words: Translator, page: Page) -> NotedFigure:
    if not (bet := page.best_bet):
        return NotedFigure("–", words("book.best_bet.none"))
    there = Translator(words.language, printable(bet.currency))
    return NotedFigure(there.money(bet.won), there("book.best_bet.note", stake=bet.stake))


def _luck(words: Translator, page: Page) -> NotedFigure:
    percent = round(100 * page.luck / max(1, page.games))
    return NotedFigure(words("format.percent", figure=words.change(percent)), "")


def _judgement(words: Translator, page: Page) -> JudgementChart | None:
    if not (marks := [(mark.sound, mark.decisions) for mark in page.marks if mark.decisions]):
        return None
    shares = [sound / decisions for sound, decisions in marks]
    sound, decisions = map(sum, zip(*marks, strict=True))
    share = words.percent(sound / decisions, 0)
    summary = words("book.judgement.summary", share=share, count=len(marks))
    least = 0.5 if min(shares) >= 0.5 else 0.0
    return JudgementChart(
        share, summary, shares, {line: words.percent(line, 0) for line in (least, (least + 1) / 2, 1.0)}
    )


# The stickers


class Sticker(NamedTuple):
    feat: str
    name: str
    how: str
    is_earned: bool
    when: str  # or that it is still to earn


def sticker(words: Translator, feat: str, when: float | None = None) -> Sticker:
    day = words("book.unearned") if when is None else _day(words, when)
    return Sticker(
        feat, words(f"book.feat.{feat}.name"), words(f"book.feat.{feat}.how"), when is not None, day
    )


class Album(NamedTuple):
    """`next_feat` is explained until another is chosen."""

    title: str
    stickers: dict[str, Sticker]
    next_feat: str


def album(words: Translator, earned: Mapping[str, float]) -> Album:
    return Album(
        words("book.album", count=len(earned), all=len(FEATS)),
        {feat: sticker(words, feat, earned.get(feat)) for feat in FEATS},
        next((feat for feat in FEATS if feat not in earned), FEATS[0]),
    )
