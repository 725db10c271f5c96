"""Each game's table. This is the one place in the window that lists the games.

The directors bring the computer players and the story with them, which the menu need not wait for.
"""

from functools import partial
from pathlib import Path
from typing import Any

from game.files.records import Record
from game.match import Match
from game.ui.scenes.anchor.table import AnchorTable
from game.ui.scenes.royal.table import RoyalTable
from game.ui.scenes.table import Table
from game.ui.stack import Host

TABLES: dict[str, type[Table[Any]]] = {table.game: table for table in (RoyalTable, AnchorTable)}


def open_table(app: Host, record: Record, resumed: Path | None = None) -> Table[Any]:
    """Play on from where a record ends. It is saved anew, unless it is the `resumed` save."""
    from game.ui.scenes.director import LiveDirector

    return LiveDirector.begin(app, TABLES[record.board.game], record, resumed)


def open_replay(app: Host, match: Match) -> None:
    from game.ui.scenes.replay import ReplayDirector

    ReplayDirector(app, TABLES[match.record.board.game], match, partial(open_table, app)).seek(0)
