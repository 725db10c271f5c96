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
from game.ui.core.stack import Host
from game.ui.table.scene import Table

CLOTHS = {"casino_royal": FELT, "anchor_and_sun": SEA}
_CLASSES = {"casino_royal": "royal.table:RoyalTable", "anchor_and_sun": "anchor.table:AnchorTable"}


class _Tables(Mapping[str, type[Table[Any]]]):
    def __getitem__(self, game: str) -> type[Table[Any]]:
        table: type[Table[Any]] = resolve_name(f"{__package__}.{_CLASSES[game]}")
        return table

    def __iter__(self) -> Iterator[str]:
        return iter(_CLASSES)

    def __len__(self) -> int:
        return len(_CLASSES)


TABLES = _Tables()


def open_table(app: Host, record: Record, resumed: Path | None = None) -> Table[Any]:
    """Play on from where a record ends. It is saved anew, unless it is the `resumed` save."""
    from game.ui.table.controllers.live import LiveDirector

    return LiveDirector.begin(app, TABLES[record.board.game], record, resumed)


def open_replay(app: Host, match: Match) -> None:
    from game.ui.table.controllers.replay import ReplayDirector

    ReplayDirector(app, TABLES[match.record.board.game], match, partial(open_table, app)).seek(0)
