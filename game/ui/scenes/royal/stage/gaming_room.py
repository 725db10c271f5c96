"""The room in which a bet is placed and thrown, in the inks of its casino."""

from collections.abc import Callable

from game.rules.royal.events import BetThrown
from game.rules.royal.moves import Bet
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.betting import PlaceBet
from game.ui.art.posters import draw_poster
from game.ui.art.royal.fields import draw_field, draw_owner, poster_of
from game.ui.art.royal.rooms import draw_baize, draw_gaming_room
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Frame
from game.ui.core.theme import Gap, Height, Type
from game.ui.scenes.royal.layout import RoyalLayout
from game.ui.scenes.royal.stage.setting import Setting, inks_at
from game.ui.table.scene import TableScene
from game.ui.table.stage import draw_headline
from game.views.royal.bets import casino_of, odds_line, outcomes, throw_headline, throw_result

MovingProp = Callable[[Canvas, Box, float], object]
"""Draws a die, a card or the wheel in a box, at a progress from 0 to 1."""


class GamingRoom(Setting):
    """`bet` and `prop` are set once the bet is placed, and `thrown` once its throw is at rest."""

    def __init__(self, table: TableScene[RoyalState], wager: PlaceBet) -> None:
        super().__init__(table)
        self.wager = wager
        self.bet: Bet | None = None
        self.prop: MovingProp | None = None
        self.thrown: BetThrown | None = None
        self.inks = inks_at(table.shown.board, casino_of(wager))

    def draw_backdrop(self, canvas: Canvas, layout: RoyalLayout) -> None:
        draw_gaming_room(canvas, layout, self.inks)

    def draw_prize(self, canvas: Canvas, box: Box) -> None:
        """The casino's poster under its owner's awning, or else the field that offers the bet."""
        state, casino = self.table.shown, casino_of(self.wager)
        if casino is None:
            draw_field(canvas, self.words, state.board, state.fields[self.wager.seat], box)
            return
        draw_poster(canvas, poster_of(self.words, state.board, casino), box, named=False)
        if (owner := state.owner(casino)) is not None:
            draw_owner(canvas, self.table.guest(owner), box, runner=owner == state.lap)

    def draw_at_rest(self, frame: Frame, box: Box) -> None:
        if self.bet:
            self.draw_throw(frame, box, 1.0 if self.thrown else 0.0)
        if self.table.controller.panel != "bar":
            frame.text(
                self.table.playback.caption,
                Box(box.x + Gap.SMALL, box.y + 324, box.w - Gap.LARGE, 38),
                Type.BODY,
                frame.theme.text,
                CENTRE,
            )

    def draw_throw(self, canvas: Canvas, box: Box, t: float, headline: str = "", note: str = "") -> None:
        """The prop on the left, and on the right what is at stake or what has come up."""
        words, bet, thrown = self.words, self.bet, self.thrown
        assert bet
        headline = headline or throw_headline(words, self.wager.seat, bet, thrown)
        draw_headline(
            canvas,
            headline,
            Box(box.x + Gap.CLOSE, box.y + 9, box.w - Gap.MEDIUM, 42),
            Type.TITLE if thrown else Type.HEADING,
        )
        baize = Box(box.x + 2.5, box.y + 54, box.w - 5, 264)
        cut = Cutter(draw_baize(canvas, baize, self.table.shown.board.look.cloth))
        side = Cutter(inset(cut.right(176), 0, Gap.MEDIUM).move(-10, 0))
        if thrown:
            self._draw_result(canvas, side.top(104, Gap.TIGHT), thrown)
        else:
            self.draw_prize(canvas, centred(side.top(104, Gap.TIGHT).center, 122, 104))
        self._draw_terms(canvas, side.rest, bet, note)
        if self.prop:
            self.prop(canvas, cut.rest.move(-Gap.TIGHT, 0), t)

    def _draw_result(self, canvas: Canvas, box: Box, thrown: BetThrown) -> None:
        theme, result = canvas.theme, throw_result(self.words, thrown)
        canvas.panel(
            box,
            theme.text if thrown.won else theme.ground,
            theme.accent if thrown.won else theme.warning,
            10,
            2,
            cut=True,
        )
        canvas.text(
            result,
            inset(box, Gap.SMALL, Gap.SMALL),
            Type.POSTER if len(result) < 3 else Type.TITLE,
            theme.ink if thrown.won else theme.text,
            CENTRE,
            role="headline",
        )

    def _draw_terms(self, canvas: Canvas, box: Box, bet: Bet, note: str) -> None:
        theme, words, cut = canvas.theme, self.words, Cutter(box)
        if note:
            canvas.text(note, box, Type.SMALL, theme.text, CENTRE)
            return
        said = outcomes(words, self.wager, bet, self.table.shown)
        canvas.text(
            odds_line(words, bet),
            cut.top(Height.LINE),
            Type.NOTE,
            theme.pale,
            CENTRE,
        )
        if self.thrown:
            won = self.thrown.won
            canvas.text(
                words("bet.needed", pick=bet.pick),
                cut.rest,
                Type.BODY,
                theme.accent_light if won else theme.text,
                CENTRE,
                bold=True,
            )
            return
        canvas.text(said.win, cut.top(cut.rest.h * 0.54), Type.SMALL, theme.accent_light, CENTRE, bold=True)
        canvas.text(said.lose, cut.rest, Type.NOTE, theme.text, CENTRE)
