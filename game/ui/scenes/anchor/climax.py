"""The close-up of a player who is out of money, or of those who have won."""

from collections.abc import Sequence
from typing import Any

from game.ui.art.actors import Actor, Furniture, Stance
from game.ui.art.celebration.confetti import draw_confetti, draw_firework
from game.ui.art.shouts import GOLDEN, SILVER, draw_shout
from game.ui.core.boxes import Box, columns
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.easing import phase, popped
from game.ui.core.frame import Frame
from game.ui.core.theme import Type
from game.ui.scenes.anchor.shot import RoundShot
from game.ui.table.scene import TableScene
from game.ui.table.shot import ShotMotion

_MOST_BUSTS = 5
_SHOUT, _STAGE, _CAPTION = Box(140, 76, 1000, 120), Box(40, 210, 1200, 320), Box(60, 548, 1160, 62)
_FIREWORKS = ((150, 170), (1130, 170))


class Climax(RoundShot):
    table_top = 530

    def __init__(self, table: TableScene[Any], seats: Sequence[int], is_glad: bool) -> None:
        super().__init__(table)
        self.seats, self.is_glad = seats[:_MOST_BUSTS], is_glad

    def cast(self) -> list[Actor]:
        zoom = min(1.5, 4 / len(self.seats))
        return [
            Actor(
                seat,
                "cheer" if self.is_glad else "shock",
                Stance(place.centerx, self.table_top - 84 * zoom, zoom),
            )
            for seat, place in zip(self.seats, columns(_STAGE, len(self.seats)), strict=True)
        ]

    def furniture(self, canvas: Canvas) -> Furniture:
        return super().furniture(canvas)._replace(bears_arms=False)

    def draw_at_rest(self, frame: Frame) -> None:
        if self.is_glad:
            for spot in _FIREWORKS:
                draw_firework(frame, frame.spot(spot), phase(self.t, 0, 0.7))
            draw_confetti(frame, frame.place(_STAGE), 50, self.t)
        grown, inks = popped(phase(self.t, 0, 0.2)), GOLDEN if self.is_glad else SILVER
        shout = self.words("moment.win" if self.is_glad else "moment.out")
        draw_shout(frame, shout, frame.place(_SHOUT), 110, inks, degrees=2, grown=(grown, grown))
        frame.label(self.table.playback.latest, frame.place(_CAPTION), Type.HEADLINE, align=CENTRE)


class ClimaxCall(ShotMotion):
    def __init__(self, shot: Climax) -> None:
        super().__init__(
            shot, 2.4 if shot.is_glad else 0.8, 0.8, [(0.0, "victory" if shot.is_glad else "ruin")]
        )
