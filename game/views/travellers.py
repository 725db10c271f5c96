"""What the choice of a traveller and of a tour says."""

from pathlib import Path
from typing import NamedTuple

from game.formats.reading.problems import Refused
from game.people.names import printable
from game.text.problems import cause, located
from game.text.translator import Translator

_MOST_FAULTS = 5


class FaultyTour(NamedTuple):
    """`file` is the one to mend, which may be a stop's board."""

    file: Path
    title: str
    fault: str
    tip: str


def faulty_tour(words: Translator, path: Path, refused: Refused) -> FaultyTour:
    first = refused.problems[0]
    file = Path(first.place.file)
    return FaultyTour(
        file,
        ": ".join(dict.fromkeys(printable(one.name) for one in (path, file))),
        words("workshop.problem", line=first.place.line, cause=cause(words, first)),
        "\n".join(located(words, problem) for problem in refused.problems[:_MOST_FAULTS]),
    )
