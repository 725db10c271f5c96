"""Why a file could not be written, in words."""

import os
from pathlib import Path

from game.text.translator import Translator


def explain(words: Translator, error: OSError) -> str:
    """For a file that stands where a folder belongs, the system says "File exists" and not which."""
    if isinstance(error, FileExistsError | NotADirectoryError | FileNotFoundError) and error.filename:
        path = Path(error.filename)
        if file := next(filter(os.path.isfile, (path, *path.parents)), None):
            return words("files.in_the_way", path=file)
    return error.strerror or str(error)
