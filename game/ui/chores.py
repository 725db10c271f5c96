"""Work that is done in the time left over between frames."""

import time
from collections.abc import Callable, Hashable, Iterator

from game.ui.canvas import Canvas
from game.ui.memory import collect_if_due
from game.ui.scenes.table import Table
from game.ui.stack import Chore, Host
from game.ui.understudy import understudying


class Chores:
    """`scratch` gives a canvas with the window's scale and sprites, whose drawing goes nowhere."""

    def __init__(self, app: Host, scratch: Callable[[], Canvas]) -> None:
        self._app, self._scratch = app, scratch
        self._ordered: list[Chore] = []
        self._work: list[Iterator[None]] = []
        self._understudy: Iterator[None] | None = None
        self._rehearsed_at = -1
        self._studied: Hashable = None

    def restart(self) -> None:
        """After a resize, when all pictures are gone."""
        self._work = [chore(self._scratch()) for chore in self._ordered]
        self._understudy, self._rehearsed_at, self._studied = None, -1, None

    def forget(self) -> None:
        self._ordered = []
        self.restart()

    def order(self, chore: Chore) -> None:
        """The newest chores are remembered, to be done again after a resize."""
        self._ordered = [*self._ordered[-1:], chore]
        self._work.insert(0, chore(self._scratch()))  # the newest is needed soonest

    def __bool__(self) -> bool:
        return bool(self._work or self._understudy) or self._rehearsed_at != self._app.stack.changes

    def do(self, deadline: float) -> None:
        if time.perf_counter() >= deadline:
            return
        self._look_ahead()
        collect_if_due()
        while self and time.perf_counter() < deadline:
            try:
                next(self._understudy or self._work[0])
            except StopIteration:
                if self._understudy:
                    self._understudy = None
                else:
                    del self._work[0]

    def _look_ahead(self) -> None:
        app, stack = self._app, self._app.stack
        if self._rehearsed_at == stack.changes:
            return
        from game.ui.rehearsal import rehearsal  # it loads scenes that the first frame need not wait for

        self._rehearsed_at = stack.changes
        self._work.insert(0, rehearsal(app, stack.top, self._scratch()))
        table = stack.scenes[0]
        if not isinstance(table, Table):
            self._studied = self._understudy = None
            app.screen.drop_draft()
        elif self._studied != (point := (id(table), len(table.match.history), table.question is None)):
            self._studied, self._understudy = point, understudying(app, table, self._scratch())
