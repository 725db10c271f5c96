"""Records and boards for tests, read as the public surface reads them: from a file."""

from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from game.api import load_record


def record_from(text):
    with TemporaryDirectory() as folder:
        path = Path(folder, "game.yaml")
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_record(path)


def record_of(**keys):
    return record_from(yaml.dump(keys, Dumper=yaml.CSafeDumper, sort_keys=False))
