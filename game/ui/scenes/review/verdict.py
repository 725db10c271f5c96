"""The card beside the table: what was played, what master would play and why, and the difference."""

from game.analysis.review import Decision, wording
from game.text.translator import Translator
from game.ui.art.guests import Mood, draw_bust, draw_porter, draw_portrait_ground
from game.ui.art.inks import RED
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import RIGHT, Canvas
from game.ui.core.paint.colours import RGB
from game.ui.core.theme import Gap, Height, Type

_MOODS: dict[str, Mood] = {"mistake": "lose", "strong": "win"}
_FACE = 52


def ink_of(canvas: Canvas, decision: Decision) -> RGB:
    """For its grade, on paper."""
    theme = canvas.theme
    return {"mistake": RED.dark, "strong": theme.zero}.get(decision.grade, theme.ink_muted)


def draw_verdict(canvas: Canvas, words: Translator, box: Box, decision: Decision, guest: int) -> None:
    theme, cut, ink = canvas.theme, Cutter(box), ink_of(canvas, decision)
    when = wording.turn_name(words, decision.turn).upper()
    canvas.text(when, cut.top(Height.LINE), Type.NOTE, theme.ink_muted, role="sign", spacing=0.1)
    canvas.text(words(f"review.grade.{decision.grade}"), cut.top(40), Type.TITLE, ink, role="headline")
    canvas.text(wording.cost(words, decision), cut.top(Height.LINE, Gap.CLOSE), Type.BODY, ink, bold=True)
    _draw_bars(canvas, words, cut.bottom(62, 2), decision)

    face, said = _speaker(canvas, cut.top(76), words("review.played"))
    draw_portrait_ground(canvas, face, decision.grade == "strong")
    draw_bust(canvas, guest, _MOODS.get(decision.grade, "calm"), face.midbottom, face.w)
    canvas.text(wording.played(words, decision), said, Type.BODY, theme.ink, bold=True, drop=0)

    move, reason = wording.masters_move(words, decision)
    agrees = decision.judgement.advice.move == decision.move
    face, said = _speaker(canvas, cut.rest, words("review.agrees" if agrees else "review.master"))
    canvas.panel(face, (theme.field, theme.panel), radius=1)
    draw_porter(canvas, face)
    cut = Cutter(said)
    if not agrees:
        height = min(46, canvas.measure(move, said.w, Type.BODY, True)[1] + 1)
        canvas.text(move, cut.top(height, 1), Type.BODY, theme.ink, bold=True, drop=0)
    canvas.text(reason, cut.rest, Type.SMALL, theme.ink, drop=0)


def _speaker(canvas: Canvas, box: Box, label: str) -> tuple[Box, Box]:
    """Returns the places of the face and of what is said."""
    cut = Cutter(box)
    canvas.rule(cut.top(1.4, Gap.CLOSE), canvas.theme.paper_dark)
    face = Cutter(cut.left(_FACE, Gap.SMALL)).top(_FACE * 1.1)
    canvas.text(label.upper(), cut.top(17), Type.FINE, canvas.theme.ink_muted, role="sign", spacing=0.08)
    return face, cut.rest


def _draw_bars(canvas: Canvas, words: Translator, box: Box, decision: Decision) -> None:
    theme, cut, judgement = canvas.theme, Cutter(box), decision.judgement
    canvas.rule(cut.top(1.4, Gap.TIGHT), theme.paper_dark)
    canvas.text(
        words("results.chance").upper(), cut.top(17), Type.FINE, theme.ink_muted, role="sign", spacing=0.08
    )
    rival = ("other", judgement.other) if decision.grade == "strong" else ("master", judgement.best)
    for (name, chance), ink in (
        (("played", judgement.played), ink_of(canvas, decision)),
        (rival, theme.field),
    ):
        row = Cutter(cut.top(20))
        canvas.text(words(f"review.bar.{name}"), row.left(112, Gap.TIGHT), Type.SMALL, theme.ink)
        canvas.text(
            words.percent(chance, 0), row.right(50, Gap.TIGHT), Type.SMALL, theme.ink, RIGHT, bold=True
        )
        rail = inset(row.rest, 0, Gap.TIGHT)
        canvas.rule(rail, theme.paper_dark)
        canvas.rule(Cutter(rail).left(rail.w * min(1.0, chance)), ink)
