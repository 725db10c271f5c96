"""Playing a move's events one animation at a time, and the position that is shown meanwhile."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, TypeVar

from game.play.match import Match
from game.rules.model import Event, State
from game.text.sentences import is_told, tell
from game.text.translator import Translator
from game.ui.art.guests import Mood
from game.ui.core.stack import Scene

S = TypeVar("S", bound=State)

Animate = Callable[[Event], Iterator[Scene]]
"""Yields the animations of an event, and calls `Playback.show` at the moment when it becomes true."""


class Playback(Generic[S]):
    """`shown` trails the match event by event, so that cash never changes before the ball has dropped."""

    def __init__(self, match: Match, on_show: Callable[[Event], object]) -> None:
        self._on_show = on_show
        self.shown: S = match.state.clone()  # type: ignore[assignment]
        self.events = match.events  # all that has been shown
        self.log = list(filter(is_told, self.events))
        self.answered: Any = None  # the question whose answer is being played
        self.hurried = False  # the player has skipped: no more motion until the next question
        self.in_flight: dict[object, int] = {}  # by party: money that its total does not show yet
        self.moods: dict[int, Mood] = {}  # of the guests who are reacting, by seat
        self.remark: Callable[[], str] | None = None  # replaces the caption; worded when drawn
        self._queue: Iterator[Scene] = iter(())

    def start(self, events: Iterable[Event], animate: Animate, otherwise: Scene | None = None) -> None:
        """`otherwise` is played if none of the events has an animation."""
        self._queue = _animations(events, animate, otherwise)

    def next_animation(self) -> Scene | None:
        return next(self._queue, None)

    def show(self, event: Event) -> None:
        event.advance(self.shown)
        self.events.append(event)
        if is_told(event):
            self.log.append(event)
        self._on_show(event)

    def cash(self, seat: int) -> int:
        return self.shown.cash[seat] - self.in_flight.get(seat, 0)

    def latest(self, words: Translator) -> str:
        """The log's last line."""
        return tell(words, self.log[-1]) if self.log else ""

    def caption(self, words: Translator) -> str:
        """What is going on, while nobody is being asked."""
        return self.remark() if self.remark else self.latest(words)


def _animations(events: Iterable[Event], animate: Animate, otherwise: Scene | None) -> Iterator[Scene]:
    for event in events:
        for animation in animate(event):
            otherwise = None
            yield animation
    if otherwise:
        yield otherwise
