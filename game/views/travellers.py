"""What the choice of a traveller and of a tour says."""

from pathlib import Path
from typing import NamedTuple

from game.formats.reading.problems import Refused
from game.formats.tours import Tour
from game.people.names import printable
from game.storage.tour_progress import GOALS, Traveller
from game.text.problems import cause, located
from game.text.translator import Translator

_MOST_FAULTS = 5


def stars_line(words: Translator, traveller: Traveller, tour: Tour) -> str:
    return words("tour.stars", count=traveller.stars_on(tour), most=GOALS * len(tour.stops))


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
