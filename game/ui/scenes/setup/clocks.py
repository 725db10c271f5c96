"""How long the game is to be: three clocks on the wall, and below them what the board is like."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.analysis.length import Length
from game.play.duration import CIRCUITS, KINDS, MINUTES, Duration
from game.rules.anchor.board import AnchorBoard
from game.text.translator import Translator
from game.ui.art.drawings import draw_art
from game.ui.art.inks import GREEN, RED
from game.ui.art.lobby import draw_sign
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.theme import Corner, Gap, Height, Type
from game.ui.kit.buttons import Button
from game.ui.kit.cover import draw_tick


class Clocks(NamedTuple):
    """`lengths` are the estimates by kind, as far as they are known."""

    words: Translator
    duration: Duration
    lengths: Mapping[str, Length | None]
    choose: Callable[[Duration], object]

    def draw(self, frame: Frame, box: Box, description: str) -> None:
        cut = Cutter(box)
        draw_sign(frame, self.words("setup.length.title"), cut.top(20, 2), GREEN)
        self._draw_plaque(frame, cut.bottom(58, Gap.TIGHT), description)
        for kind, cell in zip(KINDS, columns(cut.rest, len(KINDS), Gap.TIGHT), strict=True):
            self._draw_clock(frame, cell, kind)

    def _draw_plaque(self, frame: Frame, box: Box, description: str) -> None:
        theme, words, length = frame.theme, self.words, self.lengths.get(self.duration.kind)
        if not (length and length.may_not_end):
            frame.panel(box, theme.text, radius=Corner.TAG, cut=True)
            frame.text(description, inset(box, Gap.SMALL, 2), Type.NOTE, theme.ink, CENTRE)
            return
        advice, cut = (
            Tip(words("survey.endless.title"), words(f"survey.endless.advice.{words.board.game}")),
            Cutter(box),
        )
        frame.explain("warning", box, lambda: advice)
        frame.panel(box, RED.dark, RED.light, Corner.TAG, cut=True)
        frame.icon("warning", cut.left(42).center, 24, theme.text)
        frame.text(advice.title, inset(cut.rest, 2), Type.SMALL, bold=True)

    def _draw_clock(self, frame: Frame, box: Box, kind: str) -> None:
        theme, words, cut, chosen = frame.theme, self.words, Cutter(box), kind == self.duration.kind
        label, game = cut.bottom(50, 2), words.board.game
        setting = (
            "minutes"
            if kind == "clock"
            else "circuits"
            if kind == "quick" and isinstance(words.board, AnchorBoard)
            else ""
        )
        if chosen and setting:
            self._draw_stepper(frame, cut.bottom(24), setting, MINUTES if kind == "clock" else CIRCUITS)
        choose, tip = (
            partial(self.choose, replace(self.duration, kind=kind)),
            words(f"setup.length.{kind}.about.{game}"),
        )
        lit = frame.add(Control(("length", kind), cut.rest if chosen else box, choose, partial(Tip, "", tip)))
        drawing = f"lobby/clock-{'full' if kind == 'full' else 'short'}{'' if chosen or lit else '-off'}"
        dial = centred(cut.rest.center, cut.rest.h * 180 / 186, cut.rest.h)
        draw_art(frame, drawing, dial)
        if chosen:
            draw_tick(frame, centred((dial.centerx + 36, dial.y + 14), 22, 22))
        frame.panel(
            label,
            theme.text if chosen else GREEN.darkest,
            None if chosen else GREEN.light,
            Corner.TAG,
            cut=True,
        )
        lines, ink = Cutter(inset(label, Gap.TIGHT, Gap.TIGHT)), theme.ink if chosen else theme.text
        facts = {"count": getattr(self.duration, setting, 0)}
        frame.text(
            words(f"setup.length.{kind}.{game}", **facts),
            lines.top(Height.LINE),
            Type.NOTE,
            ink,
            CENTRE,
            bold=True,
        )
        frame.text(self._expected(kind), lines.rest, Type.FINE, ink, CENTRE)

    def _draw_stepper(self, frame: Frame, box: Box, setting: str, values: Sequence[int]) -> None:
        now, cut = values.index(getattr(self.duration, setting)), Cutter(inset(box, Gap.MEDIUM, 0))
        for step, side, icon in ((-1, cut.left, "minus"), (1, cut.right, "plus")):
            other = replace(self.duration, **{setting: values[(now + step) % len(values)]})  # type: ignore[arg-type]
            Button((setting, icon), "", partial(self.choose, other), icon, inks=GREEN).draw(
                frame, side(box.h)
            )

    def _expected(self, kind: str) -> str:
        if kind == "clock":
            return self.words("setup.length.then_last_round")
        if (length := self.lengths[kind]) is None:
            return "…"
        if length.minutes is None:
            return self.words("setup.length.endless")
        return self.words(
            "setup.length.a_circuit" if length.per_circuit else "setup.length.minutes", count=length.minutes
        )
