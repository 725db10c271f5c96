"""Writing a file so that it is never found half-written."""

import errno
import glob
import os
import re
import shutil
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from game import clock

# Windows will not replace or remove a file that is open, and a virus scanner opens every new one.
_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.16) if sys.platform == "win32" else ()
_LONGEST_WRITE = 5  # seconds
_DRAFT = re.compile(r"\..+\.[0-9]+\.tmp")


def write_whole(path: Path, data: bytes, wait: bool = True) -> None:
    """Write a file atomically.

    After a kill the file holds all of the old or all of the new; with `wait`, after a power cut too.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        if wait:
            flush_to_disk(draft)
        _patiently(lambda: draft.replace(path))
    finally:
        remove(draft)


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """A new folder, which appears with all its files or not at all."""
    draft = folder.with_name(f".{folder.name}.{os.getpid()}.tmp")
    try:
        draft.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(data)
        _patiently(lambda: draft.rename(folder))
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def remove(path: Path) -> None:
    with suppress(FileNotFoundError, NotADirectoryError):
        _patiently(path.unlink)


def _patiently(change: Callable[[], object]) -> None:
    for pause in _PAUSES:
        with suppress(PermissionError):
            change()
            return
        time.sleep(pause)
    change()


def remove_drafts(path: Path) -> None:
    """What kills during `write_whole` have left. Only for the one process that may write to `path`."""
    for draft in path.parent.glob(f".{glob.escape(path.name)}.*.tmp"):
        draft.unlink(missing_ok=True)


def clear_old_drafts(folder: Path) -> None:
    """Delete the drafts in `folder` that nobody is writing any more."""
    with suppress(OSError):
        for draft in folder.glob(".*.tmp"):
            if _DRAFT.fullmatch(draft.name) and clock.now() - draft.stat().st_mtime > _LONGEST_WRITE:
                shutil.rmtree(draft) if draft.is_dir() else draft.unlink()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """The system's lock, which ends with the process. Raises OSError, also after a long wait."""
    from filelock import FileLock  # here, so that the start does not wait for it

    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path, timeout=_LONGEST_WRITE):
        yield


def flush_to_disk(path: Path) -> None:
    """A file's content, or a folder's list of files where the system can do that."""
    if path.is_dir():
        with suppress(OSError):
            _flush(path, os.O_RDONLY)
    else:
        _flush(path, os.O_RDWR)


def _flush(path: Path, mode: int) -> None:
    handle = os.open(path, mode)
    try:
        os.fsync(handle)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # some shared folders have no way to flush
            raise
    finally:
        os.close(handle)
