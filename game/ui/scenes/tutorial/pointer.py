"""Pointing things out on the table."""

from collections.abc import Hashable

from game.ui.core.boxes import Box, centred
from game.ui.core.frame import Page
from game.ui.core.paint.colours import INK, WHITE

BLUE = (84, 214, 255)
_BADGE = 30


def point_at(key: Hashable, page: Page) -> None:
    """Ring a control, and let Enter press it."""
    control = page.find(key)
    if control is None:
        return
    page.controls[:] = [one._replace(main=one is control) for one in page.controls]
    ring = control.box.inflate(12, 12)
    page.panel(ring.inflate(4, 4), None, INK, 16, 8)
    page.panel(ring, None, BLUE, 14, 4)
    # The arrow marks it for eyes that miss the colour, from a side on which it hides no words.
    reach = _BADGE / 2 - 2
    sides = {
        "right": centred((ring.left - reach, ring.centery), _BADGE, _BADGE),
        "down": centred((ring.centerx, ring.top - reach), _BADGE, _BADGE),
        "up": centred((ring.centerx, ring.bottom + reach), _BADGE, _BADGE),
        "left": centred((ring.right + reach, ring.centery), _BADGE, _BADGE),
    }
    arrow = min(sides, key=lambda side: _hides(page, sides[side]))
    page.panel(sides[arrow], BLUE, INK, _BADGE / 2, 2)
    page.icon(arrow, sides[arrow].center, 18, INK)


def outline(box: Box, page: Page) -> None:
    """For a part that is to be looked at, not clicked."""
    page.panel(box.inflate(10, 10), None, WHITE, 14, 4)


def _hides(page: Page, badge: Box) -> tuple[bool, int, int]:
    texts = sum(badge.colliderect(written.box) for written in page.written)
    controls = sum(badge.colliderect(control.box) for control in page.controls)
    return not page.whole.contains(badge), texts, controls
