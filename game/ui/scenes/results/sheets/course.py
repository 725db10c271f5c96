"""The Story page: what everybody held from turn to turn, and the big moments."""

from collections import Counter
from functools import partial

from game.analysis import story
from game.analysis.review.wording import caption
from game.play.match import Match
from game.text.translator import Translator
from game.ui.art.guests import draw_awning, draw_seal
from game.ui.core.boxes import Box, Cutter, columns, inset
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.charts import BandChart, grid, ticks, tray, under_title
from game.ui.kit.lists import Scroll
from game.ui.scenes.results.postcards import draw_postcard
from game.ui.scenes.results.sheets.sheet import Sheet
from game.ui.scenes.results.turn_tips import draw_cursor, explain_turns

_AXIS = 62
_POSTCARD, _GAP = 72, 6


class CourseSheet(Sheet):
    def __init__(self, match: Match, guests: dict[int, int]) -> None:
        super().__init__(match, guests)
        self.course = story.course(match)
        self.scroll = Scroll("moments")
        self.chosen: int | None = None
        # The biggest bet comes first, as a long game's list would bury it.
        self.moments = sorted(self.course.highlights, key=lambda one: one.kind != "bet")
        self.peaks = {what: max(map(sum, held)) for what, held in self.course.curves.items()}

    def draw(self, frame: Frame, words: Translator, box: Box, foot: Box) -> None:
        cut = Cutter(box)
        side = cut.right(330, Gap.SMALL)
        self._draw_key(frame, words, cut.top(48, Gap.SMALL))
        pointed = self._draw_moments(frame, words, side)
        for what in reversed(self.course.curves):
            place = cut.rest if what == "money" else cut.bottom(cut.rest.h * 0.4, Gap.SMALL)
            chart, _ = self._chart(what, place)
            frame.cached((self, words, what, self.chosen), place, partial(self._paint, words, what, place))
            explain_turns(frame, words, what, chart)
            if pointed is not None:
                draw_cursor(frame, chart, pointed)
        frame.text(words("story.course.hint"), foot, Type.SMALL)

    def _chart(self, what: str, box: Box) -> tuple[BandChart, range]:
        held, room, seat = self.course.curves[what], under_title(box), self.chosen
        plot = Box(room.x + _AXIS, room.y + Gap.SMALL, room.w - _AXIS - 12, room.h - 30)
        peak = self.peaks[what] if seat is None else max(amounts[seat] for amounts in held)
        values = ticks(peak, min(8, int(plot.h // 24)))
        guests = self.guests if seat is None else {seat: self.guests[seat]}
        return BandChart(held, guests, plot, values[-1]), values

    def _paint(self, words: Translator, what: str, box: Box, canvas: Canvas) -> None:
        chart, values = self._chart(what, box)
        tray(canvas, box, words(f"story.{self.game}.{what}"))
        grid(canvas, chart.plot, values, words.short, _AXIS)
        chart.draw(canvas, words)

    def _draw_key(self, frame: Frame, words: Translator, box: Box) -> None:
        theme = frame.theme
        cells = columns(box, len(self.guests), Gap.CLOSE if len(self.guests) <= 12 else 1)
        for (seat, guest), cell in zip(self.guests.items(), cells, strict=True):
            name, is_chosen = words.name(seat), seat == self.chosen
            tip = partial(Tip, name, words("story.course.single"))
            lit = frame.add(Control(("line", seat), cell, partial(self._choose, seat), tip))
            frame.panel(cell, theme.text if is_chosen else theme.panel, theme.text if lit else theme.edge, 2)
            draw_awning(frame, guest, inset(cell, 1), 16)
            cut = Cutter(inset(cell, Gap.CLOSE, 2))
            cut.top(14)
            named = (
                cut.rest.w > 70
                and not frame.text_layout(name, cut.rest.w - 32, cut.rest.h, Type.SMALL, True).clipped
            )
            draw_seal(
                frame, guest, (cut.left(26, Gap.CLOSE) if named else cut.rest).center, min(26, cell.w - 3)
            )
            if named:
                frame.text(name, cut.rest, Type.SMALL, theme.ink if is_chosen else theme.text, bold=True)

    def _choose(self, seat: int) -> None:
        self.chosen = None if seat == self.chosen else seat

    def _draw_moments(self, frame: Frame, words: Translator, box: Box) -> int | None:
        """Returns the turn of the one that is pointed at."""
        tray(frame, box, words("story.course.moments"))
        cut, pointed = Cutter(under_title(box)), None
        if "casinos" in self.course.curves:
            kinds = Counter(one.kind for one in self.moments)
            laps = words("story.course.laps", begun=kinds["lap"], broken=kinds["lap_broken"])
            frame.text(laps, cut.bottom(Height.LARGE_LINE), Type.SMALL, frame.theme.muted)
        shown = self.scroll.draw(frame, cut.rest, len(self.moments), int(cut.rest.h // (_POSTCARD + _GAP)))
        cut.right(18 if len(shown) < len(self.moments) else 0)
        for index in shown:
            one, card = self.moments[index], cut.top(_POSTCARD, _GAP)
            draw_postcard(frame, words, self.match, one, card)
            when = words(f"story.{self.game}.turn", turn=one.turn)
            frame.explain(("moment", index), card, partial(Tip, when, caption(words, self.match, one)))
            if frame.focus.hovered == ("moment", index):
                pointed = one.turn
        return pointed
