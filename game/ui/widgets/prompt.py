"""A question: the player's token, the sentence, and why they are asked."""

from game.ui.art.guests import token
from game.ui.core.boxes import Box, Cutter
from game.ui.core.canvas import Canvas

HEIGHT = 88


def draw_prompt(
    canvas: Canvas, box: Box, guest: int | None, sentence: str, why: str, size: float = 23
) -> None:
    theme = canvas.theme
    cut = Cutter(box)
    if guest is not None:
        canvas.image(token(guest, canvas.px(54)), (cut.left(42, 12).centerx, box.y + 32))
    if why:
        two_lines = box.h > HEIGHT + 20 and canvas.measure(sentence, cut.rest.w, size, True)[1] > 1.5 * size
        canvas.text(sentence, cut.top(54 if two_lines else 36, 2), size, theme.text, bold=True)
        canvas.text(why, cut.rest, 16, theme.muted, drop=0)
    else:
        canvas.text(sentence, cut.top(min(box.h, 64)), size - 2, theme.text, bold=True)
