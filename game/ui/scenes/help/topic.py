"""A topic of the rulebook, and the calls that add its paragraphs."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.text.translator import Translator
from game.ui.core.boxes import Box
from game.ui.core.canvas import Canvas
from game.ui.scenes.help.figures import Figure
from game.ui.widgets.article import Aside, Paragraph

TEXT = 19


def draw_mark(canvas: Canvas, box: Box, ours: bool) -> None:
    theme = canvas.theme
    centre = box.x + 9, box.centery
    if ours:
        canvas.icon("pencil", centre, 16, theme.accent_light)
    else:
        canvas.icon("diamonds", centre, 10, theme.accent)


class Topic:
    """Its wording is under `section`.`key` in the catalogue."""

    def __init__(self, words: Translator, section: str, key: str, icon: str) -> None:
        self.key, self.icon = key, icon
        self._words, self._entry = words, f"{section}.{key}"
        self.title = self.word("title")
        self.figures: Sequence[Figure] = ()
        self.paragraphs: list[Paragraph] = []
        self.has_rulings = False

    def word(self, name: str, /, **facts: Any) -> str:
        return self._words(f"{self._entry}.{name}", **facts)

    def say(self, name: str, /, **facts: Any) -> None:
        """A rule of the publisher's."""
        self._add(self.word(name, **facts), ours=False)

    def rule(self, name: str, /, **facts: Any) -> None:
        """What this version had to decide: "Ours" in docs/rules.md."""
        self.has_rulings = True
        self._add(self.word(name, **facts), ours=True)

    def entry(self, aside: Aside, text: str, title: str = "", above: float = 10) -> None:
        self.paragraphs.append(Paragraph(text, TEXT - 2, above=above, aside=aside, title=title))

    def _add(self, text: str, ours: bool) -> None:
        self.paragraphs.append(
            Paragraph(text, TEXT, above=12, aside=Aside(partial(draw_mark, ours=ours), 28))
        )
