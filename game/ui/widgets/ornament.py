"""Grounds, borders and headings that every scene shares."""

from game.ui.art.felt import felt, lacquer
from game.ui.art.props import drawing, radial
from game.ui.core.boxes import Box, Point, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.paint.colours import RGB, mix
from game.ui.core.paint.panels import blit_outline
from game.ui.core.paint.svg import paint


def draw_ground(canvas: Canvas) -> None:
    size = canvas.area(canvas.whole).size
    canvas.put(canvas.pictures.get("ground", lambda: lacquer(size, canvas.theme.ground)), (0, 0))


def draw_cloth_in(canvas: Canvas, box: Box, radius: float, colour: RGB) -> None:
    size = canvas.area(box).size
    canvas.plate(canvas.pictures.get(("cloth", size, colour), lambda: felt(size, colour)), box, radius)


def table_top(canvas: Canvas, box: Box, cloth: RGB | None = None) -> None:
    """Felt in a brass rim."""
    theme = canvas.theme
    cloth = cloth or theme.cloth
    draw_cloth_in(canvas, box, 16, cloth)
    border(canvas, box, theme.accent, 16, 2)
    border(canvas, inset(box, 7), mix(theme.accent_dark, cloth, 0.4), 11, 1)


def border(canvas: Canvas, box: Box, colour: RGB, radius: float, line: float) -> None:
    """A large outline, put together from the corners of a small one: its inside costs nothing."""
    small = Box(0, 0, 2 * radius + 6, 2 * radius + 6)
    ring = canvas.kept(
        ("ring", colour, radius, line), small, lambda on: on.panel(small, None, colour, radius, line)
    )
    canvas.command(
        box, blit_outline, ring, tuple(canvas.area(box)), colour, canvas.px(radius) + 1, canvas.px(line)
    )


def well(canvas: Canvas, box: Box) -> None:
    """A darker tray let into the felt."""
    theme = canvas.theme
    canvas.panel(box, (*theme.well, 190), (*theme.accent_dark, 150), 12)


def heading(canvas: Canvas, text: str, box: Box, size: float = 28) -> None:
    used = canvas.text(text, inset(box, 40, 0), size, canvas.theme.accent, CENTRE, bold=True, role="headline")
    wings(canvas, box, used.w)


def wings(canvas: Canvas, box: Box, gap: float) -> None:
    """Two tapering brass lines on each side of something `gap` wide."""
    theme = canvas.theme
    length = min(170.0, (box.w - gap) / 2 - 34)
    for side in (-1, 1) if length > 20 else ():
        start = box.centerx + side * (gap / 2 + 30)
        for drop, share in ((-3, 1.0), (2, 0.62)):
            line = Box(start if side > 0 else start - length * share, box.centery + drop, length * share, 1)
            canvas.rule(line, theme.accent if drop < 0 else theme.accent_dark)
        canvas.icon("diamonds", (start - side * 10, box.centery), 11, theme.accent_light)


def hall(canvas: Canvas) -> Box:
    """The ground of a scene that is not a board. Returns the room on it."""
    draw_ground(canvas)
    table_top(canvas, inset(canvas.content, 14))
    return inset(canvas.content, 50, 40)


def sunburst(canvas: Canvas, centre: Point, radius: float) -> None:
    """Faint rays of light."""
    rays = "".join(
        f'<path d="M0 0L-5.2 -100H5.2Z" transform="rotate({turn})"/>' for turn in range(0, 360, 12)
    )
    glow = paint(canvas.theme.accent_light)
    light = radial("light", (0, 0), 100, (0.1, glow, 0.5), (1, glow, 0))
    size = (canvas.px(2 * radius),) * 2
    shapes = f'{light}<g fill="url(#light)">{rays}</g>'
    canvas.image(
        canvas.pictures.get(("rays", size), lambda: drawing(shapes, (-100, -100, 200, 200), size)), centre
    )
