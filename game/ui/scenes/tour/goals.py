"""A stop's goals: as a list, and on their card at the table."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.play.goals import GoalState
from game.rules.anchor.board import AnchorBoard
from game.text.phrases import goal_text
from game.text.translator import Translator
from game.ui.art.inks import RED
from game.ui.art.pictures import draw_picture
from game.ui.art.travel.city_stickers import draw_help_mark, draw_star
from game.ui.core.boxes import Box, Cutter, centred, columns, inset, rows
from game.ui.core.canvas import CENTRE, RIGHT, Canvas
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.theme import Corner, Gap, Type
from game.ui.table.scene import TableScene

_LEAST_CARD = 90  # high; below that, only the stars
_WITH_POSTER = 220


def _time_left(words: Translator, goals: Sequence[GoalState]) -> str:
    """For the most pressing goal."""
    left = [one.turns_left for one in goals if one.turns_left and not (one.is_met or one.is_lost)]
    key = "tour.rounds_left" if isinstance(words.board, AnchorBoard) else "tour.turns_left"
    return words(key, count=min(left)) if left else ""


def _standing(words: Translator, state: GoalState) -> str:
    if state.is_met or state.is_lost:
        note = words("tour.met" if state.is_met else "tour.missed")
    else:
        count = words("tour.scored", scored=state.scored, times=state.goal.times) * (state.goal.times > 1)
        note = ", ".join(filter(None, (count, _time_left(words, [state]))))
    return goal_text(words, state.goal) + f" ({note})" * bool(note)


def _tip(table: TableScene[Any], goals: Sequence[GoalState]) -> Tip:
    words, visit = table.words, table.match.record.tour
    lines = [_standing(words, one) for one in goals] + [words("tour.helped")] * bool(visit and visit.helped)
    return Tip(words("tour.goals"), "\n".join(lines))


def draw_goals_card(frame: Frame, table: TableScene[Any], box: Box, goals: Sequence[GoalState]) -> None:
    theme, words, city, visit = frame.theme, table.words, table.city, table.match.record.tour
    assert city and visit
    tip = partial(_tip, table, goals)
    frame.add(Control("goals", box, lambda: table.app.notify(tip().text), tip, steady=True))
    frame.panel(box.inflate(1.4, 1.4), theme.text, city.inks.darkest, 1.5)
    if box.h < _LEAST_CARD:
        for state, cell in zip(goals, columns(inset(box, Gap.SMALL, 0), len(goals)), strict=True):
            _draw_mark(frame, cell, state, 17)
        return
    cut = Cutter(box)
    if box.h >= _WITH_POSTER:
        draw_picture(frame, city.picture, inset(cut.top(box.h - 148), Gap.TIGHT), city.inks)
    if cut.rest.h >= 140:
        band = cut.top(24)
        frame.rule(band, city.inks.darkest)
        head = Cutter(inset(band, Gap.CLOSE, 0))
        if visit.helped:
            draw_help_mark(frame, head.right(20, Gap.TIGHT).center)
        frame.text(
            words("tour.goals").upper(), head.left(66).move(0, 1.5), Type.FINE, role="sign", spacing=0.1
        )
        frame.text(_time_left(words, goals), head.rest, Type.NOTE, align=RIGHT)
    for state, row in zip(goals, rows(inset(cut.rest, Gap.TIGHT, 1), len(goals)), strict=True):
        if state is not goals[0]:
            frame.rule(Box(row.x + Gap.TIGHT, row.y - 0.4, row.w - Gap.SMALL, 0.8), theme.paper_dark)
        _draw_row(frame, words, row, state)


def _draw_row(canvas: Canvas, words: Translator, box: Box, state: GoalState) -> None:
    theme, cut = canvas.theme, Cutter(box)
    if state.is_met:
        canvas.panel(inset(box, 0, 1), theme.accent_light, radius=Corner.PAPER)
    mark = Cutter(cut.left(28, 2))
    if state.goal.times > 1 and not (state.is_met or state.is_lost):
        count = f"{state.scored}/{state.goal.times}"
        canvas.text(count, mark.bottom(mark.rest.h / 2), Type.FINE, theme.ink, CENTRE, drop=0)
    _draw_mark(canvas, mark.rest, state, min(21, mark.rest.h))
    said = canvas.shortened(goal_text(words, state.goal), cut.rest, bold=False)
    canvas.text(said, cut.rest, Type.NOTE, theme.ink_muted if state.is_lost else theme.ink)


def _draw_mark(canvas: Canvas, box: Box, state: GoalState, size: float) -> None:
    theme = canvas.theme
    if state.is_lost:
        canvas.icon("close", box.center, size * 0.7, RED.dark)
        return
    draw_star(canvas, box.center, size, state.is_met, theme.ink if state.is_met else theme.field)
    if state.is_met:
        canvas.icon("check", (box.centerx, box.centery + size / 24), size * 0.42, theme.accent_light)


def draw_goal_list(
    canvas: Canvas, box: Box, goals: Sequence[str], stars: Sequence[bool], size: float
) -> None:
    """On paper. The lines share the box by what each needs."""
    theme, cut, width = canvas.theme, Cutter(box), box.w - size * 1.62
    needs = [canvas.measure(goal, width, size)[1] for goal in goals]
    for goal, earned, need in zip(goals, stars, needs, strict=True):
        row = Cutter(cut.top(box.h * need / sum(needs)))
        star = centred(row.left(size * 1.24, size * 0.38).center, size * 1.3, size * 1.3)
        draw_star(canvas, star.center, star.w, earned, RED.dark if earned else theme.field)
        canvas.text(goal, row.rest, size, theme.ink)
