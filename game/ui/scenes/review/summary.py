"""Below the table: a player's decisions to choose from, and their luck apart from their judgement."""

from collections.abc import Callable
from functools import partial
from math import ceil

from game.analysis.review import Decision, SeatReview, wording
from game.analysis.review.decisions import CLEAR, MOST_SHOWN
from game.text.translator import Translator
from game.ui.core.boxes import Box, Cutter, columns, inset, rows
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Control, Frame, Tip
from game.ui.scenes.review.verdict import ink_of
from game.ui.widgets.charts.axes import tray


def draw_decisions(
    frame: Frame,
    words: Translator,
    box: Box,
    own: SeatReview,
    chosen: Decision | None,
    choose: Callable[[Decision], object],
) -> None:
    for row, kind, decisions in zip(rows(box, 2, 8), ("worst", "best"), (own.worst, own.best), strict=True):
        if not decisions:
            tray(frame, row)
            frame.text(words(f"review.no_{kind}"), inset(row, 12, 2), 16, frame.theme.muted, CENTRE)
        for index, (one, cell) in enumerate(zip(decisions, columns(row, MOST_SHOWN, 8), strict=False)):
            tip = partial(Tip, wording.played(words, one), wording.cost(words, one))
            lit = frame.add(Control((kind, index), cell, partial(choose, one), tip, steady=True))
            _draw_decision(frame, words, cell, one, one is chosen, lit)


def _draw_decision(
    frame: Frame, words: Translator, box: Box, one: Decision, is_chosen: bool, lit: bool
) -> None:
    theme = frame.theme
    frame.panel(box, theme.text if is_chosen else theme.panel, theme.text if lit else theme.edge, 6, cut=True)
    cut = Cutter(inset(box, 6))
    badge = cut.left(54, 8)
    frame.panel(badge, ink_of(frame, one), None, 4, cut=True)
    figure = wording.points(words, one.margin if one.grade == "strong" else -one.loss)
    frame.text(figure, inset(badge, 2), 22, theme.highlight, CENTRE, bold=True)
    title = f"{wording.turn_name(words, one.turn)} · {words(f'review.grade.{one.grade}')}"
    frame.text(title, cut.top(17), 13, theme.ink_muted if is_chosen else theme.muted, bold=True)
    move = wording.played(words, one)
    while frame.text_layout(move, cut.rest.w, cut.rest.h, 15, False).clipped and len(move) > 2:
        move = f"{move[:-2]}…"
    frame.text(move, cut.rest, 15, theme.ink if is_chosen else theme.text)


def draw_luck_and_judgement(frame: Frame, words: Translator, box: Box, own: SeatReview) -> None:
    theme = frame.theme
    tray(frame, box)
    frame.rule(Box(box.centerx, box.y + 12, 1, box.h - 24), theme.edge)
    mistakes = words("review.mistakes", count=len(own.mistakes))
    parts = (
        ("luck", own.luck, words("review.luck.note")),
        ("judgement", -own.loss, f"{wording.judgement(words, own)} {mistakes}"),
    )
    for (name, amount, note), cell in zip(parts, columns(inset(box, 8, 5), 2, 14), strict=True):
        title, cut = words(f"review.{name}.title"), Cutter(cell)
        frame.explain(name, cell, partial(Tip, title, words(f"review.{name}.about", clear=ceil(CLEAR * 100))))
        frame.text(title, cut.top(24), 16, theme.paper_dark, CENTRE, bold=True)
        colour = theme.result(round(amount * 100))
        frame.text(wording.points(words, amount), cut.top(44), 36, colour, CENTRE, bold=True)
        frame.text(note, cut.rest, 13, theme.muted, CENTRE, drop=0)
