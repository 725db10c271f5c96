"""A topic of the rulebook, and the calls that add its pictures and paragraphs."""

from functools import partial
from itertools import cycle
from typing import Any

from game.text.translator import Translator
from game.ui.art.inks import BLUE, GREEN, RED, YELLOW
from game.ui.core.boxes import Box
from game.ui.core.canvas import Canvas
from game.ui.core.theme import Icon
from game.ui.kit.article import Aside, Paragraph
from game.ui.scenes.help.figures import Figure, Paint, Prop, sunrise


def draw_mark(canvas: Canvas, box: Box, ours: bool) -> None:
    centre = box.x + 9, box.centery
    if ours:
        canvas.icon("pencil", centre, Icon.SMALL, BLUE.dark)
    else:
        canvas.icon("diamonds", centre, Icon.TINY, RED.dark)


class Topic:
    """Its wording is under `section`.`key` in the catalogue."""

    def __init__(self, words: Translator, section: str, key: str, icon: str) -> None:
        self.key, self.icon = key, icon
        self._words, self.section = words, f"{section}.{key}"
        self.title = self.word("title")
        self.figures: list[Figure] = []
        self.paragraphs: list[Paragraph] = []
        self.has_rulings = False
        self.text_size = 17.0
        self._inks = cycle((BLUE, YELLOW, GREEN))

    def word(self, name: str, /, **facts: Any) -> str:
        return self._words(f"{self.section}.{name}", **facts)

    def show(self, name: str, /, *props: Prop, at: Paint | None = None, **facts: Any) -> None:
        """A picture, whose caption is `picture.name`. A page has room for three."""
        self.figures.append(
            Figure(self.word(f"picture.{name}", **facts), props, at or sunrise(next(self._inks)))
        )

    def say(self, name: str, /, **facts: Any) -> None:
        """A rule of the publisher's."""
        self.entry(Aside(partial(draw_mark, ours=False), 26), self.word(name, **facts))

    def rule(self, name: str, /, **facts: Any) -> None:
        """What this version had to decide: "Ours" in docs/playing/rules.md."""
        self.has_rulings = True
        self.entry(Aside(partial(draw_mark, ours=True), 26), self.word(name, **facts))

    def entry(self, aside: Aside, text: str, title: str = "", above: float = 9) -> None:
        self.paragraphs.append(Paragraph(text, self.text_size, above=above, aside=aside, title=title))
