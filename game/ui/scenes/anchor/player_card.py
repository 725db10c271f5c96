"""A player's card in the sidebar: token, name and cash."""

from typing import Any

from game.ui.art.guests import token
from game.ui.core.boxes import Box, Cutter, Point, centred, inset
from game.ui.core.canvas import RIGHT, Canvas
from game.ui.core.paint.colours import mix
from game.ui.table.scene import TableScene


def draw_player_card(
    canvas: Canvas,
    table: TableScene[Any],
    seat: int,
    box: Box,
    active: bool,
    out: bool = False,
) -> Box:
    """Returns the room below the name, for what the player holds."""
    theme = canvas.theme
    if active:
        canvas.panel(box, mix(theme.panel, theme.accent, 0.16), theme.accent, 10, 2)
    else:
        canvas.panel(box, theme.panel, mix(theme.panel, theme.highlight, 0.1))
    cut = Cutter(inset(box, 9, 3))
    line = Cutter(cut.top(min(cut.rest.h, 40)))
    piece = token(table.guest(seat), canvas.px(min(36, line.rest.h)))
    x, y = line.left(27, 7).center
    canvas.image(piece, (x, y), 0.35 if out else 1)
    if table.match.record.seats[seat].bot:
        canvas.panel(centred((x + 6, y + 10), 18, 18), theme.panel, theme.muted, 9)
        canvas.icon("computer", (x + 6, y + 10), 12, theme.highlight)
    _name_and_cash(canvas, table, seat, line.rest, out)
    return cut.rest


def _name_and_cash(canvas: Canvas, table: TableScene[Any], seat: int, box: Box, out: bool) -> None:
    theme = canvas.theme
    line = Cutter(box.copy())
    purse = canvas.text(
        table.words("table.out") if out else table.words.number(table.playback.cash(seat)),
        Box(box.right - 112, box.y, 112, box.h),
        18,
        theme.muted if out else theme.accent_light,
        RIGHT,
        bold=not out,
        keep=not table.playback.in_flight.get(seat),
    )
    line.right(max(purse.w, 50) // 8 * 8 + 14)
    canvas.text(table.words.name(seat), line.rest, 17, theme.muted if out else theme.text, bold=True)


def purse_of(card: Box) -> Point:
    return card.right - 50, card.y + 23
