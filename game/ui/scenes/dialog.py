"""A scene in a panel, over a dimmed picture of what lies below."""

from functools import partial

import pygame

from game.ui.art.props import cover
from game.ui.boxes import Box, centred, inset
from game.ui.canvas import Canvas
from game.ui.page import Attention, Page
from game.ui.stack import Scene
from game.ui.widgets.ornament import table_top

_SHADE = (4, 8, 8, 165)
_STRIP = 32
_MARGIN = (30, 22)


class Dialog(Scene):
    size: tuple[float, float] = (640, 520)

    def region(self, canvas: Canvas) -> Box:
        """The part of the window that it dims."""
        return canvas.whole

    def box(self, canvas: Canvas) -> Box:
        return centred(self.region(canvas).center, *self.size)

    def inside(self, canvas: Canvas) -> Box:
        return inset(self.box(canvas), *_MARGIN)

    def draw(self, page: Page) -> None:
        self.draw_around(page)
        self.draw_inside(page, self.inside(page))

    def draw_around(self, page: Page) -> None:
        """All but `draw_inside`."""
        paint = partial(self._paint_backdrop, page)
        cover(page.surface, page.sprites.sheet((self, self.words), page.surface, paint))

    def _paint_backdrop(self, page: Page, sheet: pygame.Surface) -> None:
        below = Page(sheet, page.sprites, Attention())
        self.draw_below(below)
        dim(below, self.region(page), self.box(page))
        table_top(below, self.box(page))
        below.written = page.written
        self.draw_fixed(below, self.inside(page))

    def draw_below(self, page: Page) -> None:
        self.app.stack.draw(page, below=self)

    def draw_fixed(self, page: Page, box: Box) -> None:
        """What never changes while the dialog is open, and so is drawn only once."""

    def draw_inside(self, page: Page, box: Box) -> None:
        raise NotImplementedError


def dim(canvas: Canvas, region: Box, spared: Box) -> None:
    """Shade all round `spared`, which is about to be covered anyway."""
    area, hole = canvas.area(region), canvas.area(inset(spared, 16))
    shade = pygame.Surface((area.w, _STRIP), pygame.SRCALPHA)
    shade.fill(_SHADE)
    for y in range(area.y, area.bottom, _STRIP):
        height = min(_STRIP, area.bottom - y)
        beside = hole.top <= y and y + height <= hole.bottom
        for left, right in [(area.x, hole.x), (hole.right, area.right)] if beside else [(area.x, area.right)]:
            canvas.surface.blit(shade, (left, y), (0, 0, right - left, height))
