"""The game that Continue goes on with."""

from pathlib import Path
from typing import NamedTuple

from game.play.match import Match
from game.storage.saves.recovery import open_save
from game.ui.art.own_pictures import decode_small


class Waiting(NamedTuple):
    path: Path
    match: Match
    played: float


def first_waiting(saves: list[Path]) -> Waiting | None:
    found = next(filter(None, map(_waiting_in, saves)), None)
    if found:
        decode_small(found.match.record.board)
    return found


def _waiting_in(path: Path) -> Waiting | None:
    """None for a game that is over or a save that is damaged: the list of saved games has those."""
    opened = open_save(path)
    if opened.problem or opened.record is None:
        return None
    match = Match(opened.record)
    try:
        return Waiting(path, match, path.stat().st_mtime) if match.state.question else None
    except OSError:
        return None
