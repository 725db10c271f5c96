"""A game's big moment as a postcard, and the pin and thread that hang it over a chart."""

from functools import partial
from typing import NamedTuple

from game.ui.art.drawings import draw_art
from game.ui.art.guests import draw_bust, draw_portrait_ground
from game.ui.art.inks import RED
from game.ui.art.pictures import draw_picture
from game.ui.art.posters import Poster
from game.ui.art.props import line
from game.ui.art.shapes import draw_shapes
from game.ui.art.tilting import draw_tilted
from game.ui.core.boxes import Box, Cutter, Point, centred, inset
from game.ui.core.canvas import Canvas
from game.ui.core.theme import Corner, Gap, Height, Type
from game.views.story import MomentView

TILTS = (1.6, -1.2, 1.2)


class MomentCard(NamedTuple):
    """It shows the `poster` of the casino where the moment happened, or else the guest."""

    moment: MomentView
    guest: int
    poster: Poster | None

    def draw(self, canvas: Canvas, box: Box) -> None:
        theme, (moment, guest, poster), mood = canvas.theme, self, self.moment.mood
        canvas.panel(box, theme.text, radius=2)
        cut = Cutter(inset(box, Gap.TIGHT))
        view = cut.left(cut.rest.h, Gap.CLOSE)
        if poster:
            draw_picture(canvas, poster.picture, view, poster.inks)
        else:
            draw_portrait_ground(canvas, view, mood == "win")
            draw_bust(canvas, guest, mood, view.midbottom, view.w / 1.1)
        canvas.rule(inset(cut.left(1, Gap.CLOSE), 0, Gap.TIGHT), theme.paper_dark)
        if moment.note:
            canvas.text(moment.note, cut.bottom(Height.LINE), Type.NOTE, theme.ink_muted)
        stamp = Cutter(cut.right(27, 2)).top(30)
        draw_art(canvas, "results/stamp", stamp)
        draw_bust(canvas, guest, mood, (stamp.centerx, stamp.bottom - 3.5), 21)
        draw_art(canvas, "results/postmark", Box(stamp.x - 36, stamp.y + 1, 44, 20))
        canvas.text(moment.when.upper(), cut.top(Height.LINE), Type.FINE, RED.dark, role="sign", spacing=0.1)
        canvas.text(moment.caption, cut.rest, Type.SMALL, theme.ink, bold=True)

    def draw_pinned(self, canvas: Canvas, box: Box, tilt: float, spot: Point) -> None:
        """Draw it askew, with a thread to `spot`."""
        x = min(max(spot[0], box.x + Gap.MEDIUM), box.right - Gap.MEDIUM)
        _draw_thread(canvas, (x, box.bottom - Gap.TIGHT), spot)
        canvas.panel(centred(spot, 11, 11), RED.main, canvas.theme.ink, Corner.TAG, 1.4)
        draw_tilted(canvas, box, tilt, partial(self.draw, box=box))
        draw_art(canvas, "results/pin", Box(box.centerx + 36, box.y - Gap.SMALL, 14, 18))


def _draw_thread(canvas: Canvas, start: Point, end: Point) -> None:
    room = Box(start, (0, 0)).union(Box(end, (0, 0))).inflate(Gap.CLOSE, Gap.CLOSE)
    course = f"M{start[0] - room.x:.1f} {start[1] - room.y:.1f}L{end[0] - room.x:.1f} {end[1] - room.y:.1f}"
    draw_shapes(canvas, room, line(course, canvas.theme.ink, 3.4) + line(course, canvas.theme.text, 1.4))
