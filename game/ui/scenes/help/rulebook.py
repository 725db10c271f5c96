"""The rulebook dialog: topics on the left, a picture and a few sentences on the right."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.text.translator import Translator
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Control, Frame
from game.ui.core.paint.colours import (
    mix,
)
from game.ui.core.stack import AppContext
from game.ui.scenes.help import figures
from game.ui.scenes.help.keys import keyboard
from game.ui.scenes.help.topic import Topic, draw_mark
from game.ui.widgets.article import Article
from game.ui.widgets.buttons import Button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.ornament import heading, well

Author = Callable[[Any, Translator], list[Topic]]
"""Writes a board's topics."""


class Shortcuts(Dialog):
    """The keyboard page by itself, for where no board is in play."""

    size: tuple[float, float] = (760, 684)
    closes_with = "close"

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.article = Article("rulebook")

    def draw_inside(self, frame: Frame, box: Box) -> None:
        self.draw_topic(frame, box, keyboard(self.words))

    def draw_topic(self, frame: Frame, box: Box, topic: Topic) -> None:
        cut = Cutter(box)
        heading(frame, topic.title, cut.top(44, 6))
        foot = Cutter(cut.bottom(44, 8))
        if topic.figures:
            figures.draw_figures(frame, cut.top(figures.HEIGHT, 6), topic.figures)
        self.article.draw(frame, cut.rest, topic.paragraphs)
        Button(self.closes_with, self.words("close"), self.close, main=True).draw(frame, foot.right(160, 16))
        if topic.has_rulings:
            draw_mark(frame, foot.left(28), ours=True)
            frame.text(self.words("rulebook.legend"), foot.rest, 13, frame.theme.muted)


class Rulebook(Shortcuts):
    size = (968, 684)
    closes_with = "rules"  # so that the key that opens it closes it too

    def __init__(self, app: AppContext, board: Any, author: Author, opened: str = "") -> None:
        super().__init__(app)
        self.board, self.author, self.opened = board, author, opened
        self._written: tuple[Translator | None, list[Topic]] = None, []

    @property
    def topics(self) -> list[Topic]:
        if self._written[0] is not self.app.words:  # the language can change while the book is open
            words = self.app.words.on(self.board)
            self._written = self.app.words, [*self.author(self.board, words), keyboard(words)]
        return self._written[1]

    @property
    def topic(self) -> Topic:
        return next((topic for topic in self.topics if topic.key == self.opened), self.topics[0])

    def turn_to(self, key: str) -> None:
        self.opened, self.article.scroll.first = key, 0

    def draw_inside(self, frame: Frame, box: Box) -> None:
        cut = Cutter(box)
        self._draw_contents(frame, cut.left(226, 22))
        self.draw_topic(frame, cut.rest, self.topic)

    def _draw_contents(self, frame: Frame, box: Box) -> None:
        theme = frame.theme
        well(frame, box)
        cut = Cutter(inset(box, 8))
        frame.text(self.words("rulebook.title"), cut.top(36), 24, frame.theme.accent, CENTRE, bold=True)
        frame.text(self.words.board_name(self.board), cut.top(34, 2), 14, theme.muted, CENTRE, drop=0.2)
        frame.rule(inset(cut.top(1, 7), 10, 0), theme.accent_dark)
        pitch = min(48.0, cut.rest.h / len(self.topics))
        for topic in self.topics:
            self._draw_tab(frame, cut.top(pitch - 2, 2), topic)

    def _draw_tab(self, frame: Frame, box: Box, topic: Topic) -> None:
        theme = frame.theme
        lit = frame.add(Control(("topic", topic.key), box, partial(self.turn_to, topic.key), steady=True))
        chosen = topic is self.topic
        if chosen:
            frame.panel(
                box,
                (theme.highlight, theme.text) if lit else (theme.text, theme.paper_dark),
                theme.accent_light,
                8,
            )
        elif lit:
            frame.panel(box, mix(theme.well, theme.accent, 0.22), theme.accent, 8)
        cut = Cutter(inset(box, 8, 0))
        frame.icon(topic.icon, cut.left(24, 8).center, 20, theme.ink if chosen else theme.accent)
        frame.text(topic.title, cut.rest, 16, theme.ink if chosen else theme.text, bold=chosen)
