"""What the menu, and the set-up and the tour's map behind it, take long to draw or to read."""

from collections.abc import Iterator

from game.formats.boards import shipped_boards
from game.formats.tours import load_tour
from game.storage.library import read_board_file
from game.ui.art.lobby import draw_reception
from game.ui.art.travel.bay import draw_bay
from game.ui.art.travel.sea_chart import draw_chart
from game.ui.core.canvas import Canvas


def preload_home(canvas: Canvas) -> Iterator[None]:
    draw_bay(canvas)
    for path in shipped_boards().values():
        yield
        read_board_file(path)
    yield
    draw_reception(canvas)
    yield
    load_tour()
    yield
    draw_chart(canvas)
