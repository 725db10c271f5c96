"""Each game's table. This is the one place in the window that lists the games.

Tables and directors are loaded when first needed, so that the menu need not wait for them.
"""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from game.formats.records import Record
from game.play.match import Match
from game.ui.core.paint.colours import FELT, SEA
from game.ui.core.stack import AppContext
from game.ui.table.scene import TableScene

CLOTHS = {"casino_royal": FELT, "anchor_and_sun": SEA}
_CLASSES = {"casino_royal": "royal.table:RoyalTable", "anchor_and_sun": "anchor.table:AnchorTable"}


class _Tables(Mapping[str, type[TableScene[Any]]]):
    def __getitem__(self, game: str) -> type[TableScene[Any]]:
        table: type[TableScene[Any]] = resolve_name(f"{__package__}.{_CLASSES[game]}")
        return table

    def __iter__(self) -> Iterator[str]:
        return iter(_CLASSES)

    def __len__(self) -> int:
        return len(_CLASSES)


TABLES = _Tables()


def open_table(app: AppContext, record: Record, resumed: Path | None = None) -> TableScene[Any]:
    """Play on from where a record ends. It is saved anew, unless it is the `resumed` save."""
    from game.ui.table.controllers.live import LiveController

    return LiveController.begin(app, TABLES[record.board.game], record, resumed)


def open_replay(app: AppContext, match: Match) -> None:
    from game.ui.table.controllers.replay import ReplayController

    ReplayController(app, TABLES[match.record.board.game], match, partial(open_table, app)).seek(0)
