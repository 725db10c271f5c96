"""What a guide is made of."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.rules.model import Move
from game.text.translator import Translator
from game.ui.core.boxes import Box
from game.ui.core.canvas import Canvas

SEATS = {"ada": 0, "ben": 1, "cleo": 2}
LEARNER = 0


@dataclass(frozen=True)
class Lesson:
    """A text in the catalogue. It goes with the learner's next decision, unless it comes `before` a move:
    then the game waits there until it has been read."""

    key: str
    facts: Mapping[str, int] = field(default_factory=dict)
    before: str = ""
    shows: Callable[[Any, Canvas], Box] | None = None  # the part of the table that it speaks of


class Cue(NamedTuple):
    """The control to use next, and the sentence that says so."""

    key: Hashable
    text: str


def press(words: Translator, key: Hashable, label: str) -> Cue:
    return Cue(key, words("guide.do.press", button=label))


@dataclass(frozen=True)
class Tutorial:
    """`cue` leads to a move from whatever the learner has set so far, so that nobody can get lost."""

    lessons: Sequence[Lesson]
    cue: Callable[[Any, Move], Cue]
    same: Callable[[Move, Move], bool] = lambda one, other: one == other
