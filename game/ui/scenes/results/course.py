"""The Story page: what everybody held from turn to turn, and the big moments."""

from collections import Counter
from functools import partial

from game.analysis import story
from game.play.match import Match
from game.text.translator import Translator
from game.ui.art.guests import seal
from game.ui.core.boxes import Box, Cutter, columns, inset
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.paint.colours import mix
from game.ui.scenes.results.sheet import Sheet
from game.ui.widgets.charts.axes import tray, under_title
from game.ui.widgets.charts.lines import LineChart
from game.ui.widgets.slider import Scroll

_LIT = 6
_STRIPS = 60
_ROW = 60
_ICONS = {
    "set": "casino",
    "lap": "start",
    "lap_broken": "challenge",
    "jackpot": "cashbox",
    "bet": "coins",
    "out": "close",
    "win": "crown",
}


class CourseSheet(Sheet):
    def __init__(self, match: Match, guests: dict[int, int]) -> None:
        super().__init__(match, guests)
        self.course = story.course(match)
        self.scroll = Scroll("moments")
        self.chosen: int | None = None
        # Pinned, as a long game's list would bury it.
        self.biggest = [one for one in self.course.highlights if one.kind == "bet"]
        self.others = [one for one in self.course.highlights if one.kind != "bet"]

    @property
    def lit(self) -> dict[int, int]:
        seats = list(self.guests)[:_LIT] if self.chosen is None else [self.chosen]
        return {seat: self.guests[seat] for seat in seats}

    def draw(self, frame: Frame, words: Translator, box: Box, foot: Box) -> None:
        cut = Cutter(box)
        side = cut.right(320, 10)
        self._key(frame, words, cut.top(34, 8))
        charts = []
        for what, held in reversed(self.course.curves.items()):
            money = what == "money"
            place = cut.rest if money else cut.bottom(cut.rest.h * 0.4, 8)
            chart = LineChart(held, words.short if money else words.number, not money)
            charts.append((chart, place))
            frame.cached(
                (self, words, what, self.chosen), place, partial(self._chart, words, what, chart, place)
            )
            self._tips(frame, words, what, chart, chart.plot(under_title(place)))
        if (turn := self._moments(frame, words, side)) is not None:
            for chart, place in charts:
                _cursor(frame, chart, chart.plot(under_title(place)), turn)
        frame.text(
            words("story.course.crowd" if len(self.guests) > _LIT else "story.course.hint"),
            foot,
            14,
            frame.theme.text,
        )

    def _chart(self, words: Translator, what: str, chart: LineChart, box: Box, canvas: Canvas) -> None:
        tray(canvas, box, words(f"story.{self.game}.{what}"))
        chart.draw(canvas, under_title(box), self.lit, words.number)

    def _key(self, frame: Frame, words: Translator, box: Box) -> None:
        theme = frame.theme
        cells = columns(box, len(self.guests), 6 if len(self.guests) <= 12 else 1)
        for (seat, guest), cell in zip(self.guests.items(), cells, strict=True):
            name = words.name(seat)
            tip = partial(Tip, name, words("story.course.single"))
            lit = frame.add(Control(("line", seat), cell, partial(self._choose, seat), tip))
            edge = theme.accent_light if lit or seat == self.chosen else None
            frame.panel(
                cell,
                mix(theme.well, theme.accent, 0.25) if seat == self.chosen else theme.well,
                edge,
                min(8, cell.w / 4),
            )
            cut = Cutter(inset(cell, 7, 0))
            named = cut.rest.w > 70 and not frame.text_layout(name, cut.rest.w - 26, cell.h, 15, True).clipped
            spot = cut.left(20, 6).center if named else cell.center
            frame.image(seal(guest, frame.px(min(20, cell.w - 3))), spot)
            if named:
                frame.text(name, cut.rest, 15, bold=True)

    def _choose(self, seat: int) -> None:
        self.chosen = None if seat == self.chosen else seat

    def _tips(self, frame: Frame, words: Translator, what: str, chart: LineChart, plot: Box) -> None:
        last = len(chart.held) - 1
        steps = min(last, _STRIPS)
        for step in range(steps + 1):
            turn, width = round(last * step / steps), plot.w / steps
            strip = Box(plot.x + (step - 0.5) * width, plot.y, width, plot.h).clip(plot)
            frame.explain((what, turn), strip, partial(self._tip, words, what, turn))
            if frame.focus.hovered == (what, turn):
                _cursor(frame, chart, plot, turn)

    def _tip(self, words: Translator, what: str, turn: int) -> Tip:
        held = self.course.curves[what][turn]
        seats = sorted(self.lit, key=lambda seat: -held[seat])
        lines = [words(f"story.course.{what}", seat=seat, count=held[seat]) for seat in seats]
        title = words(f"story.{self.game}.after", turn=turn) if turn else words("story.course.start")
        return Tip(title, "\n".join(lines))

    def _moments(self, frame: Frame, words: Translator, box: Box) -> int | None:
        """Returns the turn of the one that is pointed at."""
        theme = frame.theme
        tray(frame, box, words("story.course.moments"))
        cut, pointed = Cutter(under_title(box)), None
        if "casinos" in self.course.curves:
            kinds = Counter(one.kind for one in self.others)
            laps = words("story.course.laps", begun=kinds["lap"], broken=kinds["lap_broken"])
            frame.text(laps, cut.bottom(36), 14, theme.accent_light)
        rows = [(one, cut.top(_ROW, 6)) for one in self.biggest]
        for _, row in rows:
            frame.panel(row, mix(theme.well, theme.accent, 0.13), radius=8)
        shown = self.scroll.draw(frame, cut.rest, len(self.others), int(cut.rest.h // _ROW))
        cut.right(14 if len(shown) < len(self.others) else 0)
        rows += [(self.others[index], cut.top(_ROW)) for index in shown]
        for place, (one, row) in enumerate(rows):
            when = words(f"story.{self.game}.turn", turn=one.turn)
            seats = self.match.state.winners if one.kind == "win" else (one.moment.seat,)
            said = words(f"story.moment.{one.kind}", seat=seats[0], amount=one.amount, count=len(seats))
            frame.explain(("moment", place), row, partial(Tip, when, said))
            if frame.focus.hovered == ("moment", place):
                pointed = one.turn
            line = Cutter(inset(row, 6, 1))
            frame.icon(_ICONS[one.kind], line.left(26, 8).center, 24)
            if len(seats) == 1:
                frame.image(seal(self.guests[seats[0]], frame.px(18)), line.right(20, 4).center)
            height = min(frame.measure(said, line.rest.w, 14)[1] + 1, line.rest.h - 18)
            line.top((line.rest.h - 18 - height) / 2)
            frame.text(when, line.top(18), 12, theme.muted)
            frame.text(said, line.top(height), 14)
        return pointed


def _cursor(frame: Frame, chart: LineChart, plot: Box, turn: int) -> None:
    frame.rule(Box(chart.across(plot, turn), plot.y, 1, plot.h), frame.theme.text)
