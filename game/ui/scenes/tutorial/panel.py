"""The guide's card with the porter and what he says, and pointing things out on the table."""

from collections.abc import Hashable

from game.text.translator import Translator
from game.ui.art.guests import draw_porter
from game.ui.art.inks import BLUE, RED
from game.ui.art.shapes import draw_polygon, draw_rays
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.theme import Corner, Gap, Icon, Type
from game.ui.kit.ornament import draw_ring

_PORTRAITS = (124, 96, 72, 52)  # the tallest that leaves room for his words is used


def draw_card(frame: Frame, words: Translator, box: Box, said: str, progress: float, refused: bool) -> Box:
    """Returns the room at its foot, for a button or a task."""
    theme, inks = frame.theme, RED if refused else BLUE
    frame.cover(box)
    frame.panel(box.inflate(3, 3), theme.text, theme.ink, Corner.PAPER, 1.5)
    cut, size = Cutter(inset(box, Gap.TIGHT)), Type.SMALL
    if box.w > box.h:  # in a close-up he stands beside his words
        portrait = cut.left(min(130, cut.rest.h), Gap.MEDIUM)
        frame.panel(portrait, (inks.darkest, inks.dark), radius=1)
        draw_rays(frame, portrait, portrait.center, inks.main, 0.22, 20)
        draw_porter(frame, portrait)
        foot = (
            centred(cut.right(260).center, 250, 64)
            if box.w > 1000
            else inset(cut.bottom(56, 2), Gap.TIGHT, 2)
        )
        frame.text(said, inset(cut.rest, Gap.TIGHT, 0), Type.LEAD, theme.ink)
        return foot
    foot = inset(cut.bottom(4 * frame.least - 18 * (frame.least > Type.FINE), 2), Gap.TIGHT, 1)
    spare = cut.rest.h - frame.measure(said, cut.rest.w - Gap.MEDIUM, size)[1] - 12
    portrait = cut.top(next((height for height in _PORTRAITS if height <= spare), _PORTRAITS[-1]))
    frame.panel(portrait, (inks.darkest, inks.dark), radius=1)
    porter = portrait.move_to(w=min(110, portrait.h * 0.98))
    draw_rays(frame, portrait, (porter.centerx, porter.centery), inks.main, 0.22, 20)
    draw_porter(frame, porter)
    title = inset(
        Box(porter.right - 10, portrait.y, portrait.w - porter.w + 10, portrait.h - Gap.SMALL), Gap.SMALL, 2
    )
    frame.text(
        words("guide.refused" if refused else "guide.title"),
        title,
        Type.LARGE,
        theme.text,
        CENTRE,
        role="headline",
    )
    bar = cut.top(4, Gap.CLOSE)
    frame.rule(bar, theme.paper_dark)
    frame.rule(bar.move_to(w=bar.w * progress), RED.main)
    x, y = porter.right + Gap.MEDIUM, bar.bottom + 1
    draw_polygon(
        frame, [(x - 4, y), (x - 14, y - 16), (x + 14, y)], theme.text
    )  # makes the card a speech bubble
    frame.text(said, inset(cut.rest, Gap.CLOSE, 0), size, theme.ink, drop=0)
    return foot


def draw_task(frame: Frame, box: Box, text: str) -> None:
    frame.panel(box, frame.theme.guide_dark, radius=Corner.TAG, cut=True)
    frame.text(text, inset(box, Gap.SMALL, 2), Type.SMALL, align=CENTRE, bold=True)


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
    """Outline a part that is to be looked at, not clicked."""
    frame.panel(box.inflate(10, 10), None, frame.theme.highlight, 14, 4)


def _hides(frame: Frame, badge: Box) -> tuple[bool, int, int]:
    texts = sum(badge.colliderect(texts_drawn.box) for texts_drawn in frame.texts_drawn)
    controls = sum(badge.colliderect(control.box) for control in frame.controls)
    return not frame.whole.contains(badge), texts, controls
