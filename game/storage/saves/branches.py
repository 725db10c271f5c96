"""The games that going back has left behind. In `branches/` they share their pictures.

A picture's bytes lie once in `branches/pictures/`, and the text has their digest in their place.
"""

import os
import re
from base64 import b64decode, b64encode
from contextlib import AbstractContextManager, suppress
from hashlib import blake2b
from pathlib import Path

from game.formats.pictures.reading import CLEAR
from game.storage.disk import locked, remove, write_whole
from game.storage.home import home
from game.storage.saves.folder import InUse, SaveLock, backup_of, branches_folder, left_mark_of, saves_folder

_HELD = re.compile(rb";base64,((?:[A-Za-z0-9+/]{4}){256,}+(?:[A-Za-z0-9+/]{2,3}==?)?+)(?![\w+/=])")
_SHARED = re.compile(rb";shared,([0-9a-f]{32})")


def leave_behind(save: Path) -> None:
    """Mark a save that has just been closed as left, and move it to `branches/`.

    One without photos stays, as does one that cannot be moved.
    """
    with suppress(OSError):
        write_whole(left_mark_of(save), b"", wait=False)
    with suppress(OSError, InUse), SaveLock(save), _pictures_lock():
        status, data = save.stat(), save.read_bytes()
        if backup_of(save).read_bytes() == data and (short := _HELD.sub(_share, data)) != data:
            write_whole(branch := branches_folder() / save.name, short)
            os.utime(branch, ns=(status.st_atime_ns, status.st_mtime_ns))
            write_whole(backup_of(save), short)
            remove(save)


def is_left_behind(save: Path) -> bool:
    """It stays so until somebody opens it again."""
    return save.parent == branches_folder() or left_mark_of(save).exists()


def bring_back(branch: Path) -> Path:
    """Move a save back to `saves/`, with its pictures. The caller holds its lock. Raises OSError."""
    save = saves_folder() / branch.name
    if not save.exists():
        write_whole(save, with_pictures(branch.read_bytes()))
    with suppress(FileNotFoundError):
        write_whole(backup_of(save), with_pictures(backup_of(save).read_bytes()))
    remove(branch)
    forget_unused_pictures()
    return save


def with_pictures(data: bytes) -> bytes:
    """A branch's text as that of a save. A picture that is lost is left clear, and the game opens."""

    def held(found: re.Match[bytes]) -> bytes:
        with suppress(OSError):
            if _digest(picture := (_pictures() / found[1].decode()).read_bytes()) == found[1]:
                return b";base64," + b64encode(picture)
        return b";base64," + b64encode(CLEAR)

    return _SHARED.sub(held, data)


def forget_unused_pictures() -> None:
    if not _pictures().exists():
        return
    with suppress(OSError), _pictures_lock():
        branches = [*branches_folder().glob("*.yaml"), *home().glob("removed/*/*/*.yaml")]
        used = {digest.decode() for path in branches for digest in _SHARED.findall(path.read_bytes())}
        for picture in _pictures().iterdir():
            if picture.name not in used:
                remove(picture)


def _share(found: re.Match[bytes]) -> bytes:
    digest = _digest(picture := b64decode(found[1]))
    file = _pictures() / digest.decode()
    if not file.exists() or file.read_bytes() != picture:
        write_whole(file, picture)
    return b";shared," + digest


def _digest(picture: bytes) -> bytes:
    return blake2b(picture, digest_size=16).hexdigest().encode()


def _pictures() -> Path:
    return branches_folder() / "pictures"


def _pictures_lock() -> AbstractContextManager[None]:
    return locked(home() / "locks" / "pictures.lock")
