"""The house rules in the set-up, one row each."""

from functools import partial

from game.play.house_rules import HouseRules
from game.text.translator import Translator
from game.ui.core.boxes import Box, Cutter
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame, Tip
from game.ui.widgets.buttons import Button

ROW = 36


def draw_house_rules(frame: Frame, words: Translator, house: HouseRules, box: Box) -> None:
    theme = frame.theme
    cut = Cutter(box)
    for rule in house.offered:
        line, key, value = Cutter(cut.top(ROW - 6, 6)), f"house.{rule.name}", house.value(rule)
        frame.explain(key, line.rest, partial(Tip, words(f"{key}.title"), words(f"{key}.why")))
        frame.text(words(f"{key}.title"), line.left(box.w * 0.36, 6), 16, theme.muted)
        for step, side, arrow in ((-1, line.left, "left"), (1, line.right, "right")):
            Button((key, arrow), "", partial(house.cycle, rule, step), arrow).draw(frame, side(36, 6))
        said = words(f"{key}.{'value' if isinstance(value, int) else value or 'none'}", count=value)
        own = house.is_changed(rule)
        frame.text(said, line.rest, 16, theme.accent_light if own else theme.text, CENTRE, bold=True)
