"""Who won, where everybody ended, and the pages that look back on the game."""

from collections.abc import Callable

from game.analysis.standings import standings
from game.play.match import Match
from game.text.translator import Translator
from game.ui.art.chips import chip_pile
from game.ui.art.guests import guests_of, token
from game.ui.art.logos import logo
from game.ui.art.shapes import draw_sunburst
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE, RIGHT, Canvas
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext, Scene
from game.ui.scenes.results.course import CourseSheet
from game.ui.scenes.results.fairness import FairnessSheet
from game.ui.scenes.results.luck import LuckSheet
from game.ui.scenes.results.sheet import Sheet
from game.ui.table.names import words_at
from game.ui.widgets.buttons import Button, choice
from game.ui.widgets.ornament import hall, heading, wings
from game.ui.widgets.slider import Scroll

_ROW = 72
_STANDINGS = "standings"
_SHEETS: dict[str, type[Sheet]] = {"story": CourseSheet, "luck": LuckSheet, "fairness": FairnessSheet}


class ResultsScene(Scene):
    def __init__(
        self,
        app: AppContext,
        match: Match,
        again: Callable[[], object],
        replay: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(app)
        self.match, self.again, self.replay = match, again, replay
        self.scroll = Scroll("standings")
        self.tab = _STANDINGS
        self.sheets: dict[str, Sheet] = {}

    @property
    def words(self) -> Translator:
        return words_at(self.app.words, self.match.record)

    @property
    def standings(self) -> list[tuple[int, int, str]]:
        """Seat, token and a remark, best first."""
        ranked = standings(self.match, self.words)
        return [(seat, guests_of(self.match.record)[seat], remark) for seat, remark in ranked]

    def escape(self) -> None:
        self.app.home()

    def open(self, tab: str) -> None:
        if tab in _SHEETS and tab not in self.sheets:
            self.sheets[tab] = _SHEETS[tab](self.match, {seat: guest for seat, guest, _ in self.standings})
        self.tab = tab

    def draw(self, frame: Frame) -> None:
        words, cut = self.words, Cutter(hall(frame).inflate(0, 8))
        self._tabs(frame, words, cut.top(40, 12))
        stage = Cutter(cut.rest).left(cut.rest.w * 0.46)
        foot = Cutter(cut.bottom(52, 12))
        note = foot.left(stage.w, 30)
        if self.tab == _STANDINGS:
            frame.cached((self.match, words), stage, lambda on: self._winners(on, stage))
            cut.left(stage.w, 30)
            self._standings(frame, words, cut)
        else:
            self.sheets[self.tab].draw(frame, words, cut.rest, note)
        buttons = [
            Button("home", words("results.menu"), self.app.home),
            *([Button("replay", words("results.replay"), self.replay)] if self.replay else []),
            Button("again", words("results.again"), self.again, main=True),
        ]
        for button, cell in zip(buttons, columns(foot.rest, len(buttons), 12), strict=True):
            button.draw(frame, cell, 18)

    def _tabs(self, frame: Frame, words: Translator, box: Box) -> None:
        labels = {tab: words(f"results.tab.{tab}") for tab in (_STANDINGS, *_SHEETS)}
        row = centred(box.center, 700, box.h)
        wings(frame, box, row.w)
        for button, cell in zip(choice("tab", labels, self.tab, self.open), columns(row, 4, 8), strict=True):
            button.draw(frame, cell)

    def _standings(self, frame: Frame, words: Translator, cut: Cutter) -> None:
        heading(frame, words("results.standings"), cut.top(40), 26)
        frame.text(
            words(f"results.order.{self.match.record.board.game}"),
            cut.top(20, 4),
            13,
            frame.theme.muted,
            CENTRE,
        )
        shown = self.scroll.draw(frame, cut.rest, len(self.standings), int(cut.rest.h // _ROW))
        cut.right(20 if len(shown) < len(self.standings) else 0)
        for place in shown:
            self._row(frame, cut.top(_ROW - 8, 8), place)

    def _winners(self, canvas: Canvas, box: Box) -> None:
        words, winners = self.words, self.match.state.winners
        cut = Cutter(centred(box.center, box.w, 586))
        canvas.image(logo(self.match.record.board.game, canvas.px(340)), cut.top(56).center)
        stage = cut.top(400)
        draw_sunburst(canvas, stage.center, 196, canvas.theme.accent_light)
        canvas.icon("laurel", stage.center, 320)
        guests = [guest for seat, guest, _ in self.standings if seat in winners][:4]
        for guest, cell in zip(guests, columns(centred(stage.center, 190, 10), len(guests)), strict=True):
            canvas.image(
                token(guest, canvas.px(190 if len(guests) == 1 else 120)),
                (cell.centerx, cell.centery - 10),
            )
        canvas.image(chip_pile(20, (canvas.px(190), canvas.px(96))), (stage.centerx, stage.bottom - 50))
        canvas.text(
            words("results.wins", winners=winners, count=len(winners)),
            cut.top(100),
            50,
            canvas.theme.accent,
            CENTRE,
            bold=True,
        )
        canvas.text(
            words(f"results.length.{self.match.record.board.game}", count=self.match.state.turns),
            cut.top(30),
            18,
            canvas.theme.muted,
            CENTRE,
        )

    def _row(self, frame: Frame, box: Box, place: int) -> None:
        theme = frame.theme
        seat, guest, remark = self.standings[place]
        won = seat in self.match.state.winners
        frame.panel(box, (*theme.well, 210), theme.accent if won else theme.accent_dark, 12, 2 if won else 1)
        cut = Cutter(inset(box, 14, 6))
        frame.text(
            str(1 if won else place + 1),
            cut.left(30, 6),
            22,
            theme.accent_light if won else theme.muted,
            CENTRE,
            bold=True,
        )
        frame.image(token(guest, frame.px(48)), cut.left(40, 12).center)
        cash = self.words.money(self.match.state.cash[seat])
        frame.text(cash, cut.right(180, 8), 21, theme.accent_light, RIGHT, bold=True)
        if remark:
            frame.text(remark, cut.bottom(22), 14, theme.muted)
        frame.text(self.words.name(seat), cut.rest, 20, theme.text, bold=True)
