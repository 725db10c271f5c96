"""A player's card in the final standings."""

from game.analysis.standings import Standing
from game.text.translator import Translator
from game.ui.art.guests import Mood, draw_awning, draw_bust, draw_portrait_ground
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import Canvas
from game.ui.core.theme import Gap, Height, Type

_MOODS: dict[int, Mood] = {1: "win", 2: "calm"}
_ORDINALS = {1: "first", 2: "second", 3: "third"}


def place_line(words: Translator, standing: Standing) -> str:
    """The place, and why it is that one."""
    place = standing.place
    ending = "later" if place % 100 in (11, 12, 13) else _ORDINALS.get(place % 10, "later")
    return words(f"results.place.{ending}", place=place, remark=standing.remark)


def draw_card(canvas: Canvas, words: Translator, box: Box, standing: Standing, guest: int, cash: int) -> None:
    theme = canvas.theme
    canvas.panel(box, theme.panel, theme.accent if standing.place == 1 else theme.edge, 2)
    cut = Cutter(inset(box, 1))
    portrait = cut.left(66, Gap.CLOSE)
    draw_portrait_ground(canvas, portrait, standing.place == 1)
    draw_awning(canvas, guest, inset(box, 1), 19)
    draw_bust(canvas, guest, _MOODS.get(standing.place, "lose"), portrait.midbottom, 66)
    cut.top(17)
    cut.right(3)
    place, money = place_line(words, standing), words.money(cash)
    name = cut.top(24)
    canvas.text(canvas.shortened(words.name(standing.seat), name), name, Type.LARGE, role="headline")
    if canvas.text_layout(place, cut.rest.w, 18, Type.NOTE, False).clipped:
        canvas.text(f"{place} · {money}", cut.rest, Type.FINE)
    else:
        canvas.text(place, cut.top(Height.LINE), Type.NOTE)
        canvas.text(money, cut.rest, Type.NOTE, theme.muted)
