"""A scene in a panel, over a dimmed picture of what lies below."""

from game.ui.core.boxes import Box, centred, inset
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Attention, Page
from game.ui.core.paint.panels import shade
from game.ui.core.stack import Scene
from game.ui.widgets.ornament import table_top

_SHADE = (4, 8, 8, 165)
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
        below = Page(page.surface, page.sprites, Attention())  # whose controls are dropped
        self.draw_below(below)
        page.strokes += below.strokes
        page.stroke(self.region(page), shade, _SHADE, tuple(page.area(self.region(page))))
        table_top(page, self.box(page))
        self.draw_fixed(page, self.inside(page))

    def draw_below(self, page: Page) -> None:
        self.app.stack.draw(page, below=self)

    def draw_fixed(self, page: Page, box: Box) -> None:
        """What does not move. A dialog that is a beat lays it out only once."""

    def draw_inside(self, page: Page, box: Box) -> None:
        raise NotImplementedError
