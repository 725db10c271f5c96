"""A scene in a panel, over a dimmed picture of what lies below."""

from game.ui.core.boxes import Box, centred, inset
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Focus, Frame
from game.ui.core.paint.colours import RGB, mix
from game.ui.core.paint.panels import shade
from game.ui.core.stack import Scene
from game.ui.widgets.ornament import framed_panel


class Dialog(Scene):
    size: tuple[float, float] = (640, 520)
    margin: tuple[float, float] = (30, 22)
    fill: RGB | None = None

    def region(self, canvas: Canvas) -> Box:
        """The part of the window that it dims."""
        return canvas.whole

    def box(self, canvas: Canvas) -> Box:
        return centred(self.region(canvas).center, *self.size)

    def inside(self, canvas: Canvas) -> Box:
        return inset(self.box(canvas), *self.margin)

    def draw(self, frame: Frame) -> None:
        self.draw_around(frame)
        self.draw_inside(frame, self.inside(frame))

    def draw_around(self, frame: Frame) -> None:
        """All but `draw_inside`."""
        theme = frame.theme
        below = Frame(frame.surface, frame.pictures, Focus())  # whose controls are dropped
        self.draw_below(below)
        frame.commands += below.commands
        frame.command(
            self.region(frame),
            shade,
            (*mix(theme.shadow, theme.ground, 0.4), 165),
            tuple(frame.area(self.region(frame))),
        )
        framed_panel(frame, self.box(frame), self.fill)
        self.draw_fixed(frame, self.inside(frame))

    def draw_below(self, frame: Frame) -> None:
        self.app.stack.draw(frame, below=self)

    def draw_fixed(self, frame: Frame, box: Box) -> None:
        """The parts that do not move."""

    def draw_inside(self, frame: Frame, box: Box) -> None:
        raise NotImplementedError
