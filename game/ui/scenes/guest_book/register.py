"""The book's first pages: who has been here, and who leads whom."""

from collections.abc import Callable, Sequence
from functools import partial

from game.storage.guest_book.people import Person, Rivalry
from game.text.translator import Translator
from game.ui.art.guests import draw_seal
from game.ui.art.inks import RED
from game.ui.core.boxes import Box, Cutter, columns, inset
from game.ui.core.canvas import CENTRE, LEFT, RIGHT
from game.ui.core.frame import Control, Frame
from game.ui.core.theme import Corner, Gap, Icon, Type
from game.ui.kit.lists import Scroll
from game.ui.scenes.guest_book.pages import draw_line_under, draw_page_title, draw_small_capitals
from game.ui.table.names import shown_name

_LINES, _FIGURES = 8, 222


def draw_people(
    frame: Frame,
    words: Translator,
    page: Box,
    title: str,
    people: Sequence[Person],
    scroll: Scroll,
    choose: Callable[[Person], object],
) -> None:
    cut = Cutter(page)
    draw_page_title(frame, title, cut.top(46))
    head = cut.top(22)
    shown = scroll.draw(frame, cut.rest.inflate(Gap.MARGIN, 0), len(people), _LINES)
    for name, cell in zip(
        ("games", "wins", "stickers"), columns(Cutter(head).right(_FIGURES), 3), strict=True
    ):
        draw_small_capitals(frame, words(f"book.{name}"), cell)
    frame.rule(Box(head.x, head.bottom - 1, head.w, 1), frame.theme.accent_dark)
    height = cut.rest.h / _LINES
    for index in range(shown.start, shown.start + _LINES):
        line = cut.top(height)
        draw_line_under(frame, line)
        if index in shown:
            _draw_person(frame, words, line, people[index], partial(choose, people[index]))
        elif index == _LINES - 1:
            frame.text(words("book.open_a_page"), line, Type.BODY, frame.theme.ink_muted, CENTRE)


def _draw_person(
    frame: Frame, words: Translator, line: Box, one: Person, choose: Callable[[], object]
) -> None:
    theme, cut = frame.theme, Cutter(line)
    if frame.add(Control(("person", one.key), line, choose)):
        frame.panel(inset(line, 0, 2), theme.paper_dark, radius=Corner.TAG, cut=True)
    draw_seal(frame, one.face, cut.left(54, Gap.SMALL).center, Icon.LARGE_FACE)
    for figure, cell in zip(
        (one.games, one.wins, len(one.stickers)), columns(cut.right(_FIGURES), 3), strict=True
    ):
        frame.text(words.number(figure), cell, Type.LARGE, theme.ink, CENTRE, bold=True)
    _draw_name(frame, one, inset(cut.rest, 0, Gap.SMALL), 26, LEFT)


def _draw_name(frame: Frame, one: Person, box: Box, size: float, align: float) -> None:
    name = frame.shortened(shown_name(one.name, one.face), box)
    frame.text(name, box, size, frame.theme.ink, align, role="headline")


def draw_rivalries(
    frame: Frame, words: Translator, page: Box, rivalries: Sequence[Rivalry], scroll: Scroll
) -> None:
    cut = Cutter(page)
    draw_page_title(frame, words("book.leads"), cut.top(46))
    head = cut.top(22)
    draw_small_capitals(frame, words("book.ahead"), head)
    frame.rule(Box(head.x, head.bottom - 1, head.w, 1), frame.theme.accent_dark)
    shown, height = (
        scroll.draw(frame, cut.rest.inflate(Gap.MARGIN, 0), len(rivalries), _LINES),
        cut.rest.h / _LINES,
    )
    for index in range(shown.start, shown.start + _LINES):
        line = cut.top(height)
        draw_line_under(frame, line)
        if index in shown:
            _draw_rivalry(frame, words, line, rivalries[index])


def _draw_rivalry(frame: Frame, words: Translator, line: Box, rivalry: Rivalry) -> None:
    theme, cut, (leader, trailer, ahead, behind) = frame.theme, Cutter(line), rivalry
    draw_seal(frame, leader.face, cut.left(54, Gap.SMALL).center, 44, laurel=ahead > behind)
    draw_seal(frame, trailer.face, cut.right(54, Gap.SMALL).center, 44)
    bar = Cutter(cut.bottom(15)).top(6)
    share = ahead / (ahead + behind) if ahead else 0.5
    frame.rule(bar, theme.accent_dark)
    frame.rule(Box(bar.x, bar.y, bar.w * share, bar.h), RED.dark)
    frame.rule(Box(bar.centerx - 1, bar.y - 2, 2, bar.h + Gap.TIGHT), theme.ink)
    cut.top(7)
    _draw_name(frame, leader, cut.left(144, Gap.TIGHT), 20, LEFT)
    _draw_name(frame, trailer, cut.right(144, Gap.TIGHT), 20, RIGHT)
    frame.text(
        f"{words.number(ahead)} : {words.number(behind)}", cut.rest, Type.ACTION, theme.ink, CENTRE, bold=True
    )
