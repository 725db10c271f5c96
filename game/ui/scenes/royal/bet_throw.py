"""What the roulette spin, the card draw and the die of a bet have in common."""

from game.rules.royal.events import BetThrown
from game.ui.core.boxes import Box
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.easing import phase
from game.ui.core.frame import Frame
from game.ui.core.theme import Height, Type
from game.ui.scenes.royal.stage.gaming_room import GamingRoom
from game.ui.table.animations.base import StageAnimation

_SUSPENSE = 0.4  # seconds between the prop coming to rest and the verdict


class BetThrow(StageAnimation):
    seconds: float
    sounds: tuple[tuple[float, str], ...]

    def __init__(self, room: GamingRoom, event: BetThrown) -> None:
        self._moving = self.seconds / (self.seconds + _SUSPENSE)
        cues = [(t * self._moving, sound) for t, sound in self.sounds]
        super().__init__(
            room.table,
            self.seconds + _SUSPENSE,
            1.0,
            [*cues, (1, "win" if event.won else "loss")],
            (room.wager.seat, room.wager.rival),
        )
        self.room, self.event = room, event
        room.bet, room.prop, room.thrown = event.bet, self.draw_prop, None

    def progress(self, t: float) -> None:
        if t == 1:
            self.room.thrown = self.event
            wager, moods = self.room.wager, self.table.playback.moods
            moods[wager.seat] = "win" if self.event.won else "lose"
            if wager.rival is not None:
                moods[wager.rival] = "lose" if self.event.won else "win"

    def draw_stage(self, frame: Frame, box: Box) -> None:
        self.room.draw_throw(frame, box, phase(self.t, 0, self._moving))
        if self.t < 1 and self.table.controller.panel != "bar":
            frame.text(
                self.words("bet.skip"),
                Box(box.x, box.y + 330, box.w, Height.LINE),
                Type.NOTE,
                frame.theme.muted,
                CENTRE,
            )

    def draw_prop(self, canvas: Canvas, box: Box, t: float) -> None:
        raise NotImplementedError
