"""Where Tab and the arrow keys lead."""

from collections.abc import Sequence

import pygame

from game.ui.core.frame import Control

ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}


def next_in_order(controls: Sequence[Control], current: Control, step: int) -> Control:
    return controls[(controls.index(current) + step) % len(controls)]


def next_field(controls: Sequence[Control], current: Control, step: int) -> Control | None:
    """The text field after or before `current`. It does not wrap round, which would overwrite the first."""
    fields = [control for control in controls if control.typing]
    place = fields.index(current) + step
    return fields[place] if 0 <= place < len(fields) else None


def next_towards(controls: Sequence[Control], current: Control, direction: tuple[int, int]) -> Control:
    """The nearest control that way; being in line counts for more than being close."""

    def offset(control: Control) -> tuple[float, float]:
        x, y = control.box.centerx - current.box.centerx, control.box.centery - current.box.centery
        return x * direction[0] + y * direction[1], abs(x * direction[1] + y * direction[0])

    ahead = [control for control in controls if offset(control)[0] > 4]
    return min(ahead, key=lambda control: offset(control)[0] + 3 * offset(control)[1], default=current)
