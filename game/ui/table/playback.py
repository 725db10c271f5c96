"""Playing a move's events one animation at a time."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any, TypeVar

from game.play.match import Match
from game.rules.model import Event, State
from game.text.translator import Translator
from game.ui.art.guests import Mood
from game.ui.core.stack import Scene
from game.views.table import ShownGame

S = TypeVar("S", bound=State)
Animate = Callable[[Event], Iterator[Scene]]
"""Yields the animations of an event, and calls `Playback.show` at the moment when it becomes true."""


class Playback(ShownGame[S]):
    def __init__(
        self, match: Match, words: Callable[[], Translator], on_show: Callable[[Event], object]
    ) -> None:
        super().__init__(match, words)
        self._on_show = on_show
        self.answered: Any = None  # the question whose answer is being played
        self.hurried = False  # the player has skipped: no more motion until the next question
        self.moods: dict[int, Mood] = {}  # of the guests who are reacting, by seat
        self.coming: list[Event] = []  # of this move, after the one that is being played
        self._queue: Iterator[Scene] = iter(())

    def start(
        self, events: Iterable[Event], animate: Animate, otherwise: Scene | None, then: Iterator[Scene]
    ) -> None:
        """`otherwise` is played if no event has an animation, and `then` leads to the next question."""
        self.coming = list(events)
        self._queue = chain(self._animations(animate, otherwise), then)

    def _animations(self, animate: Animate, otherwise: Scene | None) -> Iterator[Scene]:
        while self.coming:
            for animation in animate(self.coming.pop(0)):
                otherwise = None
                yield animation
        if otherwise:
            yield otherwise

    def react(self, glad: Iterable[object], sorry: Iterable[object]) -> None:
        """Let these parties' faces show it, if they are players."""
        self.moods |= {seat: "win" for seat in glad if isinstance(seat, int)}
        self.moods |= {seat: "lose" for seat in sorry if isinstance(seat, int)}

    def next_animation(self) -> Scene | None:
        return next(self._queue, None)

    def show(self, event: Event) -> None:
        super().show(event)
        self._on_show(event)
