"""The review's cards: the verdict on one decision, the row to choose from, and luck beside judgement."""

from collections.abc import Callable
from functools import partial

from game.analysis.review import Decision, SeatReview
from game.analysis.review.decisions import MOST_SHOWN
from game.text.translator import Translator
from game.ui.art.guests import draw_bust, draw_porter, draw_portrait_ground
from game.ui.art.inks import RED
from game.ui.core.boxes import Box, Cutter, centred, columns, inset, rows
from game.ui.core.canvas import CENTRE, RIGHT, Canvas
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.paint.colours import RGB
from game.ui.core.theme import Corner, Gap, Height, Type
from game.ui.kit.charts import tray
from game.views.review import DecisionView, chance_bars, decision_view, luck_and_judgement, masters_view

_FACE, _LABEL = 52, 17


def _ink_of(canvas: Canvas, view: DecisionView) -> RGB:
    """Return the colour of its grade, on paper."""
    return {"lose": RED.dark, "win": canvas.theme.zero, "calm": canvas.theme.ink_muted}[view.mood]


def draw_verdict(canvas: Canvas, words: Translator, box: Box, decision: Decision, guest: int) -> None:
    """Draw what was played, what master would play and why, and the difference."""
    view, master = decision_view(words, decision), masters_view(words, decision)
    theme, cut, ink = canvas.theme, Cutter(box), _ink_of(canvas, view)
    canvas.text(view.when.upper(), cut.top(Height.LINE), Type.NOTE, theme.ink_muted, role="sign", spacing=0.1)
    canvas.text(view.grade, cut.top(40), Type.TITLE, ink, role="headline")
    canvas.text(view.cost, cut.top(Height.LINE, Gap.CLOSE), Type.BODY, ink, bold=True)
    _draw_bars(canvas, words, cut.bottom(Height.LIST_ROW, 2), decision, ink)

    face, said = _speaker(canvas, cut.top(76), words("review.played"))
    draw_portrait_ground(canvas, face, view.mood == "win")
    draw_bust(canvas, guest, view.mood, face.midbottom, face.w)
    canvas.text(view.played, said, Type.BODY, theme.ink, bold=True, drop=0)

    face, said = _speaker(canvas, cut.rest, master.label)
    canvas.panel(face, (theme.field, theme.panel), radius=1)
    draw_porter(canvas, face)
    cut = Cutter(said)
    if master.move:
        height = min(Height.HEADING, canvas.measure(master.move, said.w, Type.BODY, True)[1] + 1)
        canvas.text(master.move, cut.top(height, 1), Type.BODY, theme.ink, bold=True, drop=0)
    canvas.text(master.reason, cut.rest, Type.SMALL, theme.ink, drop=0)


def _draw_label(canvas: Canvas, label: str, box: Box) -> None:
    canvas.text(label.upper(), box, Type.FINE, canvas.theme.ink_muted, role="sign", spacing=0.08)


def _speaker(canvas: Canvas, box: Box, label: str) -> tuple[Box, Box]:
    """Returns the places of the face and of what is said."""
    cut = Cutter(box)
    canvas.rule(cut.top(1.4, Gap.CLOSE), canvas.theme.paper_dark)
    face = Cutter(cut.left(_FACE, Gap.SMALL)).top(_FACE * 1.1)
    _draw_label(canvas, label, cut.top(_LABEL))
    return face, cut.rest


def _draw_bars(canvas: Canvas, words: Translator, box: Box, decision: Decision, ink: RGB) -> None:
    theme, cut = canvas.theme, Cutter(box)
    canvas.rule(cut.top(1.4, Gap.TIGHT), theme.paper_dark)
    _draw_label(canvas, words("results.chance"), cut.top(_LABEL))
    for bar, colour in zip(chance_bars(words, decision), (ink, theme.field), strict=True):
        row = Cutter(cut.top(Height.LINE))
        canvas.text(bar.label, row.left(112, Gap.TIGHT), Type.SMALL, theme.ink)
        canvas.text(bar.percent, row.right(50, Gap.TIGHT), Type.SMALL, theme.ink, RIGHT, bold=True)
        rail = inset(row.rest, 0, Gap.TIGHT)
        canvas.rule(rail, theme.paper_dark)
        canvas.rule(Cutter(rail).left(rail.w * bar.share), colour)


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
            view = decision_view(words, one)
            tip = partial(Tip, view.played, view.cost)
            lit = frame.add(Control((kind, index), cell, partial(choose, one), tip, steady=True))
            _draw_decision(frame, cell, view, one is chosen, lit)


def _draw_decision(frame: Frame, box: Box, view: DecisionView, is_chosen: bool, lit: bool) -> None:
    theme = frame.theme
    frame.panel(
        box, theme.text if is_chosen else theme.panel, theme.text if lit else theme.edge, Corner.TAG, cut=True
    )
    cut = Cutter(inset(box, Gap.CLOSE))
    badge = cut.left(_FACE, Gap.SMALL)
    frame.panel(badge, _ink_of(frame, view), None, Corner.PAPER, cut=True)
    frame.text(view.points, inset(badge, 2), Type.ACTION, theme.highlight, CENTRE, bold=True)
    frame.text(
        view.title, cut.top(_LABEL), Type.NOTE, theme.ink_muted if is_chosen else theme.muted, bold=True
    )
    move = frame.shortened(view.played, cut.rest, bold=False)
    frame.text(move, cut.rest, Type.SMALL, theme.ink if is_chosen else theme.text)


def draw_luck_and_judgement(frame: Frame, words: Translator, box: Box, own: SeatReview) -> None:
    theme, cells = frame.theme, columns(inset(box, Gap.SMALL, Gap.TIGHT), 2, Gap.MEDIUM)
    tray(frame, box)
    frame.rule(centred(box.center, 1, box.h - 2 * Gap.MEDIUM), theme.edge)
    for total, cell in zip(luck_and_judgement(words, own), cells, strict=True):
        cut, colour = Cutter(cell), theme.result(total.points)
        frame.explain(total.key, cell, partial(Tip, total.title, total.tip))
        frame.text(total.title, cut.top(Height.LARGE_LINE), Type.BODY, theme.paper_dark, CENTRE, bold=True)
        frame.text(total.figure, cut.top(Height.HEADING), Type.TITLE, colour, CENTRE, bold=True)
        frame.text(total.note, cut.rest, Type.NOTE, theme.muted, CENTRE, drop=0)
