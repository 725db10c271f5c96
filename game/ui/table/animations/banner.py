"""Big moments and announcements, which take the stage."""

from typing import Any

from game.ui.art.celebration.confetti import draw_confetti, draw_firework
from game.ui.art.guests import draw_bust
from game.ui.art.porter import draw_niche
from game.ui.art.shapes import draw_glow, draw_sunburst
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.easing import phase, smooth
from game.ui.core.frame import Frame
from game.ui.core.theme import Gap, Type
from game.ui.kit.ornament import draw_ribbon, framed_panel
from game.ui.table.animations.base import Animation, StageAnimation
from game.ui.table.scene import TableScene
from game.ui.table.stage import draw_headline
from game.views.table import Occasion


class Banner(StageAnimation):
    def __init__(self, table: TableScene[Any], occasion: Occasion) -> None:
        super().__init__(
            table, 2.4 if occasion.is_glad else 0.8, 0.8, [(0.0, "victory" if occasion.is_glad else "ruin")]
        )
        self.occasion = occasion

    def draw_stage(self, frame: Frame, box: Box) -> None:
        theme, occasion = frame.theme, self.occasion
        arrived = smooth(phase(self.t, 0, 0.25 / max(self.motion, 0.25)))
        ribbon = Box(
            box.x + 26, box.bottom - (100 if self.table.controller.panel == "bar" else 76), box.w - 52, 50
        )
        if occasion.is_glad:
            draw_glow(frame, centred(box.center, box.w + Gap.WIDE, box.h), theme.ground, 1)
            draw_sunburst(frame, (box.centerx, ribbon.y - 96), 186, theme.accent_light, arrived)
            for side in (-1, 1):
                draw_firework(
                    frame, (box.centerx + side * 165, box.y + 176), phase(self.t, 0.1 * side + 0.1, 0.7)
                )
            draw_confetti(frame, inset(box, Gap.MARGIN, 80), 40, self.t)
        foot = box.centerx - 60 * (1 - arrived), ribbon.y + 1
        draw_bust(
            frame, self.table.guest(occasion.seat), "win" if occasion.is_glad else "lose", foot, 190, arrived
        )
        headline = self.words(f"moment.{occasion.name}", seat=occasion.seat)
        draw_headline(frame, headline, Box(box.x + Gap.SMALL, box.y + 18, box.w - Gap.LARGE, 60))
        frame.text(self.table.playback.latest, draw_ribbon(frame, ribbon), Type.BODY, theme.text, CENTRE)


_SECONDS = 3.5


class PorterCall(Animation):
    """It stays for its time at any speed, as everybody must know. Its texts are keys in the catalogue."""

    def __init__(self, table: TableScene[Any], headline: str, text: str) -> None:
        super().__init__(table, 0, cues=[(1, "call")])
        self.hold, self.headline, self.text = _SECONDS, headline, text

    def draw(self, frame: Frame) -> None:
        panel = inset(self.table.stage_box(frame), Gap.CLOSE, Gap.MEDIUM)
        frame.cover(panel)
        framed_panel(frame, panel)
        cut = Cutter(inset(panel, Gap.WIDE, Gap.MEDIUM))
        draw_headline(frame, self.words(self.headline), cut.top(60, Gap.TIGHT))
        frame.text(
            self.words(self.text), cut.bottom(6 * frame.least, Gap.CLOSE), 1.4 * frame.least, align=CENTRE
        )
        draw_niche(frame, centred(cut.rest.center, cut.rest.h * 0.95, cut.rest.h))
