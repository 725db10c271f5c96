"""What the wall says about the chosen board: its length, any warning, and what it is like."""

from game.analysis.length import Length
from game.text.translator import Translator
from game.ui.art.drawings import draw_art
from game.ui.art.inks import GREEN, RED
from game.ui.art.lobby import draw_sign
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame, Tip


def draw_board_facts(
    frame: Frame, words: Translator, box: Box, description: str, length: Length | None, players: int
) -> None:
    theme, cut = frame.theme, Cutter(box)
    draw_sign(frame, words("setup.length.title"), cut.top(20, 8), GREEN)
    plaque = cut.bottom(66, 6)
    frame.panel(plaque, theme.text, radius=6, cut=True)
    frame.text(description, inset(plaque, 10, 3), 13.5, theme.ink, CENTRE)
    draw_art(frame, "lobby/clock", cut.left(cut.rest.h * 180 / 186, 10))
    if length is None:
        frame.text(words("setup.length.waiting"), cut.rest, 15, GREEN.palest)
        return
    minutes = (
        words("setup.length.minutes", count=length.minutes)
        if length.minutes
        else words("setup.length.endless")
    )
    cut.top(4 if length.may_not_end else 16)
    frame.text(minutes, cut.top(32, 2), 21, role="headline")
    if length.may_not_end:
        advice = Tip(words("survey.endless.title"), words(f"survey.endless.advice.{words.board.game}"))
        frame.explain("warning", cut.rest, lambda: advice)
        frame.panel(cut.rest, RED.dark, RED.light, 6, cut=True)
        frame.icon("warning", cut.left(38).center, 22, theme.text)
        frame.text(advice.title, inset(cut.rest, 2), 14, bold=True)
    else:
        basis = words("setup.length.circuit" if length.per_circuit else "setup.length.game", count=players)
        frame.text(basis, cut.rest, 14, GREEN.palest, drop=0)
