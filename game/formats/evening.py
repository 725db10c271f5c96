"""What the table has agreed beside the rules, as a record says it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from game.formats.reading.nodes import Node
from game.formats.reading.reader import Reader
from game.rules.anchor.moves import Stakes
from game.rules.model import Move, Word, read_table_move

_MOST = 10**9


@dataclass(frozen=True)
class Evening:
    """The window turns it into the table's moves. Replaying a record needs only those."""

    minutes: int | None = None  # of play, after which the last round is called
    seconds: int = 0  # played so far
    last_round: int | None = None  # as `play.rounds` counts them
    waiting: tuple[Move, ...] = ()  # for the end of the turn
    held: Mapping[int, Stakes] = field(default_factory=dict)  # by seat: laid out of turn, and not yet due


def read_evening(reader: Reader, node: Node) -> Evening:
    def move(at: Node) -> Move:
        text = reader.line(at)
        if (found := Word.STOP if text.lower() == Word.STOP else read_table_move(text)) is None:
            raise reader.fault(at, "unknown_word", text=text, known=["stop", "leave 1", "join 1"])
        return found

    entries = reader.entries(node, [field.name for field in fields(Evening)])
    waiting = reader.items(reader.limit(entries.pop("waiting"))) if "waiting" in entries else []
    held = _read_held(reader, entries.pop("held")) if "held" in entries else {}
    counts = {key: reader.whole(at, int(key != "seconds"), _MOST) for key, at in entries.items()}
    return Evening(**counts, waiting=tuple(reader.each(waiting, move)), held=held)


def _read_held(reader: Reader, node: Node) -> dict[int, Stakes]:
    seats = reader.entries(node)
    return {
        reader.whole(seats.keys_at[seat], 1, _MOST) - 1: tuple(
            (square, reader.whole(at, 1, _MOST**2)) for square, at in reader.entries(stakes).items()
        )
        for seat, stakes in seats.items()
    }


def evening_data(evening: Evening) -> dict[str, Any]:
    held = {seat + 1: dict(stakes) for seat, stakes in evening.held.items()}
    given = vars(evening) | {"waiting": list(map(str, evening.waiting)), "held": held}
    return {key: value for key, value in given.items() if value}
