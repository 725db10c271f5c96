"""The open book on the reception desk, and what its pages share."""

from game.ui.art.drawings import draw_art
from game.ui.art.guests import draw_porter
from game.ui.art.inks import GREEN, RED
from game.ui.art.lobby import draw_room, room_box
from game.ui.art.shapes import draw_oval, draw_sunburst
from game.ui.core.boxes import Box, Cutter, centred
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.theme import Type
from game.ui.kit.ornament import heading


def draw_open_book(canvas: Canvas, title: str) -> tuple[Box, Box]:
    """Returns the room on its two pages."""
    draw_room(canvas, title, GREEN)
    room = room_box(canvas)
    book = centred((room.centerx, room.centery + 45), 1240, 620)
    desk = Box(0, book.y + 110, canvas.whole.w, canvas.whole.h - book.y - 109)
    canvas.rule(desk, canvas.theme.rim)
    canvas.rule(Cutter(desk).top(4), canvas.theme.accent_dark)
    draw_art(canvas, "lobby/guest-book", book)
    return Box(book.x + 55, book.y + 36, 516, 526), Box(book.x + 669, book.y + 36, 516, 526)


def draw_page_title(canvas: Canvas, text: str, box: Box) -> None:
    heading(canvas, text, box, Type.HEADING, RED.dark)


def draw_small_capitals(canvas: Canvas, text: str, box: Box, align: float = CENTRE) -> None:
    canvas.text(text.upper(), box, Type.FINE, RED.dark, align, role="sign", spacing=0.08)


def draw_line_under(canvas: Canvas, box: Box) -> None:
    canvas.rule(Box(box.x, box.bottom - 1, box.w, 1), canvas.theme.paper_dark)


def draw_porters_word(canvas: Canvas, page: Box, title: str, text: str) -> Box:
    """A page with the porter on it. Returns the room for a button."""
    theme, cut = canvas.theme, Cutter(page)
    cut.top(40)
    picture = cut.top(250, 10)
    draw_sunburst(canvas, picture.move(0, 10).center, 170, theme.accent, 0.9)
    draw_oval(canvas, centred(picture.move(0, 14).center, 200, 200), GREEN.dark)
    draw_porter(canvas, Box(picture.centerx - 100, picture.y, 200, picture.h))
    canvas.rule(centred(picture.midbottom, 300, 5), theme.accent_dark)
    draw_page_title(canvas, title, cut.top(56))
    button = centred(cut.bottom(44, 4).center, 300, 40)
    canvas.text(text, cut.rest.inflate(-30, 0), Type.LARGE, theme.ink, CENTRE, drop=0.1)
    return button
