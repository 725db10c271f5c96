"""Where on the computer a player looks for a file."""

import os
import string
import sys
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple


class FolderEntry(NamedTuple):
    path: Path
    is_folder: bool


def usual_places() -> dict[str, Path]:
    """Return the usual folders that exist, by their keys in the catalogue."""
    import platformdirs

    places = {
        "home": Path.home(),
        "desktop": platformdirs.user_desktop_path(),
        "documents": platformdirs.user_documents_path(),
        "pictures": platformdirs.user_pictures_path(),
        "downloads": platformdirs.user_downloads_path(),
    }
    return {key: path for key, path in places.items() if key == "home" or is_folder(path)}


def drives() -> list[Path]:
    if sys.platform == "win32":
        return [path for letter in string.ascii_uppercase if is_folder(path := Path(f"{letter}:/"))]
    found, user = [Path("/")], Path.home().name
    for folder in ("/Volumes", f"/media/{user}", f"/run/media/{user}", "/media", "/mnt"):
        with suppress(OSError):
            found += sorted(filter(os.path.ismount, Path(folder).iterdir()))
    return found


def is_folder(path: Path) -> bool:
    """False for one that may not be looked at, too."""
    try:
        return path.is_dir()
    except (OSError, ValueError):
        return False


def entries_of(folder: Path, endings: Collection[str]) -> list[FolderEntry]:
    """List a folder: its folders, then its files with one of `endings`, without hidden ones.

    Raises OSError.
    """
    with os.scandir(folder) as entries:  # it knows a folder without asking the disk again
        found = [(one.name, os.path.isdir(one) if one.is_symlink() else one.is_dir()) for one in entries]  # noqa: PTH112
    shown = (
        FolderEntry(folder / name, is_dir)
        for name, is_dir in found
        if not name.startswith(".") and (is_dir or name.lower().endswith(tuple(endings)))
    )
    return sorted(shown, key=lambda one: (not one.is_folder, one.path.name.casefold()))
