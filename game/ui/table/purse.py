"""A player's cash as it stands on their card."""

from typing import Any

from game.ui.core.boxes import Box, Cutter
from game.ui.core.canvas import Canvas
from game.ui.core.theme import Gap, Type
from game.ui.table.scene import TableScene


def draw_cash(
    canvas: Canvas, table: TableScene[Any], seat: int, box: Box, size: float, on_paper: bool
) -> None:
    """The currency is small, and gives way to a long figure."""
    theme, words, cut = canvas.theme, table.words, Cutter(box)
    figure, is_counting = words.number(table.playback.cash(seat)), bool(table.playback.in_flight.get(seat))
    currency = canvas.width_of(words.currency, Type.FINE) / canvas.pictures.text_scale
    if words.board.look.money:
        whole = words.money(table.playback.cash(seat))
        figure = figure if canvas.text_layout(whole, box.w, box.h, size, True).clipped else whole
    elif words.currency and currency + 6.4 * len(figure) < box.w:
        canvas.text(
            words.currency,
            cut.left(currency + 1, Gap.TIGHT).move(0, 1.3),
            Type.FINE,
            theme.ink_muted if on_paper else theme.muted,
        )
    ink = theme.ink if on_paper else theme.accent_light if is_counting else theme.text
    canvas.text(figure, cut.rest, size, ink, bold=True, keep=not is_counting)
