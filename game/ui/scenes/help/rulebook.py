"""The rulebook, a travel guide in red cloth: the contents inside its cover, and one page."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pygame

from game.text.translator import Translator
from game.ui.art.figures import draw_figures
from game.ui.art.inks import RED
from game.ui.art.porter import draw_niche
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.intents import SHORTCUTS
from game.ui.core.stack import AppContext
from game.ui.core.theme import Gap, Height, Icon, Type
from game.ui.kit.article import Article
from game.ui.scenes.help.book import BookDialog, draw_book_title, draw_tab
from game.ui.scenes.help.pictures import MARK, Illustrator, draw_rule_mark
from game.views.rulebook.topic import Topic, keys_topic

Author = Callable[[Any, Translator], list[Topic]]
"""Writes a board's topics."""


_LOWEST_PICTURES, _TALLEST_PICTURES = 230, 330
_CONTENTS, _NICHE, _TITLE = 248, 190, 36


def keyboard(words: Translator) -> Topic:
    return keys_topic(
        words, {intent.name.lower(): (pygame.key.name(key),) for key, intent in SHORTCUTS.items()}
    )


class Shortcuts(BookDialog):
    """The keyboard page by itself, for where no board is in play."""

    size: tuple[float, float] = (1000, 700)

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.article = Article("rulebook", columns=2, on_paper=True)

    def draw_inside(self, frame: Frame, box: Box) -> None:
        self.draw_topic(frame, box, keyboard(self.words), Illustrator(self.words, None))

    def draw_topic(self, frame: Frame, box: Box, topic: Topic, illustrator: Illustrator) -> None:
        """The pictures take the room that the wording leaves."""
        cut, foot = map(Cutter, self.draw_sheet(frame, box, topic.title))
        paragraphs = illustrator.paragraphs(topic)
        if topic.figures:
            spare = cut.rest.h - self.article.height(frame, cut.rest.w, paragraphs) - Height.LARGE_LINE
            height = min(max(spare, _LOWEST_PICTURES), _TALLEST_PICTURES)
            draw_figures(frame, cut.top(height, Gap.CLOSE), illustrator.figures(topic))
            _draw_divider(frame, self.words("rulebook.wording"), cut.top(Height.LINE))
        self.article.draw(frame, cut.rest, paragraphs)
        if topic.has_rulings:
            draw_rule_mark("ours", frame, foot.left(MARK))
            frame.text(self.words("rulebook.legend"), foot.rest, Type.NOTE, frame.theme.ink_muted)


class Rulebook(Shortcuts):
    size = BookDialog.size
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
        contents = cut.left(_CONTENTS)
        self.draw_topic(frame, cut.rest, self.topic, Illustrator(self.words.on(self.board), self.board))
        self._draw_contents(frame, contents)

    def _draw_contents(self, frame: Frame, box: Box) -> None:
        """The porter takes the room that the topics leave."""
        cut = Cutter(inset(box, 0, Gap.SMALL))
        pitch = min(Height.HEADING, (cut.rest.h - _NICHE) / len(self.topics))
        spare = cut.rest.h - pitch * len(self.topics) - _TITLE - Height.SUBHEADING - Gap.SMALL
        niche = cut.top(min(_NICHE, spare), Gap.TIGHT)
        draw_niche(frame, niche.move_to(w=niche.h * 1.14, centerx=box.centerx))
        draw_book_title(frame, self.words("rulebook.title"), cut.top(_TITLE))
        frame.text(
            self.words.board_name(self.board),
            inset(cut.top(Height.SUBHEADING, Gap.TIGHT), Gap.MEDIUM, 0),
            Type.SMALL,
            RED.palest,
            CENTRE,
            drop=0,
        )
        for topic in self.topics:
            self._draw_tab(frame, cut.top(pitch - 2, 2), topic)

    def _draw_tab(self, frame: Frame, box: Box, topic: Topic) -> None:
        theme, chosen = frame.theme, topic is self.topic
        cut = Cutter(draw_tab(frame, ("topic", topic.key), box, partial(self.turn_to, topic.key), chosen))
        frame.icon(
            topic.icon,
            cut.left(Icon.MEDIUM, Gap.SMALL).center,
            Icon.MEDIUM,
            RED.dark if chosen else RED.palest,
        )
        frame.text(topic.title, cut.rest, Type.BODY, RED.darkest if chosen else theme.text, bold=chosen)


def _draw_divider(frame: Frame, text: str, box: Box) -> None:
    used = frame.text(text.upper(), box, Type.NOTE, frame.theme.ink_muted, CENTRE, role="sign", spacing=0.16)
    for x in (box.x, used.right + Gap.LARGE):
        frame.rule(Box(x, box.centery, used.x - box.x - Gap.LARGE, 1), frame.theme.accent_dark)
