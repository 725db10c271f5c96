"""Writing a file so that it is never found half-written."""

import os
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """After a kill or a power cut the file holds all of the old or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
