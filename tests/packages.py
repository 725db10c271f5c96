"""Boards with pictures, and zip files of them."""

import io
import zipfile

from PIL import Image

TOWN = """\
# Our town
extends: classic
name: Town  # as on the sign
look: {cover: market.png}
"""


def png(colour="red"):
    file = io.BytesIO()
    Image.new("RGB", (8, 8), colour).save(file, "PNG")
    return file.getvalue()


def written(folder, files):
    """Returns the first file."""
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder / next(iter(files))


def town(folder, text=TOWN):
    return written(folder, {"town.yaml": text, "market.png": png()})


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def unzipped(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def files_below(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
