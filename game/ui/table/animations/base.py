"""An animation: some motion, and then a hold on its result."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from game.text.translator import Translator
from game.ui.core.frame import Frame
from game.ui.core.stack import Scene
from game.ui.table.scene import TableScene
from game.ui.table.stage import StageScene

PACE = {"relaxed": 1.45, "normal": 1.0, "fast": 0.5, "instant": 0.0}
_GLANCE = 0.7


class SoundCue(NamedTuple):
    t: float
    sound: str
    pan: float = 0  # from -1 on the left to 1 on the right
    pitch: float = 0  # in semitones


Cues = Iterable[SoundCue | tuple[float, str]]


class Animation(Scene):
    """`t` runs from 0 to 1 through the motion. `cues` are the sounds, each at its `t`.

    It may show the `result_of` some seats' throw. A person among them sees that at any speed. It has the
    speed of those seats, or of those that it is `paced_for`, or of whoever has moved.
    """

    opaque = False

    def __init__(
        self,
        table: TableScene[Any],
        motion: float,
        hold: float = 0.0,
        cues: Cues = (),
        result_of: Sequence[int | None] = (),
        paced_for: Sequence[int | None] = (),
    ) -> None:
        Scene.__init__(self, table.app)
        self.table = table
        self.animation_seed = len(table.playback.log)
        settings = table.app.settings
        mover = table.playback.answered
        pace = PACE[
            table.speed_for(result_of or paced_for or table.concerned(mover.seat))
            if mover
            else settings.speed
        ]
        if settings.reduced_motion:
            motion, hold = 0, max(hold, min(motion, _GLANCE))
        self.motion = 0 if table.playback.hurried else motion * pace
        self.hold = min(hold * pace, _GLANCE) if table.playback.hurried else hold * pace
        self.hold = max(self.hold, _GLANCE if table.has_person(result_of) else 0)
        self.elapsed = 0.0
        self._cues = sorted(SoundCue(*cue) for cue in cues if self.motion or cue[0] >= 1)
        self._at_rest = False

    @property
    def words(self) -> Translator:
        return self.table.words

    @property
    def t(self) -> float:
        return min(1.0, self.elapsed / self.motion) if self.motion else 1.0

    def update(self, seconds: float) -> bool:
        self.elapsed += seconds
        while self._cues and self._cues[0][0] <= self.t:
            self.app.sounds.play(*self._cues.pop(0)[1:])
        self.progress(self.t)
        changed = self.table.pass_time(seconds)
        moved, self._at_rest = not self._at_rest, self.t == 1
        if self.elapsed >= self.motion + self.hold:
            self.close()
        return moved or changed

    def progress(self, t: float) -> None:
        """Keep the table in step with the motion."""

    def skip(self) -> bool:
        """Jump to the result, or past it if it is showing."""
        self.table.playback.hurried = True
        if self.t < 1:
            self.app.sounds.stop()
            self._cues = [cue for cue in self._cues if cue[0] >= 1]
            self.elapsed = self.motion
        else:
            self.elapsed = self.motion + self.hold
        return True

    def escape(self) -> None:
        self.table.escape()

    def draw(self, frame: Frame) -> None:
        """The table below shows it all, unless there is more to draw over it."""


class Delay(Animation):
    """Time to read the last line of the log."""

    def __init__(
        self,
        table: TableScene[Any],
        hold: float,
        sound: str = "",
        at_least: float = 0,
        result_of: Sequence[int] = (),
    ) -> None:
        super().__init__(
            table, 0, 0 if table.playback.hurried else hold, [(1, sound)] if sound else [], result_of
        )
        self.hold = max(self.hold, at_least)


class StageAnimation(Animation, StageScene):
    """An animation that has the stage to itself."""

    opaque = True

    def draw(self, frame: Frame) -> None:
        StageScene.draw(self, frame)
