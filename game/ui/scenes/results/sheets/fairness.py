"""The Fairness page: this game's throws against what chance allows."""

from functools import partial
from typing import Any

from game.analysis import story
from game.analysis.story.fairness import Bar, Tally, verdict
from game.play.match import Match
from game.rules.royal.throws import Game, Wheel
from game.text.royal.terms import value_label
from game.text.translator import Translator, term
from game.ui.art.dice.faces import die_face
from game.ui.art.guests import draw_porter
from game.ui.core.boxes import Box, Cutter, centred, columns, inset, rows
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Frame, Tip
from game.ui.core.theme import Corner, Gap, Icon, Type
from game.ui.kit.charts import draw_bars, slots, tray, under_title
from game.ui.scenes.anchor.cloth import emblems
from game.ui.scenes.results.sheets.sheet import Sheet

_BARS_IN_A_ROW = 37
_AXIS_IN_BARS = 4
_FEET = {"faces": 56, "alike": 56}


class FairnessSheet(Sheet):
    def __init__(self, match: Match, guests: dict[int, int]) -> None:
        super().__init__(match, guests)
        self.tallies = story.tallies(match)
        self.verdict = verdict(self.tallies)

    def draw(self, frame: Frame, words: Translator, box: Box, foot: Box) -> None:
        cut = Cutter(box)
        head = cut.top(68, Gap.SMALL)
        frame.cached((self, words), head, partial(self._verdict, words, head))
        for tally, place in self._placed(cut.rest):
            frame.cached((self, words, tally.kind), place, partial(_chart, words, tally, place))
            for bar, slot in zip(tally.bars, slots(under_title(place), tally), strict=True):
                if tally.throws:
                    frame.explain((tally.kind, bar.value), slot, partial(_tip, words, tally, bar))
        _key(frame, words, foot)

    def _verdict(self, words: Translator, box: Box, canvas: Canvas) -> None:
        theme = canvas.theme
        kind, bars, outside = self.verdict
        colour = theme.warning if kind == "rare" else theme.gain
        tray(canvas, box)
        cut = Cutter(inset(box, Gap.LARGE, Gap.TIGHT))
        draw_porter(canvas, cut.left(56, Gap.MEDIUM).move(0, 3))
        canvas.icon(
            "question" if kind in ("rare", "empty") else "check",
            cut.left(34, Gap.MEDIUM).center,
            Icon.LARGE,
            colour,
        )
        canvas.text(
            words(f"story.verdict.{kind}.title"),
            cut.left(330, Gap.LARGE),
            Type.HEADING,
            colour,
            role="headline",
        )
        canvas.text(words(f"story.verdict.{kind}.text", bars=bars, count=outside), cut.rest, Type.SMALL)

    def _placed(self, box: Box) -> list[tuple[Tally, Box]]:
        """In as few rows as keep the bars wide enough for their labels."""
        lines: list[list[Tally]] = [[]]
        for tally in self.tallies:
            if sum(len(one.bars) for one in [*lines[-1], tally]) > _BARS_IN_A_ROW:
                lines.append([])
            lines[-1].append(tally)
        placed = []
        for line, strip in zip(lines, rows(box, len(lines), Gap.SMALL), strict=True):
            shares, cut = [len(tally.bars) + _AXIS_IN_BARS for tally in line], Cutter(strip)
            unit = (strip.w - 8 * (len(line) - 1)) / sum(shares)
            placed += [
                (tally, cut.left(unit * share, Gap.SMALL)) for tally, share in zip(line, shares, strict=True)
            ]
        return placed


def _chart(words: Translator, tally: Tally, box: Box, canvas: Canvas) -> None:
    theme = canvas.theme
    tray(canvas, box, words(f"story.tally.{tally.kind}", count=tally.throws))
    if not tally.throws:
        canvas.text(words("story.fairness.none"), under_title(box), Type.SMALL, theme.muted, CENTRE)
        return
    labels = draw_bars(canvas, under_title(box), tally, words.number, _FEET.get(tally.kind, 22))
    for bar, cell in zip(tally.bars, labels, strict=True):
        name, size = str(bar.value), canvas.px(min(cell.w, cell.h) * 0.85)
        if tally.kind == "suits":
            canvas.icon(
                name, cell.center, Icon.SMALL, theme.warning if name in ("hearts", "diamonds") else theme.text
            )
        elif tally.kind in ("die", "faces"):
            face = name if tally.kind == "die" else emblems(words.board)[name]
            canvas.image(die_face(face, size), cell.center)
        else:
            if tally.kind == "wheel":
                canvas.panel(
                    inset(cell, 2, 0),
                    canvas.theme.pocket(Wheel(int(name)).colour),
                    theme.chart_grid,
                    Corner.PAPER,
                )
            canvas.text(
                _name(words, tally.kind, bar.value),
                cell,
                Type.NOTE if cell.w < 60 else Type.BODY,
                theme.text,
                CENTRE,
            )


def _name(words: Translator, kind: str, value: Any) -> str:
    match kind:
        case "ranks":
            return value_label(words, Game.CARDS, value)
        case "suits":
            return words(f"suit.{value}")
        case "faces":
            return term(words.board.squares[value], words)
        case "alike":
            return words(f"story.fairness.alike_{value}")
    return str(value)


def _tip(words: Translator, tally: Tally, bar: Bar) -> Tip:
    facts = {"count": bar.count, "expected": bar.expected, "low": bar.low, "high": bar.high}
    return Tip(_name(words, tally.kind, bar.value), words("story.fairness.bar", **facts))


def _key(canvas: Canvas, words: Translator, box: Box) -> None:
    theme = canvas.theme
    cells = [cell for row in rows(box, 2) for cell in columns(row, 2, Gap.SMALL)]
    count, band, expected, outside = [(cell.x + 14, cell.centery) for cell in cells]
    canvas.panel(centred(count, 10, 18), (theme.text, theme.paper_dark), None, 2)
    canvas.panel(centred(band, 20, 18), theme.chart_band, theme.muted, Corner.PAPER)
    canvas.rule(centred(expected, 20, 2), theme.accent_dark)
    canvas.icon("diamonds", outside, Icon.SMALL, theme.warning)
    for name, cell in zip(("count", "band", "expected", "outside"), cells, strict=True):
        canvas.text(words(f"story.key.{name}"), Box(cell.x + 32, cell.y, cell.w - 32, cell.h), Type.SMALL)
