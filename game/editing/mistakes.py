"""Where in the editor a problem belongs."""

from typing import NamedTuple

from game.editing.part import BoardPart
from game.editing.track import EditedTrack
from game.formats.reading.problems import Problem


class Mistake(NamedTuple):
    problem: Problem
    section: str  # the board's top-level key
    entry: str  # of that section, if it has named ones
    fields: tuple[int, ...]


def mistakes_in(board: BoardPart, problems: list[Problem] | None = None) -> list[Mistake]:
    """Place these problems, or by default those that keep the board from being played."""
    found, fields = [], EditedTrack(board).fields
    for problem in board.document.problems if problems is None else problems:
        steps = board.document.place_of(problem)
        numbers = tuple(
            number
            for number, field in enumerate(fields)
            if any(steps[: len(own.steps)] == own.steps for own in (field.part, field.details))
        )
        section, entry, *_ = *steps, "", ""
        found.append(Mistake(problem, str(section), str(entry), numbers))
    return found
