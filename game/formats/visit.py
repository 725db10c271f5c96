"""What a record keeps of the stop that it is played at, so that it needs no tour's file."""

import datetime
from dataclasses import dataclass, fields
from typing import Any

from game.bots.characters import CHARACTERS
from game.formats.goals import goal_data, read_goals
from game.formats.options import text_data
from game.formats.pictures import read_picture
from game.formats.reading.nodes import Node
from game.formats.reading.reader import Reader
from game.rules.declaring import Text
from game.rules.goals import Goal
from game.rules.model import Board

GUESTS = tuple(CHARACTERS)  # by token


@dataclass(frozen=True)
class TourVisit:
    """One attempt at a stop: a record's `tour`."""

    tour: str  # the keys of the tour and of the stop
    stop: str
    city: Text
    picture: str
    colour: str
    host: int  # a guest's token
    goals: tuple[Goal, ...]
    won: Text  # the host's closing words, with the first star and without it
    lost: Text
    attempt: str  # the same however often the game is reloaded or gone back in
    date: datetime.date | None = None  # of Today's table
    helped: bool = False  # by a hint, or by going back


def read_visit(reader: Reader, node: Node, board: Board) -> TourVisit:
    entries = reader.entries(node, [field.name for field in fields(TourVisit)])
    return TourVisit(
        tour=reader.line(entries["tour"]),
        stop=reader.line(entries["stop"]),
        city=reader.text(entries["city"]),
        picture=read_picture(reader, entries["picture"]),
        colour=reader.colour(entries["colour"]),
        host=GUESTS.index(reader.choice(entries["host"], GUESTS)),
        goals=read_goals(reader, entries["goals"], board),
        won=reader.text(entries["won"]),
        lost=reader.text(entries["lost"]),
        attempt=reader.line(entries["attempt"]),
        date=_date(reader, entries["date"]) if "date" in entries else None,
        helped="helped" in entries and reader.flag(entries["helped"]),
    )


def _date(reader: Reader, node: Node) -> datetime.date:
    text = reader.line(node)
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise reader.fault(node, "not_a_date", text=text) from None


def visit_data(visit: TourVisit) -> dict[str, Any]:
    data = vars(visit) | {
        "city": text_data(visit.city),
        "host": GUESTS[visit.host],
        "goals": list(map(goal_data, visit.goals)),
        "won": text_data(visit.won),
        "lost": text_data(visit.lost),
        "date": visit.date and visit.date.isoformat(),
    }
    return {key: value for key, value in data.items() if value}
