"""The tours in the player's own folder."""

from pathlib import Path
from typing import NamedTuple

from game.formats.packages import BOARD_ENDINGS
from game.formats.reading.problems import Refused
from game.formats.tours import Tour, load_tour
from game.storage.home import home
from game.storage.library import boards_in


class TourFile(NamedTuple):
    """A file, with its tour or with what is wrong with it."""

    path: Path
    tour: Tour | None
    refused: Refused | None = None


def tours_folder() -> Path:
    return home() / "tours"


def own_tours() -> list[TourFile]:
    """Without the boards that lie beside them, for their stops to name."""
    paths = (path for path in boards_in(tours_folder()) if path.name.lower().endswith(BOARD_ENDINGS))
    return [one for one in map(_read, paths) if not _is_board(one)]


def _read(path: Path) -> TourFile:
    try:
        return TourFile(path, load_tour(path))
    except Refused as refused:
        return TourFile(path, None, refused)


def _is_board(one: TourFile) -> bool:
    return bool(one.refused and one.refused.problems[0].cause == "board_not_tour")
