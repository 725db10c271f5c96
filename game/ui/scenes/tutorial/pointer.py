"""Pointing things out on the table."""

from collections.abc import Hashable

from game.ui.core.boxes import Box, centred
from game.ui.core.frame import Frame
from game.ui.core.theme import Gap, Icon
from game.ui.kit.ornament import draw_ring

_BADGE = 24


def point_at(key: Hashable, frame: Frame) -> None:
    """Ring a control, and let Enter press it."""
    theme = frame.theme
    control = frame.find(key)
    if control is None:
        return
    frame.make_main(control)
    ring = control.box.inflate(Gap.MEDIUM, Gap.MEDIUM)
    draw_ring(frame, control.box)
    # The arrow marks it for eyes that miss the colour, from a side on which it hides no words.
    reach = _BADGE / 2 - 2
    sides = {
        "right": centred((ring.left - reach, ring.centery), _BADGE, _BADGE),
        "down": centred((ring.centerx, ring.top - reach), _BADGE, _BADGE),
        "up": centred((ring.centerx, ring.bottom + reach), _BADGE, _BADGE),
        "left": centred((ring.right + reach, ring.centery), _BADGE, _BADGE),
    }
    arrow = min(sides, key=lambda side: _hides(frame, sides[side]))
    frame.panel(sides[arrow], theme.guide, theme.ink, _BADGE / 2, 2)
    frame.icon(arrow, sides[arrow].center, Icon.SMALL, theme.ink)


def outline(box: Box, frame: Frame) -> None:
    """For a part that is to be looked at, not clicked."""
    frame.panel(box.inflate(10, 10), None, frame.theme.highlight, 14, 4)


def _hides(frame: Frame, badge: Box) -> tuple[bool, int, int]:
    texts = sum(badge.colliderect(texts_drawn.box) for texts_drawn in frame.texts_drawn)
    controls = sum(badge.colliderect(control.box) for control in frame.controls)
    return not frame.whole.contains(badge), texts, controls
