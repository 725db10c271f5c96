"""A person's own page: their picture, their figures, and their judgement from game to game."""

from functools import partial

from game.storage.guest_book.people import Person
from game.text.translator import Translator, printable
from game.ui.art.guests import draw_awning, draw_bust, draw_portrait_ground
from game.ui.art.inks import RED
from game.ui.art.shapes import draw_line, draw_oval
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE, LEFT, RIGHT
from game.ui.core.frame import Frame, Tip
from game.ui.core.theme import Corner, Gap, Height, Type
from game.ui.scenes.guest_book.album import day_of
from game.ui.scenes.guest_book.pages import draw_small_capitals
from game.ui.table.names import shown_name

_FEWEST_PLACES = 6  # across the chart, so that two games are not a page apart


def draw_person(frame: Frame, words: Translator, page: Box, one: Person) -> None:
    cut = Cutter(page)
    cut.top(10)
    head = Cutter(cut.top(178, Gap.MEDIUM))
    _draw_picture(frame, head.left(156, Gap.LARGE), one)
    line = head.top(62)
    name = frame.shortened(shown_name(one.name, one.face), line)
    frame.text(name, line, Type.DISPLAY, frame.theme.ink, role="headline")
    frame.rule(Box(line.x, line.bottom, line.w, 1.4), frame.theme.accent_dark)
    last = words("book.last_played", day=day_of(words, one.last_played))
    frame.text(last, head.top(Height.SUBHEADING, Gap.CLOSE), Type.SMALL, frame.theme.ink_muted)
    totals = {"games": one.games, "wins": one.wins, "laps_broken": one.laps_broken}
    for (what, total), cell in zip(totals.items(), columns(head.rest, 3, Gap.TIGHT), strict=True):
        parts = Cutter(cell)
        frame.text(
            words.number(total),
            parts.top(Height.HEADING),
            Type.TITLE,
            frame.theme.ink,
            CENTRE,
            role="headline",
        )
        draw_small_capitals(frame, words(f"book.{what}"), parts.rest)
    bet, luck = columns(cut.top(98, Gap.SMALL), 2, Gap.SMALL)
    _draw_figure(frame, words, bet, "best_bet", *_best_bet(words, one))
    _draw_figure(frame, words, luck, "luck", *_luck(words, one))
    _draw_judgement(frame, words, cut.rest, one)


def _draw_picture(frame: Frame, box: Box, one: Person) -> None:
    frame.panel(box.move(2, 3), (*frame.theme.shadow, 60), radius=2)
    frame.panel(box, frame.theme.ink, radius=2)
    inner = inset(box, Gap.TIGHT)
    draw_portrait_ground(frame, inner, lit=True)
    draw_awning(frame, one.face, inner, 20)
    draw_bust(frame, one.face, "win" if one.wins else "calm", inner.midbottom, inner.w - Gap.TIGHT)


def _best_bet(words: Translator, one: Person) -> tuple[str, str]:
    if not (bet := one.best_bet):
        return "–", words("book.best_bet.none")
    there = Translator(words.language, printable(bet.currency))
    return there.money(bet.won), there("book.best_bet.note", stake=bet.stake)


def _luck(words: Translator, one: Person) -> tuple[str, str]:
    percent = round(100 * one.luck / one.games)
    side = "above" if percent > 0 else "below" if percent else "level"
    return words("format.percent", figure=words.change(percent)), words(f"book.luck.{side}")


def _draw_box(frame: Frame, words: Translator, box: Box, what: str) -> Cutter:
    frame.panel(box, None, frame.theme.accent_dark, Corner.TAG, cut=True)
    frame.explain(what, box, partial(Tip, words(f"book.{what}.title"), words(f"book.{what}.about")))
    return Cutter(inset(box, Gap.SMALL, Gap.TIGHT))


def _draw_figure(frame: Frame, words: Translator, box: Box, what: str, figure: str, note: str) -> None:
    cut = _draw_box(frame, words, box, what)
    draw_small_capitals(frame, words(f"book.{what}.title"), cut.top(20))
    frame.text(figure, cut.top(34), Type.HEADING, frame.theme.ink, CENTRE, bold=True)
    frame.text(note, cut.rest, Type.NOTE, frame.theme.ink_muted, CENTRE)


def _draw_judgement(frame: Frame, words: Translator, box: Box, one: Person) -> None:
    theme, cut = frame.theme, _draw_box(frame, words, box, "judgement")
    head = Cutter(cut.top(24, Gap.SMALL))
    draw_small_capitals(frame, words("book.judgement.title"), head.left(130), LEFT)
    marks = [(mark.sound, mark.decisions) for mark in one.marks if mark.decisions]
    if not marks:
        frame.text(words("book.judgement.none"), cut.rest, Type.SMALL, theme.ink_muted, CENTRE, drop=0.35)
        return
    sound, decisions = map(sum, zip(*marks, strict=True))
    summary = words("book.judgement.summary", share=words.percent(sound / decisions, 0), count=len(marks))
    frame.text(summary, head.rest, Type.SMALL, theme.ink, RIGHT)
    _draw_chart(frame, words, cut.rest, [sound / decisions for sound, decisions in marks])


def _draw_chart(frame: Frame, words: Translator, box: Box, shares: list[float]) -> None:
    theme, plot = frame.theme, Box(box.x + 52, box.y, box.w - 58, box.h - 10)
    least = 0.5 if min(shares) >= 0.5 else 0.0

    def level(share: float) -> float:
        return plot.bottom - plot.h * (share - least) / (1 - least)

    for share in (least, (least + 1) / 2, 1.0):
        frame.rule(Box(plot.x, level(share), plot.w, 1), theme.paper_dark)
        frame.text(
            words.percent(share, 0),
            Box(box.x, level(share) - 9, 46, Height.LINE),
            Type.FINE,
            theme.ink_muted,
            RIGHT,
        )
    cells = columns(plot, max(_FEWEST_PLACES, len(shares)))
    points = [(cell.centerx, level(share)) for cell, share in zip(cells, shares, strict=False)]
    draw_line(frame, points, RED.dark, 2)
    for point in points:
        draw_oval(frame, centred(point, 8, 8), RED.dark)
