"""The Casino Royal board scene."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from game.rules.model import Event, Move, Question, Word
from game.rules.royal.board import RoyalBoard
from game.rules.royal.events import BetPlaced
from game.rules.royal.moves import Bet
from game.rules.royal.pieces import House
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.auction import MakeBid
from game.rules.royal.steps.betting import PlaceBet
from game.rules.royal.steps.casinos import OfferCasino
from game.ui.core.boxes import Box, Point, centred
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Frame
from game.ui.core.stack import Scene
from game.ui.scenes.royal.animator import RoyalAnimator
from game.ui.scenes.royal.auction import AuctionDialog
from game.ui.scenes.royal.bet import BetDialog
from game.ui.scenes.royal.bet_card import BetCard
from game.ui.scenes.royal.parts import centre, players, questions, track
from game.ui.scenes.royal.parts.backdrop import draw_backdrop
from game.ui.scenes.royal.parts.layout import RoyalLayout, layout_of
from game.ui.scenes.royal.parts.tiles import draw_deed
from game.ui.table.layout import regions
from game.ui.table.player_card import purse_of
from game.ui.table.scene import TableScene
from game.ui.widgets.buttons import Button
from game.ui.widgets.prompt import draw_prompt


class RoyalBoardScene(TableScene[RoyalState]):
    def load(self) -> None:
        super().load()
        self.animator = RoyalAnimator(self, self.layout)
        self.dialog: Scene | None = None  # kept while the player looks at the board

    def layout(self, canvas: Canvas) -> RoyalLayout:
        return layout_of(regions(canvas)[0], len(self.shown.board.track))

    def card_boxes(self, room: Box) -> dict[int, Box]:
        return players.card_boxes(room, len(self.shown.cash))

    def money_anchor(self, canvas: Canvas, party: object) -> Point:
        if isinstance(party, int):
            return purse_of(self.sidebar(canvas).cards[party])
        layout = self.layout(canvas)
        return layout.logo.center if party is House.BANK else layout.cashbox.move(0, -10).center

    def _last_bet(self, wager: PlaceBet) -> Bet | None:
        """This player's last bet of the same kind."""
        bets = (
            one.bet
            for one in reversed(self.playback.log)
            if isinstance(one, BetPlaced) and one.seat == wager.seat
        )
        return next(
            (bet for bet in bets if bet.pick.game is wager.game and bool(bet.stake) == bool(wager.stakes)),
            None,
        )

    def draw_players(self, frame: Frame, cards: dict[int, Box]) -> None:
        players.draw_players(frame, self, cards)

    def animate(self, event: Event) -> Iterator[Scene]:
        return self.animator.animations(event)

    def open_prompt(self, question: Question[Any]) -> None:
        self.dialog = None
        if isinstance(question, MakeBid):
            self.dialog = AuctionDialog(self, question)
        elif isinstance(question, PlaceBet):
            self.dialog = BetDialog(self, question, self._last_bet(question))
        # A bet that may be declined is offered on the board first.
        if isinstance(question, MakeBid) or not question.choices:
            self.open_dialog()

    def open_dialog(self) -> None:
        if self.dialog:
            self.app.stack.push(self.dialog)

    def tools(self) -> list[Button]:
        return [Button("bet card", self.words("table.bet_card"), self._toggle_bet_card, steady=True)]

    def _toggle_bet_card(self) -> None:
        if isinstance(self.app.stack.top, BetCard):
            self.app.stack.top.close()
        else:
            self.app.stack.push(BetCard(self))

    def draw_board(self, frame: Frame) -> None:
        state, words, question = self.shown, self.words, self.question
        board = self.match.record.board
        assert isinstance(board, RoyalBoard)
        layout = self.layout(frame)
        targets = questions.targets(question)
        draw_backdrop(frame, words, board, layout)
        track.draw_fields(frame, self, layout, targets)
        track.draw_tokens(frame, self, layout, self.animator.lifted)
        if question and Word.ROLL in question.choices:
            track.draw_shares(frame, words, layout, state, track.chances(state, question.seat))
        self._draw_centre(frame, layout, targets)

    def _draw_centre(self, frame: Frame, layout: RoyalLayout, targets: Mapping[int, Move]) -> None:
        centre.draw_cashbox(frame, self, layout.cashbox)
        centre.draw_sets(frame, self, layout.sets, targets)
        centre.draw_banner(frame, self, layout.banner)
        self._draw_tray(frame, layout.tray)
        if self.question:
            questions.draw_question(frame, self, layout.prompt, self.open_dialog)
        else:
            caption = self.playback.caption(self.words) or self.words("table.opening")
            draw_prompt(frame, layout.prompt.move(0, 36), None, caption, "")

    def draw_visits(self, canvas: Canvas, visits: Sequence[float]) -> None:
        shares = dict(enumerate(visits)) if any(visits) else {}
        track.draw_shares(canvas, self.words, self.layout(canvas), self.shown, shares, places=1)

    def _draw_tray(self, canvas: Canvas, box: Box) -> None:
        if isinstance(self.question, OfferCasino):
            deed = centred(box.center, 124, 150)
            canvas.panel(deed.move(0, 4).inflate(5, 3), (*canvas.theme.shadow, 90))
            draw_deed(canvas, self.words, self.shown.board, self.question.casino, deed)
        elif self.animator.in_tray:
            self.animator.in_tray(canvas, box)
