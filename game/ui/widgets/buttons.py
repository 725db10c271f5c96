"""Buttons, and rows of them to choose from."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.ui.core.boxes import Box, Cutter, columns, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Action, Control, Frame, Tip
from game.ui.core.paint.colours import (
    mix,
)


@dataclass(frozen=True)
class Button:
    """`refusal` disables it, and says why. `main` is the one obvious button; `chosen` a selected option."""

    key: Hashable
    label: str
    action: Action
    icon: str = ""
    note: str = ""
    tip: str = ""
    refusal: str = ""
    main: bool = False
    chosen: bool = False
    steady: bool = False

    def draw(self, frame: Frame, box: Box, size: float = 17) -> None:
        theme = frame.theme
        said = self.refusal or self.tip
        tip = (lambda: Tip("", said)) if said else None
        lit = frame.add(
            Control(self.key, box, None if self.refusal else self.action, tip, self.main, self.steady)
        )
        light = self.main or self.chosen
        if frame.focus.pressed == self.key:
            box = box.move(0, 1.5)
        elif not self.refusal:
            frame.panel(box.move(0, 2.5), (*theme.shadow, 80), radius=9)
        if self.refusal:
            frame.panel(box, theme.disabled, mix(theme.disabled, theme.muted, 0.2), 9)
        elif self.chosen:
            frame.panel(
                box,
                (theme.highlight, theme.text) if lit else (theme.text, theme.paper_dark),
                theme.highlight,
                9,
            )
        elif self.main:
            frame.panel(
                box,
                (mix(theme.accent_light, theme.highlight, 0.5), theme.accent)
                if lit
                else (theme.accent_light, mix(theme.accent, theme.accent_dark, 0.3)),
                theme.accent_light,
                9,
            )
        else:
            frame.panel(
                box,
                (mix(theme.well, theme.accent, 0.3), mix(theme.well, theme.accent, 0.14))
                if lit
                else (mix(theme.well, theme.highlight, 0.07), theme.well),
                theme.accent_light if lit else mix(theme.accent, theme.well, 0.3),
                9,
            )
        ink = mix(theme.disabled, theme.muted, 0.68) if self.refusal else theme.ink if light else theme.text
        cut = Cutter(inset(box, min(10, box.w / 14), 3))
        if not self.label:
            frame.icon(self.icon, box.center, min(box.w, box.h) * 0.52, ink)
            return
        if self.note:
            frame.text(
                self.note,
                cut.bottom(cut.rest.h * 0.42),
                13,
                theme.ink if light else theme.muted,
                CENTRE,
                drop=0.1,
            )
        if self.icon:
            cut.left(size * 1.7)
        used = frame.text(self.label, cut.rest, size, ink, CENTRE, bold=True)
        if self.icon:
            frame.icon(self.icon, (used.x - size * 1.05, used.centery), size * 1.25, ink)


def button_row(frame: Frame, box: Box, buttons: Sequence[Button], size: float = 17, gap: float = 12) -> None:
    """From the left, each as wide as its label needs, and narrower if the row is full."""
    widths = [
        max(190 if one.main else 110, frame.measure(one.label, 600, size, True)[0] + (76 if one.icon else 44))
        for one in buttons
    ]
    squeeze = min(1.0, (box.w - gap * (len(buttons) - 1)) / max(1, sum(widths)))
    cut = Cutter(box)
    for one, width in zip(buttons, widths, strict=True):
        one.draw(frame, cut.left(width * squeeze, gap), size)


class Options:
    """Equal buttons side by side. Where there are more than `most`, arrows turn the page."""

    def __init__(self, key: str, most: int) -> None:
        self.key = key
        self.most = most
        self.page: int | None = None

    def draw(
        self, frame: Frame, box: Box, buttons: Sequence[Button], size: float = 17, gap: float = 8
    ) -> None:
        if len(buttons) > self.most:
            each = self.most - 1
            chosen = next((index for index, one in enumerate(buttons) if one.chosen), 0)
            page = chosen // each if self.page is None else self.page
            cut = Cutter(box)
            for step, side, arrow in ((-1, cut.left, "left"), (1, cut.right, "right")):
                Button((self.key, arrow), "", partial(self._turn_to, page + step), arrow).draw(
                    frame, side(30, gap)
                )
            first = page % -(-len(buttons) // each) * each
            box, buttons = cut.rest, buttons[first : first + each]
        for one, cell in zip(buttons, columns(box, len(buttons), gap), strict=True):
            one.draw(frame, cell, size)

    def _turn_to(self, page: int) -> None:
        self.page = page


def choice(key: str, labels: dict[Any, str], chosen: Hashable, choose: Callable[..., object]) -> list[Button]:
    return [
        Button((key, value), label, partial(choose, value), chosen=value == chosen)
        for value, label in labels.items()
    ]
