"""Scenes drawn unseen while the menu waits, so that their pictures are at hand when they open."""

import time
from collections.abc import Callable, Hashable, Iterator
from copy import copy
from dataclasses import dataclass

import pygame

from game.files.records import Record
from game.match import Match
from game.ui.art.palette import RGB, WHITE
from game.ui.boxes import Box, Point
from game.ui.canvas import GILDED, Canvas
from game.ui.page import Attention, Page
from game.ui.scenes.games import TABLES
from game.ui.scenes.pause import Pause
from game.ui.scenes.results import Results
from game.ui.scenes.setup import Setup
from game.ui.stack import Host
from game.ui.widgets.ornament import painting_hall, table_top

_SLICE = 0.004


class _Interrupted(Exception):
    pass


@dataclass
class _Progress:
    """Counted in strokes. Time runs only once an attempt is past where the last one stopped."""

    reached: int = 0
    strokes: int = 0
    deadline: float = 0.0


class _Unseen(Page):
    def __init__(self, canvas: Canvas, progress: _Progress) -> None:
        super().__init__(canvas.surface, canvas.sprites, Attention())
        self.scale, self.whole, self.frame = canvas.scale, canvas.whole, canvas.frame
        self.progress = progress

    def at(self, point: Point) -> tuple[int, int]:
        progress = self.progress
        progress.strokes += 1
        if progress.strokes <= progress.reached + 1:
            progress.deadline = time.perf_counter() + _SLICE
        elif time.perf_counter() > progress.deadline:
            progress.reached = progress.strokes - 1
            raise _Interrupted
        return super().at(point)

    def icon(self, name: str, centre: Point, size: float, colour: RGB | None = GILDED) -> None:
        if colour is GILDED:  # in two strokes, as a large one is slow
            super().icon(name, centre, size, WHITE)
        super().icon(name, centre, size, colour)

    def painted(self, box: Box, paint: Callable[[Canvas], object], opaque: bool = False) -> pygame.Surface:
        """Never interrupted, since half a picture cannot be kept."""
        whole = copy(self)
        whole.progress = _Progress(reached=10**9)
        return Canvas.painted(whole, box, paint, opaque)

    def cached(
        self, key: Hashable, box: Box, paint: Callable[[Canvas], object], opaque: bool = False
    ) -> None:
        """Only the parts are kept, as the real scene will put them together differently."""
        if not opaque:
            paint(self)


def rehearse(canvas: Canvas, draw: Callable[[Page], object]) -> Iterator[None]:
    """Draw until time is up, and begin again next time: what has been drawn once is quick."""
    progress = _Progress()
    while True:
        yield
        progress.strokes = 0
        try:
            draw(_Unseen(canvas, progress))
        except _Interrupted:
            continue
        return


def rehearsal(app: Host, canvas: Canvas) -> Iterator[None]:
    """In the order in which a player meets the scenes."""
    stand_in = copy(app)
    # The real set-up orders its board's chores, once it is known which game will be played.
    stand_in.prepare = lambda chore: None  # type: ignore[method-assign]
    yield from painting_hall(canvas)
    for game in TABLES:
        yield from _game(stand_in, canvas, game)


def _game(app: Host, canvas: Canvas, game: str) -> Iterator[None]:
    yield
    setup = Setup(app, game)
    yield from rehearse(canvas, setup.draw)
    match = Match(Record(setup.board, setup.roster.named(app.words), 0))
    table, pause = TABLES[game](app, match), Pause(app)
    yield from rehearse(canvas, table.draw)
    yield from rehearse(canvas, lambda page: pause.draw_inside(page, pause.inside(page)))
    yield
    table_top(canvas, pause.box(canvas))
    match.state.winners = (0,)
    yield from rehearse(canvas, Results(app, match, table.standings(), app.home).draw)
