"""What the list of saved games says of each, and what the menu says of the one that is waiting."""

from collections.abc import Iterable
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from game.analysis.standings import owed, prospects, standings
from game.play.match import Match
from game.rules.royal.steps.turn import RollOrAnnounce
from game.storage.saves.recovery import Opened, open_save
from game.text.phrases import local_date
from game.text.problems import cause
from game.text.translator import Translator

_MOST_WINNERS, _MOST_PLAYERS = 2, 6  # that are named


class Listed(NamedTuple):
    """A save that has been read. `played` is a timestamp."""

    opened: Opened
    match: Match | None
    played: float


def read_listed(path: Path) -> Listed:
    opened = open_save(path)
    try:
        played = path.stat().st_mtime
    except OSError:
        played = 0
    return Listed(opened, Match(opened.record) if opened.record else None, played)


def how_it_stands(words: Translator, match: Match) -> str:
    state = match.state
    if state.winners:
        key = "saves.won" if len(state.winners) <= _MOST_WINNERS else "story.moment.win"
        return words(key, winners=state.winners, count=len(state.winners))
    first, *others = standings(match, words)
    debt, cash = owed(state, first.seat), state.cash[first.seat]
    if debt > cash:
        return words("saves.owes", seat=first.seat, debt=debt, cash=cash)
    if any(other.place == 1 for other in others):
        return words("saves.level")
    return words("saves.leads", seat=first.seat, cash=cash, remark=first.remark)


class SaveView(NamedTuple):
    """`standing` says how the game stands, or that the file has a `problem`. `way_in` labels its button."""

    players: str
    about: str
    standing: str
    problem: str
    way_in: str


def save_view(words: Translator, listed: Listed) -> SaveView:
    opened, match, played = listed
    view = SaveView(words("saves.unreadable"), local_date(words, played), "", "", "")
    if match:
        record = match.record
        name = words.line(record.tour.city) if record.tour else words.board_name(record.board)
        view = view._replace(
            players=words.listing(words.names, "and", _MOST_PLAYERS),
            about=words("saves.about", board=name, date=view.about, count=len(match.history)),
            standing=how_it_stands(words, match),
            way_in=words("menu.continue" if match.state.question else "saves.results"),
        )
    if problem := opened.problem:
        kind = "newer" if opened.is_newer else "damaged" if match else "lost"
        view = view._replace(
            standing=words(f"saves.{kind}"),
            problem=words("workshop.problem", line=problem.place.line, cause=cause(words, problem)),
            way_in=words("saves.recover") if match else "",
        )
    return view


class Waiting(NamedTuple):
    """The game that Continue goes on with."""

    path: Path
    match: Match
    played: float


def first_waiting(saves: Iterable[Path]) -> Waiting | None:
    """Return the first save that is sound and whose game is not over."""
    for opened, match, played in map(read_listed, saves):
        if match and match.state.question and not opened.problem:
            return Waiting(opened.path, match, played)
    return None


class WaitingView(NamedTuple):
    when: str
    turn: str
    prospects: str


def waiting_view(words: Translator, waiting: Waiting, today: date) -> WaitingView:
    question, moment = waiting.match.state.question, datetime.fromtimestamp(waiting.played)
    assert question
    day = {0: "today", 1: "yesterday"}.get((today - moment.date()).days)
    return WaitingView(
        words(f"menu.{day}", time=f"{moment:%H:%M}") if day else local_date(words, waiting.played),
        words("menu.throw" if isinstance(question, RollOrAnnounce) else "menu.move", seat=question.seat),
        prospects(waiting.match, words),
    )
