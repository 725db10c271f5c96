"""What the player is told after an unexpected error."""

from game.storage.crash_log import log_error
from game.storage.saves.folder import saves_folder
from game.text.translator import Translator


def report_error(words: Translator, error: Exception) -> str:
    """Logs the error, and says where the log and the saves are."""
    log = log_error(error)
    return words(
        "crash.text" if log else "crash.no_log", saves=saves_folder(), log=log, error=repr(error)[:300]
    )
