"""Making a package."""

import io
import stat
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game.formats.boards import load_board
from game.formats.bundles.bundle import gather


def pack(board: Path) -> bytes:
    """The same board gives the same bytes: no date is kept. Raises `Refused` for a board with a mistake."""
    load_board(board)
    bundle, package = gather(board, shrink=True), io.BytesIO()
    with ZipFile(package, "w") as archive:
        for name, data in bundle.files.items():
            entry = ZipInfo(f"{PurePosixPath(bundle.name).stem}/{name}")
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    return package.getvalue()
