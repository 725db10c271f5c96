"""The player's own folder."""

import os
from pathlib import Path


def home() -> Path:
    """The folder for saves, settings, the log and the player's boards. It may not exist yet."""
    if chosen := os.environ.get("CASINO_ROYAL_HOME"):
        return Path(chosen).absolute()
    import platformdirs  # here, so that the log can still tell that it is missing

    return platformdirs.user_data_path("casino-royal", appauthor=False, roaming=True)
