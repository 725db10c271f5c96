"""The stakes on one square. The more there are, the plainer each is drawn."""

from collections.abc import Sequence
from typing import NamedTuple

from game.text.translator import Translator
from game.ui.art.anchor import quay
from game.ui.art.guests import draw_seal
from game.ui.art.shapes import draw_glow
from game.ui.core.boxes import Box, Point, centred
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.theme import Type

STACK = 49
_MOST_STACKS, _MOST_TAGS = 4, 12
_STEPS = (1, 2, 5, 10)  # chips of the smallest kind, above which a stack grows


class Laid(NamedTuple):
    guest: int
    amount: int
    lit: bool = False


def height_of(amount: int, least: int) -> int:
    return 1 + sum(amount > step * least for step in _STEPS)


def _has_stacks(box: Box, count: int) -> bool:
    return count <= _MOST_STACKS and box.h > 2 * STACK


def _spots(box: Box, count: int) -> list[Point]:
    """Return the places of the tags, from the bottom right."""
    lifts: tuple[float, ...]
    if _has_stacks(box, count):
        lifts = (0.24,) if count <= 2 else (0.39, -0.08)
    else:
        lines = min(5, (count + 1) // 2)
        lifts = tuple(max(0.185, 20 / box.h) * ((lines - 1) / 2 - line) for line in range(lines))
    spots = [(side * 0.325, lift) for lift in lifts for side in (1, -1)] + [(0, 0.37), (0, -0.37)]
    return [(box.centerx + x * box.w, box.centery + y * box.h) for x, y in spots[:count]]


def draw_stacks(canvas: Canvas, words: Translator, box: Box, stakes: Sequence[Laid], least: int) -> None:
    hidden = len(stakes) - _MOST_TAGS + 1 if len(stakes) > _MOST_TAGS else 0
    spots = _spots(box, min(len(stakes), _MOST_TAGS))
    if stakes and stakes[0].lit:
        draw_glow(canvas, centred((spots[0][0], spots[0][1] - 12), 94, 84), canvas.theme.accent_light, 0.9)
    for laid, (x, y) in reversed(list(zip(stakes[: len(stakes) - hidden], spots, strict=False))):
        if _has_stacks(box, len(stakes)):
            width, most = (STACK, 5) if len(stakes) <= 2 else (STACK * 0.78, 3)
            chips = min(most, height_of(laid.amount, least))
            canvas.stand(quay.stack(laid.guest, chips, canvas.px(width)), (x + 2, y + 4))
        _draw_tag(canvas, words.rough(laid.amount), (x, y), max(52, box.w * 0.3), laid)
    if hidden:
        more = centred(spots[-1], 44, 19)
        canvas.panel(more, canvas.theme.ink, canvas.theme.text, 4, cut=True)
        canvas.text(f"+{hidden}", more, Type.SMALL, canvas.theme.text, CENTRE, bold=True)


def _draw_tag(canvas: Canvas, amount: str, centre: Point, widest: float, laid: Laid) -> None:
    theme = canvas.theme
    fill, ink = (theme.accent, theme.ink) if laid.lit else (theme.ink, theme.text)
    tag = centred(
        (centre[0] + 3, centre[1]), min(widest, canvas.width_of(amount, Type.SMALL, bold=True) + 22), 18.7
    )
    canvas.panel(tag, fill, ink, 4, cut=True)
    canvas.text(amount, Box(tag.x + 13, tag.y, tag.w - 16, tag.h), Type.SMALL, ink, CENTRE, bold=True)
    draw_seal(canvas, laid.guest, (tag.x + 2, tag.centery), 21)
