"""Each game's table. This is the one place in the window that lists the games."""

from typing import Any

from game.files.records import Record
from game.match import Match
from game.ui.scenes.anchor.table import AnchorTable
from game.ui.scenes.royal.table import RoyalTable
from game.ui.scenes.table import Table
from game.ui.stack import Host

TABLES: dict[str, type[Table[Any]]] = {table.game: table for table in (RoyalTable, AnchorTable)}


def open_table(app: Host, record: Record) -> Table[Any]:
    table = TABLES[record.board.game](app, Match(record))
    app.stack.reset(table)
    return table
