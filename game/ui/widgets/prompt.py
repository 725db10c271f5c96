"""A question: the player's token, the sentence, and why they are asked."""

from game.text.translator import Translator
from game.ui.art.tokens import token
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Action, Control, Frame, Tip
from game.ui.core.paint.colours import BRASS, BRASS_LIGHT, INK, IVORY, MIST, WELL

HEIGHT = 88


def draw_prompt(
    canvas: Canvas, box: Box, token_index: int | None, sentence: str, why: str, size: float = 23
) -> None:
    cut = Cutter(box)
    if token_index is not None:
        canvas.image(token(token_index, canvas.px(54)), (cut.left(42, 12).centerx, box.y + 32))
    if why:
        two_lines = box.h > HEIGHT + 20 and canvas.measure(sentence, cut.rest.w, size, True)[1] > 1.5 * size
        canvas.text(sentence, cut.top(54 if two_lines else 36, 2), size, IVORY, bold=True)
        canvas.text(why, cut.rest, 16, MIST, drop=0)
    else:
        canvas.text(sentence, cut.top(min(box.h, 64)), size - 2, IVORY, bold=True)


def draw_why(frame: Frame, prompt: Box, words: Translator, action: Action) -> None:
    """It hangs under the token, where it takes no room from the question or the answers."""
    label = words("rulebook.why")
    box = centred((prompt.x + 18, prompt.y + 72), min(60, frame.measure(label, 200, 13)[0] + 14), 22)
    lit = frame.add(Control("why", box, action, lambda: Tip("", words("rulebook.why_tip"))))
    frame.panel(box, BRASS_LIGHT if lit else WELL, BRASS, 11)
    frame.text(label, inset(box, 3, 1), 13, INK if lit else BRASS_LIGHT, CENTRE)
