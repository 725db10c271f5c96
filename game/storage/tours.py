"""The tours in the player's own folder. Stars follow a tour's `id`, which is written into its file."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game import progress
from game.formats.boards import board_text, new_id
from game.formats.packages import BOARD_ENDINGS, is_package
from game.formats.reading.problems import Refused
from game.formats.tours import Tour, load_tour
from game.formats.writing.rewriting import with_entries
from game.storage.disk import write_whole
from game.storage.home import home
from game.storage.library import boards_below
from game.storage.store import UnusableFile
from game.storage.tour_progress import ProgressStore, TourProgress


class TourFile(NamedTuple):
    """A file, with its tour or with what is wrong with it."""

    path: Path
    tour: Tour | None
    refused: Refused | None = None


def tours_folder() -> Path:
    return home() / "tours"


def tour_paths() -> list[Path]:
    """In the folder, and one folder down, where importing and unzipping leave them."""
    return boards_below(tours_folder())


def _file_name(path: Path) -> str:
    return path.relative_to(tours_folder()).as_posix()


def own_tours() -> list[TourFile]:
    """Return the player's tours, without the boards that lie beside them, for their stops to name."""
    files = [one for one in map(_read, progress.each(tour_paths())) if not _is_board(one)]
    tours = {one.path: one.tour for one in files if one.tour}
    with suppress(OSError, UnusableFile):  # the map tells of that, and no stars are kept meanwhile
        known = (store := ProgressStore()).read()
        if any(known.tour_files.get(tour.id) != _file_name(path) for path, tour in tours.items()):
            with store.changing() as known:
                _register(tours, known)
        for path, tour in tours.items():
            if tour.id:  # or else the file cannot be written, and its name has to do
                tours[path] = tour.keyed(known.tour_keys.get(tour.id, f"#{tour.id}"))
    return [one._replace(tour=tours.get(one.path)) for one in files]


def _read(path: Path) -> TourFile:
    try:
        return TourFile(path, load_tour(path))
    except Refused as refused:
        return TourFile(path, None, refused)


def _is_board(one: TourFile) -> bool:
    return bool(one.refused and one.refused.problems[0].cause == "board_not_tour")


def _register(tours: dict[Path, Tour], known: TourProgress) -> None:
    """Give each an id of its own. Of a tour and its copy, the file that has kept its name keeps the id."""
    taken, new = {""}, list[Tour]()
    for path in sorted(tours, key=lambda path: known.tour_files.get(tours[path].id) != _file_name(path)):
        tour = tours[path]
        if tour.id in taken:
            tour = tours[path] = _with_new_id(path, tour)
        if tour.id:
            new += [] if tour.id in known.tour_files else [tour]
            taken.add(tour.id)
            known.tour_files[tour.id] = _file_name(path)
    _hand_out_old_stars(new, known)


def _with_new_id(path: Path, tour: Tour) -> Tour:
    if is_package(path):
        return replace(tour, id="")
    try:
        write_whole(path.resolve(), with_entries(board_text(path), {"id": (fresh := new_id())}).encode())
    except (OSError, Refused):
        return replace(tour, id="")
    return replace(tour, id=fresh)


def _hand_out_old_stars(tours: list[Tour], known: TourProgress) -> None:
    """Stars that are kept under a file's name go to the tour that has most of their stops."""
    played = defaultdict[str, set[str]](set)
    for traveller in known.travellers.values():
        for key, _, stop in (entry.partition("/") for entry in (traveller.tour, *traveller.stops)):
            if key.lower().endswith(BOARD_ENDINGS):
                played[key].update(filter(None, [stop]))
    fits = [
        (len(stops & {stop.key for stop in tour.stops}), key == tour.key, key, tour.id)
        for key, stops in played.items()
        for tour in tours
    ]
    for shared, has_its_name, key, tour_id in sorted(fits, reverse=True):
        fits_at_all = shared or (has_its_name and not played[key])
        if fits_at_all and tour_id not in known.tour_keys and key not in known.tour_keys.values():
            known.tour_keys[tour_id] = key
