"""The rulebook, a travel guide in red cloth: the contents inside its cover, and one page."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.text.translator import Translator
from game.ui.art.inks import RED
from game.ui.art.porter import draw_niche
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext
from game.ui.core.theme import Gap, Height, Icon, Type
from game.ui.kit.article import Article
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import Dialog
from game.ui.kit.ornament import paper
from game.ui.scenes.help.keys import keyboard
from game.ui.scenes.help.page import draw_page
from game.ui.scenes.help.tabs import draw_tab
from game.ui.scenes.help.topic import Topic

Author = Callable[[Any, Translator], list[Topic]]
"""Writes a board's topics."""


class Shortcuts(Dialog):
    """The keyboard page by itself, for where no board is in play."""

    size: tuple[float, float] = (1000, 700)
    margin = (10, 10)
    fill = RED.dark
    closes_with = "close"

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.article = Article("rulebook", columns=2, on_paper=True)

    def draw_inside(self, frame: Frame, box: Box) -> None:
        self.draw_topic(frame, box, keyboard(self.words))

    def draw_topic(self, frame: Frame, box: Box, topic: Topic) -> None:
        paper(frame, box)
        close = Button(self.closes_with, self.words("close"), self.close, main=True)
        draw_page(frame, self.words, box, topic, self.article, close)


class Rulebook(Shortcuts):
    size = (1248, 700)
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
        contents = cut.left(248)
        self.draw_topic(frame, cut.rest, self.topic)
        self._draw_contents(frame, contents)

    def _draw_contents(self, frame: Frame, box: Box) -> None:
        """The porter takes the room that the topics leave."""
        cut = Cutter(inset(box, 0, Gap.SMALL))
        pitch = min(46.0, (cut.rest.h - 190) / len(self.topics))
        niche = cut.top(min(190, cut.rest.h - pitch * len(self.topics) - 74), Gap.TIGHT)
        draw_niche(frame, niche.move_to(w=niche.h * 1.14, centerx=box.centerx))
        title = inset(cut.top(36), Gap.MEDIUM, 0)
        frame.text(
            self.words("rulebook.title"), title, Type.HEADING, frame.theme.text, CENTRE, role="headline"
        )
        frame.text(
            self.words.board_name(self.board),
            inset(cut.top(Height.SUBHEADING, Gap.TIGHT), Gap.MEDIUM, 0),
            Type.SMALL,
            RED.palest,
            CENTRE,
            drop=0,
        )
        for topic in self.topics:
            self._draw_tab(
                frame, cut.top(pitch - 2, 2).move_to(w=box.w - Gap.SMALL, x=box.x + Gap.SMALL), topic
            )

    def _draw_tab(self, frame: Frame, box: Box, topic: Topic) -> None:
        theme, chosen = frame.theme, topic is self.topic
        draw_tab(frame, ("topic", topic.key), box, partial(self.turn_to, topic.key), chosen)
        cut = Cutter(inset(box, Gap.SMALL, 0).move(Gap.CLOSE, 0))
        frame.icon(
            topic.icon, cut.left(24, Gap.SMALL).center, Icon.MEDIUM, RED.dark if chosen else RED.palest
        )
        frame.text(topic.title, cut.rest, Type.BODY, RED.darkest if chosen else theme.text, bold=chosen)
