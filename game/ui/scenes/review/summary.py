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
from game.ui.core.theme import Corner, Gap, Height, Type
from game.ui.kit.charts import tray
from game.ui.scenes.review.verdict import ink_of


def draw_decisions(
    frame: Frame,
    words: Translator,
    box: Box,
    own: SeatReview,
    chosen: Decision | None,
    choose: Callable[[Decision], object],
) -> None:
    for row, kind, decisions in zip(
        rows(box, 2, Gap.SMALL), ("worst", "best"), (own.worst, own.best), strict=True
    ):
        if not decisions:
            tray(frame, row)
            frame.text(
                words(f"review.no_{kind}"), inset(row, Gap.MEDIUM, 2), Type.BODY, frame.theme.muted, CENTRE
            )
        for index, (one, cell) in enumerate(
            zip(decisions, columns(row, MOST_SHOWN, Gap.SMALL), strict=False)
        ):
            tip = partial(Tip, wording.played(words, one), wording.cost(words, one))
            lit = frame.add(Control((kind, index), cell, partial(choose, one), tip, steady=True))
            _draw_decision(frame, words, cell, one, one is chosen, lit)


def _draw_decision(
    frame: Frame, words: Translator, box: Box, one: Decision, is_chosen: bool, lit: bool
) -> None:
    theme = frame.theme
    frame.panel(
        box, theme.text if is_chosen else theme.panel, theme.text if lit else theme.edge, Corner.TAG, cut=True
    )
    cut = Cutter(inset(box, Gap.CLOSE))
    badge = cut.left(54, Gap.SMALL)
    frame.panel(badge, ink_of(frame, one), None, Corner.PAPER, cut=True)
    figure = wording.points(words, one.margin if one.grade == "strong" else -one.loss)
    frame.text(figure, inset(badge, 2), Type.ACTION, theme.highlight, CENTRE, bold=True)
    title = f"{wording.turn_name(words, one.turn)} · {words(f'review.grade.{one.grade}')}"
    frame.text(title, cut.top(17), Type.NOTE, theme.ink_muted if is_chosen else theme.muted, bold=True)
    move = frame.shortened(wording.played(words, one), cut.rest, bold=False)
    frame.text(move, cut.rest, Type.SMALL, theme.ink if is_chosen else theme.text)


def draw_luck_and_judgement(frame: Frame, words: Translator, box: Box, own: SeatReview) -> None:
    theme = frame.theme
    tray(frame, box)
    frame.rule(Box(box.centerx, box.y + Gap.MEDIUM, 1, box.h - 24), theme.edge)
    mistakes = words("review.mistakes", count=len(own.mistakes))
    parts = (
        ("luck", own.luck, words("review.luck.note")),
        ("judgement", -own.loss, f"{wording.judgement(words, own)} {mistakes}"),
    )
    for (name, amount, note), cell in zip(
        parts, columns(inset(box, Gap.SMALL, Gap.TIGHT), 2, Gap.MEDIUM), strict=True
    ):
        title, cut = words(f"review.{name}.title"), Cutter(cell)
        frame.explain(name, cell, partial(Tip, title, words(f"review.{name}.about", clear=ceil(CLEAR * 100))))
        frame.text(title, cut.top(Height.LARGE_LINE), Type.BODY, theme.paper_dark, CENTRE, bold=True)
        colour = theme.result(round(amount * 100))
        frame.text(
            wording.points(words, amount), cut.top(Height.HEADING), Type.TITLE, colour, CENTRE, bold=True
        )
        frame.text(note, cut.rest, Type.NOTE, theme.muted, CENTRE, drop=0)
