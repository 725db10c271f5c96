"""Big moments and announcements, which take the stage."""

from collections.abc import Callable
from random import Random
from typing import Any

import pygame

from game.ui.art.chips import CHIP_COLOURS, chip
from game.ui.art.drawings import art
from game.ui.art.guests import draw_bust
from game.ui.art.porter import draw_niche
from game.ui.art.shapes import draw_glow, draw_sunburst
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.easing import arc, phase, smooth
from game.ui.core.frame import Frame
from game.ui.core.theme import Corner, Gap, Type
from game.ui.kit.ornament import draw_ribbon, framed_panel
from game.ui.table.animations.base import StageAnimation
from game.ui.table.scene import TableScene
from game.ui.table.stage import draw_headline
from game.views.table import Occasion

_MOST_CHIPS = 44
_FIREWORK = 170


class Banner(StageAnimation):
    def __init__(
        self,
        table: TableScene[Any],
        occasion: Occasion,
        emblem: Callable[[Canvas, Box], object] | None = None,
    ) -> None:
        grandeur = max(0.0, occasion.grandeur)
        sound = (
            "loss"
            if occasion.grandeur < 0
            else "victory"
            if occasion.name == "win"
            else "call"
            if grandeur > 0.3
            else "win-small"
        )
        super().__init__(table, 0.8 + 1.6 * grandeur, 0.8, [(0.0, sound)])
        self.occasion, self.emblem = occasion, emblem  # which is drawn beside the guest
        self._due = table.playback.in_flight

    @property
    def _counted(self) -> float:
        return smooth(phase(self.t, 0, 0.6))

    def progress(self, t: float) -> None:
        waiting = 1 - self._counted
        self.table.playback.in_flight = {party: int(due * waiting) for party, due in self._due.items()}

    def leave(self) -> None:
        self.table.playback.in_flight = {}

    def draw_stage(self, frame: Frame, box: Box) -> None:
        theme, words, occasion = frame.theme, self.words, self.occasion
        glad, arrived = occasion.grandeur >= 0, smooth(phase(self.t, 0, 0.25 / max(self.motion, 0.25)))
        ribbon = Box(
            box.x + 26, box.bottom - (100 if self.table.controller.panel == "bar" else 76), box.w - 52, 50
        )
        middle = box.centerx, ribbon.y - 96
        if glad:
            draw_glow(frame, centred(box.center, box.w + Gap.WIDE, box.h), theme.ground, 1)
            draw_sunburst(frame, middle, 130 + 56 * round(occasion.grandeur), theme.accent_light, arrived)
            self._draw_fireworks(frame, box)
            self._draw_chips(frame, middle)
        else:
            frame.panel(
                Box(box.x + 26, box.y + 84, box.w - 52, ribbon.y - box.y - 82),
                (*theme.ground, 215),
                theme.edge,
                Corner.DIALOG,
                cut=True,
            )
        aside, width = (100 if self.emblem else 0), 150 + 10 * round(4 * abs(occasion.grandeur))
        foot = middle[0] - aside - 60 * (1 - arrived), ribbon.y + 1
        draw_bust(frame, self.table.guest(occasion.seat), "win" if glad else "lose", foot, width, arrived)
        if self.emblem:
            self.emblem(frame, centred((middle[0] + 110 + 60 * (1 - arrived), middle[1]), 200, 170))
        draw_headline(
            frame,
            words(f"moment.{occasion.name}", seat=occasion.seat),
            Box(box.x + Gap.SMALL, box.y + 18, box.w - Gap.LARGE, 60),
        )
        inside = draw_ribbon(frame, ribbon)
        if occasion.amount:
            counted = occasion.amount - int(occasion.amount * (1 - self._counted))
            size = 26 + 12 * occasion.grandeur
            frame.text(
                words.money(counted), inside, size, theme.accent_light, CENTRE, bold=True, keep=self.t >= 0.6
            )
        else:
            frame.text(self.table.playback.latest, inside, Type.BODY, theme.text, CENTRE)

    def _draw_fireworks(self, canvas: Canvas, box: Box) -> None:
        size = (canvas.px(_FIREWORK),) * 2
        for index in range(round(8 * self.occasion.grandeur) - 3):
            picture = canvas.pictures.get(("firework", size), lambda: art("celebration/firework-gold", size))
            share = phase(self.t, 0.1 * index, 0.1 * index + 0.5)
            spot = box.centerx + (-1) ** index * (165 - 22 * index), box.y + 176 + 30 * (index % 3 - 1)
            if share:
                grown = (
                    pygame.transform.scale_by(picture, 1 - 0.8 * (1 - share) ** 3) if share < 1 else picture
                )
                canvas.image(grown, spot, 1 - 0.55 * phase(share, 0.6, 1))

    def _draw_chips(self, canvas: Canvas, origin: tuple[float, float]) -> None:
        """A fountain, wider and fuller for a grander occasion."""
        grandeur, rng = self.occasion.grandeur, Random(self.animation_seed)
        for index in range(round(_MOST_CHIPS * grandeur)):
            start, reach, rise = rng.uniform(0, 0.5), rng.uniform(-1, 1), rng.uniform(60, 170)
            if 0 < (share := phase(self.t, start, start + 0.5)) < 1:
                x, y = reach * (150 + 190 * grandeur) * share, rise * arc(share) - 60 * share
                picture = chip(index % len(CHIP_COLOURS), canvas.px(28))
                canvas.image(picture, (origin[0] + x, origin[1] + 50 - y), 1 - phase(share, 0.8, 1))


_SECONDS = 3.5


class PorterCall(StageAnimation):
    """It stays for its time at any speed, as everybody must know. Its texts are keys in the catalogue."""

    def __init__(self, table: TableScene[Any], headline: str, text: str) -> None:
        super().__init__(table, 0, cues=[(1, "call")])
        self.hold, self.headline, self.text = _SECONDS, headline, text

    def draw_stage(self, frame: Frame, box: Box) -> None:
        panel = inset(box, Gap.CLOSE, Gap.MEDIUM)
        frame.cover(panel)
        framed_panel(frame, panel)
        cut = Cutter(inset(panel, Gap.WIDE, Gap.MEDIUM))
        draw_headline(frame, self.words(self.headline), cut.top(60, Gap.TIGHT))
        frame.text(self.words(self.text), cut.bottom(70, Gap.CLOSE), Type.BODY, align=CENTRE)
        draw_niche(frame, centred(cut.rest.center, 170, cut.rest.h))
