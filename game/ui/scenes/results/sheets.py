"""The pages behind the winner's poster: Story, Luck and Fairness."""

from functools import partial

from game.analysis import story
from game.analysis.story.fairness import Bar, Tally
from game.play.match import Match
from game.rules.royal.throws import Wheel
from game.text.translator import Translator
from game.ui.art.anchor.cloth import emblems
from game.ui.art.dice.faces import die_face
from game.ui.art.guests import draw_awning, draw_bust, draw_porter, draw_portrait_ground, draw_seal
from game.ui.core.boxes import Box, Cutter, centred, columns, inset, rows
from game.ui.core.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.theme import Corner, Gap, Height, Icon, Type
from game.ui.kit.charts import BandChart, draw_bars, grid, patterned, slots, ticks, tray, under_title
from game.ui.kit.lists import Scroll
from game.ui.scenes.results.chances import draw_cursor, explain_turns, postcard_of
from game.views.story import (
    LuckRow,
    bar_name,
    bar_tip,
    fairness_view,
    laps_line,
    listed_moments,
    luck_rows,
    moment_view,
    tally_title,
)

_AXIS, _POSTCARD, _SEAL = 62, 72, 26
_LEAST_ROW, _TALLEST_ROW, _FIGURE = 38, 116, 140
_BARS_IN_A_ROW, _AXIS_IN_BARS = 37, 4
_FEET = dict.fromkeys(("faces", "alike"), 56)


class Sheet:
    """Made when its tab is first opened. `guests` gives each seat's guest, best player first."""

    def __init__(self, match: Match, guests: dict[int, int]) -> None:
        self.match, self.guests = match, guests
        self.game = match.record.board.game

    def draw(self, frame: Frame, words: Translator, box: Box, foot: Box) -> None:
        """`foot` is the room beside the buttons, for a note or a key."""
        raise NotImplementedError


