"""Watching a game again on the table: play, pause, step both ways, or jump along a timeline."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.analysis.story import Moment, moments
from game.formats.records import Record
from game.play.going_back import gone_back
from game.play.match import Match
from game.text.sentences import tell
from game.text.translator import Translator
from game.ui.art.seats import draw_face
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.intents import Intent
from game.ui.core.stack import AppContext
from game.ui.core.theme import Corner, Gap, Height, Icon, Type
from game.ui.kit.buttons import Button
from game.ui.kit.slider import slider
from game.ui.table.animations.base import Delay
from game.ui.table.scene import Controller, TableScene
from game.views.table import Note

_MARK = 20


class ReplayController(Controller):
    """It pauses only where a player is about to decide, and at both ends."""

    parting = "replay.leave_tip"
    panel = "bar"

    def __init__(self, app: AppContext, whole: Match, start: Callable[[Record], object]) -> None:
        super().__init__(Match(replace(whole.record, moves=[])))
        self.app, self.record, self.start = app, whole.record, start
        self._opened_from = app.stack.scenes[1:]  # without the menu or the table below them
        self.stops = sorted({0, *whole.decisions, len(whole.record.moves)})
        self.moments = moments(whole)
        self.is_finished = whole.state.question is None
        self.playing = False
        self.goal = 0  # how many moves to have played before resting
        self.dragged: int | None = None

    def seek(self, table: TableScene[Any], moves: int) -> None:
        self.goal, self.playing, self.dragged = moves, False, None
        self.match = Match(replace(self.record, moves=self.record.moves[:moves]))
        table.load()
        table.playback.remark = None if moves else lambda: table.words("replay.opening")

    def seek_before(self, table: TableScene[Any], moves: int) -> None:
        """Go to the last pause that has no more than so many moves behind it."""
        self.seek(table, self.stops[bisect_right(self.stops, moves) - 1])

    def proceed(self, table: TableScene[Any]) -> bool:
        played = len(table.match.record.moves)
        if self.dragged is not None and self.app.focus.pressed is None:
            self.seek(table, self.dragged)
        elif played < self.goal:
            table.playback.remark, table.playback.hurried = None, False
            table.answer(self.record.moves[played])
        elif self.playing:
            self.playing, self.goal = played < self.stops[-1], self._stop_after(played)
            self.app.stack.push(Delay(table, 0.3, at_least=0.25))
        else:
            return False
        return True

    def _stop_after(self, moves: int) -> int:
        return self.stops[min(bisect_right(self.stops, moves), len(self.stops) - 1)]

    def _step(self, table: TableScene[Any], way: int) -> None:
        if way < 0:
            self.seek(table, self.stops[max(0, bisect_left(self.stops, self.goal) - 1)])
            return
        if self.app.stack.top is not table:  # still animating: arrive first
            self.seek(table, self.goal)
        self.goal, self.playing = self._stop_after(self.goal), False

    def _drag(self, table: TableScene[Any], share: float) -> None:
        if self.playing or self.app.stack.top is not table:
            self.seek(table, self.goal)  # or the jump would have to wait for the animations
        self.dragged = self.stops[
            min(bisect_left(self.stops, round(share * self.stops[-1])), len(self.stops) - 1)
        ]

    def _go_back(self) -> None:
        self.app.home()
        for scene in self._opened_from:
            self.app.stack.push(scene)

    def _play_on(self) -> None:
        """Play on from here, with a new seed: the players have seen the throws that were to come."""
        self.start(gone_back(self.record, self.goal))

    def status(self, words: Translator) -> Note:
        return Note(words("replay.position", move=self._now, moves=self.stops[-1]), "")

    @property
    def _now(self) -> int:
        return self.goal if self.dragged is None else self.dragged

    def tools(self, table: TableScene[Any]) -> list[Button]:
        return [Button("home", "", self._go_back, "close", tip=table.words("replay.leave_tip"), steady=True)]

    def draw_panel(self, frame: Frame, table: TableScene[Any], box: Box) -> None:
        """While a close-up plays, the bar is out of its way: a part shows only under the pointer."""
        words, last, cut = table.words, self.stops[-1], Cutter(inset(box, Gap.SMALL, Gap.TIGHT))
        is_playing = table.is_close_up and self.app.stack.top is not table
        is_folded = is_playing and frame.focus.device != "touch" and not frame.is_pointed_at("timeline")
        row = Cutter(cut.bottom(Height.BUTTON, 2))
        knobs, beside = row.left(5 * Icon.KNOB + 4 * Gap.TIGHT, Gap.SMALL), row.rest
        timeline, drag = cut.bottom(24), partial(self._drag, table)
        if not is_folded:
            frame.cover(box)
            frame.panel(
                box,
                (frame.theme.panel, frame.theme.ground),
                frame.theme.accent_dark,
                Corner.PANEL,
                1.4,
                cut=True,
            )
            over = words("replay.at_end") if self.is_finished and self.goal == last else ""
            Button(
                "play on",
                words("replay.play_on"),
                self._play_on,
                tip=words("replay.play_on_tip"),
                refusal=over,
            ).draw(frame, beside, Type.LABEL)
            self._draw_marks(frame, table, cut.rest)
            slider(frame, "timeline", timeline, self._now / max(1, last), drag, partial(self._step, table))
        else:
            frame.add(
                Control(
                    "timeline",
                    timeline,
                    drag=lambda point: drag((point[0] - timeline.x) / timeline.w),
                    steady=True,
                    is_fine=True,
                )
            )
        buttons = self._buttons(table)
        cells = columns(centred(knobs.center, knobs.w, Icon.KNOB), len(buttons), Gap.TIGHT)
        frame.bind(Intent.PREVIOUS_TAB, partial(self._step, table, -1), near="earlier")
        frame.bind(Intent.NEXT_TAB, partial(self._step, table, 1), near="later")
        for button, cell in zip(buttons, cells, strict=True):
            button = replace(button, steady=True)
            if not is_folded or frame.is_pointed_at(button.key) or (button.main and self.playing):
                button.draw(frame, cell)
            elif not button.refusal:
                frame.add(Control(button.key, cell, button.action, steady=True))

    def _buttons(self, table: TableScene[Any]) -> list[Button]:
        words, last = table.words, self.stops[-1]
        at_start = words("replay.at_start") if self.goal == 0 else ""
        at_end = words("replay.at_end") if self.goal == last else ""
        toggle = "pause" if self.playing else "play"
        return [
            Button(
                "first",
                "",
                partial(self.seek, table, 0),
                "first",
                tip=words("replay.first"),
                refusal=at_start,
            ),
            Button(
                "earlier",
                "",
                partial(self._step, table, -1),
                "left",
                tip=words("replay.earlier"),
                refusal=at_start,
            ),
            Button(
                "play",
                "",
                partial(setattr, self, "playing", not self.playing),
                toggle,
                tip=words(f"replay.{toggle}"),
                refusal=at_end,
                main=True,
            ),
            Button(
                "later", "", partial(self._step, table, 1), "right", tip=words("replay.later"), refusal=at_end
            ),
            Button(
                "last", "", partial(self.seek, table, last), "last", tip=words("replay.last"), refusal=at_end
            ),
        ]

    def _draw_marks(self, frame: Frame, table: TableScene[Any], box: Box) -> None:
        """Moments too close to be told apart share a mark, which leads to the first of them."""
        marks: dict[int, list[Moment]] = {}
        for moment in self.moments:
            marks.setdefault(round(moment.move / max(1, self.stops[-1]) * (box.w - 24) / _MARK), []).append(
                moment
            )
        for slot, together in marks.items():
            mark = centred((box.x + Gap.MEDIUM + slot * _MARK, box.centery), _MARK, _MARK)
            told = "\n".join(tell(table.words, moment.event) for moment in together[:6])
            go = partial(self.seek, table, self._stop_after(together[0].move - 1))
            lit = frame.add(
                Control(("moment", slot), mark, go, partial(Tip, "", told), steady=True, is_fine=True)
            )
            frame.rule(Box(mark.centerx - 0.5, mark.centery, 1, box.h / 2 + 7), frame.theme.accent_dark)
            seat = together[0].seat
            draw_face(frame, seat, table.guest(seat), mark.center, _MARK + 3 if lit else _MARK)
