"""A stop's ticket: its host, its twist, its goals, and the place for a button."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Vector2

from game.ui.art.drawings import draw_art
from game.ui.art.guests import Mood, draw_awning, draw_bust
from game.ui.art.inks import RED, Inks
from game.ui.art.props import disc, shape
from game.ui.art.shapes import draw_rays, draw_shapes
from game.ui.art.tilting import tilted
from game.ui.art.travel.city_stickers import City, draw_star
from game.ui.core.boxes import Box, Cutter, Point, centred, inset
from game.ui.core.canvas import CENTRE, RIGHT, Canvas
from game.ui.core.frame import Frame
from game.ui.core.theme import Gap, Height, Type
from game.views.tour import TicketView

_WIDTH, _HEIGHT, _MOST_GROWTH = 373.3, 266.7, 72
_STUB, _BAND, _COLUMN = 60, 26.7, 222
_TWIST, _GOALS = 36, 66  # their heights before the ticket grows
_TILT = 2
_SIZE = 14


def draw_host(canvas: Canvas, box: Box, guest: int, inks: Inks, mood: Mood = "calm") -> None:
    canvas.panel(box, (inks.dark, inks.light), radius=0.5)
    draw_rays(canvas, box, (box.centerx, box.y + box.h * 0.64), inks.palest, 0.25, 22)
    draw_awning(canvas, guest, box, box.w / 7)
    draw_bust(canvas, guest, mood, box.midbottom, min(box.w * 0.955, box.h / 1.12))


def draw_goal_list(
    canvas: Canvas, box: Box, goals: Sequence[str], stars: Sequence[bool], size: float
) -> None:
    """Draw goals with their stars, on paper. Each gets a share of the box by its length."""
    theme, cut, width = canvas.theme, Cutter(box), box.w - size * 1.62
    needs = [canvas.measure(goal, width, size)[1] for goal in goals]
    for goal, earned, need in zip(goals, stars, needs, strict=True):
        row = Cutter(cut.top(box.h * need / sum(needs)))
        star = centred(row.left(size * 1.24, size * 0.38).center, size * 1.3, size * 1.3)
        draw_star(canvas, star.center, star.w, earned, RED.dark if earned else theme.field)
        canvas.text(goal, row.rest, size, theme.ink)


@dataclass(frozen=True)
class StopTicket:
    """It holds all that is printed on it, so that it is its own picture's key."""

    view: TicketView
    city: City
    host: int

    def _needs(self, canvas: Canvas) -> tuple[float, float]:
        """Return the heights of the twist and of the goals."""
        twist = max(_TWIST, canvas.measure(self.view.twist, _COLUMN - 4, _SIZE)[1] + 1)
        goals = max(_GOALS, sum(canvas.measure(goal, _COLUMN - 26, _SIZE)[1] + 3 for goal in self.view.goals))
        squeeze = min(1.0, (_TWIST + _GOALS + _MOST_GROWTH) / (twist + goals))
        return twist * squeeze, goals * squeeze

    def box(self, canvas: Canvas, corner: Point) -> Box:
        """Return its box, from the bottom right corner. It grows upwards with its words."""
        return Box(0, 0, _WIDTH, _HEIGHT - _TWIST - _GOALS + sum(self._needs(canvas))).move_to(
            bottomright=corner
        )

    def is_clipped(self, canvas: Canvas) -> bool:
        return not canvas.fits(self.view.twist, Box(0, 0, _COLUMN, self._needs(canvas)[0]), _SIZE)

    def draw(self, frame: Frame, box: Box, draw_button: Callable[[Frame, Box], object]) -> None:
        paint = partial(self._paint, box=box, twist=self._needs(frame)[0])
        frame.image(frame.pictures.get(self, lambda: tilted(frame, box, _TILT, paint, 6.7)), box.center)
        place = Vector2(61, box.h / 2 - 31).rotate(-_TILT) + box.center
        plate = centred((place.x, place.y), 213, 37.3)
        picture = tilted(frame, plate.inflate(Gap.LARGE, Gap.LARGE), _TILT, lambda on: draw_button(on, plate))
        frame.image(picture, plate.center)

    def _paint(self, canvas: Canvas, box: Box, twist: float) -> None:
        theme, cut, darkest = canvas.theme, Cutter(box), self.city.inks.darkest
        _paint_blank(canvas, box)
        band = Cutter(inset(cut.top(_BAND), Gap.MEDIUM, 0).move(0, 2))
        used = canvas.text(
            self.view.number.upper(), band.rest, Type.FINE, align=RIGHT, role="sign", spacing=0.15
        )
        band.right(used.w + Gap.CLOSE)
        canvas.text(self.view.origin.upper(), band.rest, Type.FINE, role="sign", spacing=0.15)
        stub = cut.bottom(_STUB)
        canvas.text(self.view.rivals, Box(stub.x + 18, stub.y + 13, 118, Height.LINE), Type.NOTE)
        canvas.text(self.view.length, Box(stub.x + 18, stub.y + 30, 118, Height.LINE), Type.NOTE, theme.muted)
        cut = Cutter(inset(cut.rest, Gap.MEDIUM))
        portrait = Cutter(cut.left(120, Gap.MEDIUM))
        plaque = portrait.bottom(24)
        draw_host(canvas, portrait.rest, self.host, self.city.inks)
        canvas.rule(plaque, darkest)
        canvas.text(self.view.host, inset(plaque, 2, 0), Type.SMALL, align=CENTRE, bold=True)
        head = Cutter(cut.top(35))
        draw_art(canvas, "tour/stamp", centred((head.right(48).centerx + 1, head.rest.y + 21), 48, 48))
        canvas.text(
            self.city.name.upper(), head.rest.move(-1, 1), Type.TITLE, darkest, role="sign", spacing=0.06
        )
        canvas.text(self.view.twist_title.upper(), cut.top(15).move(0, 1), Type.FINE, RED.dark, role="sign")
        canvas.text(self.view.twist, cut.top(twist, Gap.TIGHT), _SIZE, theme.ink, drop=0)
        canvas.rule(cut.top(0.8, Gap.TIGHT), theme.paper_dark)
        draw_goal_list(canvas, cut.rest.move_to(h=cut.rest.h + 2), self.view.goals, self.view.stars, _SIZE)


def _paint_blank(canvas: Canvas, box: Box) -> None:
    theme, width, height = canvas.theme, round(box.w, 1), round(box.h, 1)
    fold, right = height - _STUB, width - 3.3
    paper = f"M0 0H{width}V{fold - 8}a8 8 0 0 0 0 16V{height}H0V{fold + 8}a8 8 0 0 0 0-16Z"
    stub = f"M11.3 {fold}H{right - 8}q0 10.7 8 11.3V{height - 3.3}H3.3V{fold + 11.3}q8-.6 8-11.3Z"
    band = f"M0 0H{width}V{_BAND}H0ZM0 {_BAND + 1.3}H{width}v1H0Z"
    holes = "".join(disc(x, fold, 1.7, theme.text) for x in range(16, int(width) - 10, 8))
    draw_shapes(
        canvas, box, shape(paper, theme.text) + shape(band, RED.dark) + shape(stub, theme.panel) + holes
    )
