"""Where things are: what the game ships, and the player's own folder."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout and the packaged app keep it beside it.
_DATA = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
SHIPPED_BOARDS = _DATA / "boards"


def home() -> Path:
    """The folder for saves, settings, the log and the player's boards. It may not exist yet."""
    if chosen := os.environ.get("CASINO_ROYAL_HOME"):
        return Path(chosen).absolute()
    import platformdirs

    return platformdirs.user_data_path("casino-royal", appauthor=False, roaming=True)
