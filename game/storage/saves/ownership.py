"""Which saves are this folder's own. Only those count for its stars and its guest book.

Each has a file in `own/`: empty, or with the numbers of the seats that count.
A folder without `own/` is from a release that did not tell, and all its saves are its own.
"""

from pathlib import Path

from game.storage.disk import write_folder, write_whole
from game.storage.home import home
from game.storage.saves.folder import owner_file_of, saved_games

NOBODY = frozenset[int]()


def own_seats_in(save: Path) -> frozenset[int] | None:
    """Return the seats of a save that are this folder's people, or None for all of them."""
    file = owner_file_of(save)
    try:
        return frozenset(map(int, file.read_text("ascii").split())) or None
    except FileNotFoundError:
        return NOBODY if file.parent.exists() else None
    except (OSError, ValueError):
        return None


def adopt_old_saves() -> None:
    """Mark the saves that a release wrote as this folder's own, before any save from elsewhere can be among
    them. Raises OSError.
    """
    if not (folder := home() / "own").exists():
        try:
            write_folder(folder, {owner_file_of(save).name: b"" for save in saved_games()})
        except OSError:
            if not folder.is_dir():  # or else another window was quicker
                raise


def set_own_seats(save: Path, seats: frozenset[int] | None) -> None:
    """Raises OSError."""
    adopt_old_saves()
    if seats != NOBODY:
        write_whole(owner_file_of(save), " ".join(map(str, sorted(seats or ()))).encode(), wait=False)
