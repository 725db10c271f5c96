"""Things at the hotel's reception: the open guest book, a framed portrait, an empty chair, a clock."""

from game.ui.art.drawings import draw_art
from game.ui.art.guests import Mood, draw_awning, draw_bust, draw_porter, draw_portrait_ground
from game.ui.art.inks import GREEN, RED
from game.ui.art.lobby import room_box
from game.ui.art.shapes import draw_oval, draw_polygon, draw_sunburst
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.paint.colours import RGB
from game.ui.core.theme import Corner, Gap, Type


def draw_open_book(canvas: Canvas) -> tuple[Box, Box]:
    """Draw the guest book on a desk, in front of a room's wall. Returns the room on its two pages."""
    room = room_box(canvas)
    book = centred((room.centerx, room.centery + 45), 1240, 620)
    desk = Box(0, book.y + 110, canvas.whole.w, canvas.whole.h - book.y - 109)
    canvas.rule(desk, canvas.theme.rim)
    canvas.rule(Cutter(desk).top(4), canvas.theme.accent_dark)
    draw_art(canvas, "lobby/guest-book", book)
    return Box(book.x + 55, book.y + 36, 516, 526), Box(book.x + 669, book.y + 36, 516, 526)


def draw_porter_vignette(canvas: Canvas, box: Box) -> None:
    """Draw the porter as a book's illustration, in front of a sunburst."""
    draw_sunburst(canvas, box.move(0, 10).center, 170, canvas.theme.accent, 0.9)
    draw_oval(canvas, centred(box.move(0, 14).center, 200, 200), GREEN.dark)
    draw_porter(canvas, Box(box.centerx - 100, box.y, 200, box.h))
    canvas.rule(centred(box.midbottom, 300, 5), canvas.theme.accent_dark)


def draw_porter_at_desk(canvas: Canvas, box: Box, sign: str) -> None:
    desk = Box(box.x, box.bottom - 117, box.w, 117)
    draw_sunburst(canvas, (box.centerx, desk.y - 70), 170, GREEN.light, 0.7)
    draw_porter(canvas, Box(box.centerx - 85, desk.y - 155, 170, 187))
    draw_art(canvas, "lobby/desk", desk)
    draw_desk_sign(canvas, sign, centred((desk.centerx, desk.y + 65), 126, 20))


def draw_desk_sign(canvas: Canvas, text: str, box: Box) -> None:
    canvas.text(text.upper(), box, Type.NOTE, align=CENTRE, role="sign", spacing=0.15)


def draw_framed_portrait(canvas: Canvas, box: Box, face: int, mood: Mood) -> None:
    canvas.panel(box.move(2, 3), (*canvas.theme.shadow, 60), radius=2)
    canvas.panel(box, canvas.theme.ink, radius=2)
    inner = inset(box, Gap.TIGHT)
    draw_portrait_ground(canvas, inner, lit=True)
    draw_awning(canvas, face, inner, 20)
    draw_bust(canvas, face, mood, inner.midbottom, inner.w - Gap.TIGHT)


def draw_empty_chair(canvas: Canvas, box: Box, lit: bool) -> Box:
    """Draw a chair with a plus on it, behind a blank luggage label. Returns the room on the label."""
    theme, scale = canvas.theme, min(1.0, (box.h - 30) / 260)
    chair = Box(box.centerx - 93.5 * scale, box.y - 3, 187 * scale, 260 * scale)
    draw_art(canvas, "lobby/chair-empty", chair)
    plus = centred((chair.centerx, chair.y + 100 * scale), *[max(26, 53 * scale) + 6 * lit] * 2)
    canvas.panel(plus, theme.highlight if lit else theme.text, radius=plus.w / 2)
    canvas.icon("plus", plus.center, plus.w / 2, GREEN.darkest)
    return _draw_label(
        canvas, Box(box.x + 15, box.bottom - 50, box.w - 30, 50), theme.text if lit else GREEN.light
    )


def _draw_label(canvas: Canvas, box: Box, edge: RGB) -> Box:
    neck = box.x + Gap.MEDIUM
    point = [(neck, box.bottom), (box.x, box.bottom - 14), (box.x, box.y + 14), (neck, box.y)]
    draw_polygon(canvas, [*point, box.topright, box.bottomright], GREEN.darkest, edge)
    canvas.panel(centred((box.x + 11, box.centery), 8, 8), None, edge, Corner.PAPER)
    cut = Cutter(inset(box, Gap.CLOSE, Gap.TIGHT))
    cut.left(Gap.MEDIUM)
    return cut.rest


def draw_wall_clock(canvas: Canvas, box: Box, is_full: bool, lit: bool) -> Box:
    """Draw a clock whose dial shows a full or a short time. Returns the place for a tick on it."""
    dial = centred(box.center, box.h * 180 / 186, box.h)
    draw_art(canvas, f"lobby/clock-{'full' if is_full else 'short'}{'' if lit else '-off'}", dial)
    return centred((dial.centerx + 36, dial.y + 14), 22, 22)


def draw_standing_card(canvas: Canvas, box: Box, title: str, remark: str, bold: bool) -> None:
    """Draw the house rules' card as it stands on the shelf."""
    draw_art(canvas, "lobby/house-rules", box)
    head, foot = Box(box.x + 11, box.y + 66, 77, 42), Box(box.x + 10, box.y + 114, 79, 20)
    canvas.text(title.upper(), head, Type.SMALL, RED.darkest, CENTRE, role="sign", spacing=0.08)
    canvas.text(remark, foot, Type.NOTE, RED.darkest, CENTRE, bold=bold)


def draw_notice_sheet(canvas: Canvas, box: Box) -> Box:
    """Draw a sheet of paper with a red border. Returns the room on it."""
    canvas.panel(box.move(5, 7), (*canvas.theme.ink, 110), radius=2)
    canvas.panel(box, canvas.theme.text, radius=2)
    canvas.panel(inset(box, Gap.SMALL), None, RED.main, 1, 1.2)
    return inset(box, 36, 24)