class CourseSheet(Sheet):
    """What everybody held from turn to turn, and the big moments."""

    def __init__(self, match: Match, guests: dict[int, int]) -> None:
        super().__init__(match, guests)
        self.course = story.course(match)
        self.scroll = Scroll("moments")
        self.chosen: int | None = None
        self.moments = listed_moments(self.course)
        self.peaks = {what: max(map(sum, held)) for what, held in self.course.curves.items()}

    def draw(self, frame: Frame, words: Translator, box: Box, foot: Box) -> None:
        cut = Cutter(box)
        side = cut.right(330, Gap.SMALL)
        self._draw_key(frame, words, cut.top(Height.LARGE_BUTTON, Gap.SMALL))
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
        plot = Box(
            room.x + _AXIS, room.y + Gap.SMALL, room.w - _AXIS - Gap.MEDIUM, room.h - Height.SUBHEADING
        )
        peak = self.peaks[what] if seat is None else max(amounts[seat] for amounts in held)
        values = ticks(peak, min(8, int(plot.h // Height.LARGE_LINE)))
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
            room = cut.rest.move_to(w=cut.rest.w - _SEAL - Gap.CLOSE)
            named = cut.rest.w > 70 and frame.fits(name, room, Type.SMALL, bold=True)
            seal = cut.left(_SEAL, Gap.CLOSE) if named else cut.rest
            draw_seal(frame, guest, seal.center, min(_SEAL, cell.w - Gap.TIGHT))
            if named:
                frame.text(name, cut.rest, Type.SMALL, theme.ink if is_chosen else theme.text, bold=True)

    def _choose(self, seat: int) -> None:
        self.chosen = None if seat == self.chosen else seat

    def _draw_moments(self, frame: Frame, words: Translator, box: Box) -> int | None:
        """Returns the turn of the one that is pointed at."""
        tray(frame, box, words("story.course.moments"))
        cut, pointed = Cutter(under_title(box)), None
        if laps := laps_line(words, self.course):
            frame.text(laps, cut.bottom(Height.LARGE_LINE), Type.SMALL, frame.theme.muted)
        for index, one, card in self.scroll.cells(frame, cut.rest, self.moments, _POSTCARD, Gap.CLOSE):
            moment = moment_view(words, self.match, one)
            postcard_of(words, moment, self.guests).draw(frame, card)
            frame.explain(("moment", index), card, partial(Tip, moment.when, moment.caption))
            if frame.focus.hovered == ("moment", index):
                pointed = one.turn
        return pointed


class LuckSheet(Sheet):
    """What each player's bets won, against what they were expected to."""

    def __init__(self, match: Match, guests: dict[int, int]) -> None:
        super().__init__(match, guests)
        self.lucks = story.luck(match)
        self.scroll = Scroll("luck")

    def draw(self, frame: Frame, words: Translator, box: Box, foot: Box) -> None:
        self._note(frame, words, foot)
        frame.cached((self, words), box, partial(tray, box=box, title=words("story.luck.title")))
        cut, lucks = Cutter(under_title(box)), luck_rows(words, self.lucks, self.guests)
        head = cut.top(36)
        height = min(_TALLEST_ROW, cut.rest.h / min(len(lucks), cut.rest.h // _LEAST_ROW))
        for _, row, cell in self.scroll.cells(frame, cut.rest, lucks, height):
            self._row(frame, words, cell, row)
            head.w = cell.w  # narrower beside a scroll bar
        names = ("won", "expected", "luck", "unstaked")
        for name, cell in zip(names, self._cells(head, lucks[0])[1:], strict=False):
            align = CENTRE if name == "luck" else RIGHT
            frame.text(words(f"story.luck.{name}"), cell, Type.NOTE, frame.theme.muted, align, bold=True)

    def _note(self, frame: Frame, words: Translator, box: Box) -> None:
        cut = Cutter(box)
        draw_porter(frame, cut.left(Icon.LARGE_FACE, Gap.CLOSE))
        frame.icon("question", cut.right(Icon.LARGE, 2).center, Icon.MEDIUM, frame.theme.muted)
        frame.text(words("story.luck.meaning"), cut.rest, Type.SMALL)
        frame.explain("counting", box, partial(Tip, "", words(f"story.{self.game}.counting")))

    def _cells(self, box: Box, row: LuckRow) -> list[Box]:
        cut = Cutter(inset(box, Gap.CLOSE, 0))
        cells = [cut.left(300, Gap.TIGHT), cut.left(_FIGURE, Gap.TIGHT), cut.left(_FIGURE, Gap.MARGIN)]
        last = [cut.right(170, Gap.LARGE)] if row.wins else []
        return [*cells, cut.rest, *last]

    def _row(self, frame: Frame, words: Translator, box: Box, row: LuckRow) -> None:
        theme, guest, name = frame.theme, self.guests[row.seat], words.name(row.seat)
        frame.rule(Box(box.x, box.y, box.w, 1), theme.chart_grid)
        who, won, due, bar, *rest = self._cells(box, row)
        cut = Cutter(who)
        portrait = inset(cut.left(box.h - Gap.CLOSE, Gap.MEDIUM), 0, Gap.TIGHT)
        draw_portrait_ground(frame, portrait, row.mood == "win")
        draw_awning(frame, guest, portrait, portrait.h / 4.5)
        draw_bust(frame, guest, row.mood, portrait.midbottom, portrait.w / 1.1)
        frame.text(frame.shortened(name, cut.rest), cut.rest, Type.ACTION, role="headline")
        frame.text(row.won, won, Type.BODY, theme.text, RIGHT)
        frame.text(row.expected, due, Type.BODY, theme.muted, RIGHT)
        self._bar(frame, bar, guest, row.share, row.luck)
        for cell in rest:
            frame.text(row.wins, cell, Type.SMALL, theme.text, RIGHT)
        frame.explain(("luck", row.seat), bar, partial(Tip, name, row.tip))

    def _bar(self, frame: Frame, box: Box, guest: int, share: float, label: str) -> None:
        """The figure stands on the side of the axis that the bar leaves free."""
        theme, thick = frame.theme, min(40, box.h * 0.55)
        length, colour = box.w / 2 * abs(share), theme.gain if share > 0 else theme.warning
        if share:
            bar = Box(box.centerx - length * (share < 0), box.centery - thick / 2, max(2, length), thick)
            cloth = guest, frame.area(bar).size, colour
            frame.put(
                frame.pictures.get(("luck", cloth), partial(patterned, frame, *cloth)), frame.at(bar.topleft)
            )
        frame.rule(Box(box.centerx, box.y, 1, box.h), theme.chart_axis)
        left, right = columns(box, 2, Gap.WIDE)
        free, align = (left, RIGHT) if share > 0 else (right, LEFT)
        frame.text(label, free, Type.BODY, colour if share else theme.accent_light, align, bold=True)


class FairnessSheet(Sheet):
    """This game's throws, against what chance allows."""

    def __init__(self, match: Match, guests: dict[int, int]) -> None:
        super().__init__(match, guests)
        self.tallies = story.tallies(match)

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
        view = fairness_view(words, self.tallies)
        colour = theme.warning if view.is_warning else theme.gain
        tray(canvas, box)
        cut = Cutter(inset(box, Gap.LARGE, Gap.TIGHT))
        draw_porter(canvas, cut.left(56, Gap.MEDIUM).move(0, 3))
        canvas.icon(view.icon, cut.left(Icon.LARGE, Gap.LARGE).center, Icon.LARGE, colour)
        canvas.text(view.title, cut.left(330, Gap.LARGE), Type.HEADING, colour, role="headline")
        canvas.text(view.text, cut.rest, Type.SMALL)

    def _placed(self, box: Box) -> list[tuple[Tally, Box]]:
        """Place the tallies in as few rows as keep the bars wide enough for their labels."""
        lines: list[list[Tally]] = [[]]
        for tally in self.tallies:
            if sum(len(one.bars) for one in [*lines[-1], tally]) > _BARS_IN_A_ROW:
                lines.append([])
            lines[-1].append(tally)
        placed = []
        for line, strip in zip(lines, rows(box, len(lines), Gap.SMALL), strict=True):
            shares, cut = [len(tally.bars) + _AXIS_IN_BARS for tally in line], Cutter(strip)
            unit = (strip.w - Gap.SMALL * (len(line) - 1)) / sum(shares)
            placed += [
                (tally, cut.left(unit * share, Gap.SMALL)) for tally, share in zip(line, shares, strict=True)
            ]
        return placed


def _chart(words: Translator, tally: Tally, box: Box, canvas: Canvas) -> None:
    theme = canvas.theme
    tray(canvas, box, tally_title(words, tally))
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
                pocket = theme.pocket(Wheel(int(name)).colour)
                canvas.panel(inset(cell, 2, 0), pocket, theme.chart_grid, Corner.PAPER)
            label = bar_name(words, tally.kind, bar.value)
            canvas.text(label, cell, Type.NOTE if cell.w < 60 else Type.BODY, theme.text, CENTRE)


def _tip(words: Translator, tally: Tally, bar: Bar) -> Tip:
    return Tip(*bar_tip(words, tally, bar))


def _key(canvas: Canvas, words: Translator, box: Box) -> None:
    theme = canvas.theme
    cells = [Cutter(cell) for row in rows(box, 2) for cell in columns(row, 2, Gap.SMALL)]
    marks = (centred(cell.left(Icon.LARGE, 2).center, Icon.MEDIUM, Icon.MEDIUM - 2) for cell in cells)
    count, band, expected, outside = marks
    canvas.panel(count.scale_by(0.5, 1), (theme.text, theme.paper_dark), None, 2)
    canvas.panel(band, theme.chart_band, theme.muted, Corner.PAPER)
    canvas.rule(centred(expected.center, expected.w, 2), theme.accent_dark)
    canvas.icon("diamonds", outside.center, Icon.SMALL, theme.warning)
    for name, cell in zip(("count", "band", "expected", "outside"), cells, strict=True):
        canvas.text(words(f"story.key.{name}"), cell.rest, Type.SMALL)
