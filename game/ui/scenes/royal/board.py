"""The Casino Royal board scene."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from game.play.match import Match
from game.rules.model import Event, Move, Question, Word
from game.rules.royal.board import RoyalBoard
from game.rules.royal.events import BetPlaced
from game.rules.royal.moves import Bet
from game.rules.royal.pieces import House
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.auction import MakeBid
from game.rules.royal.steps.betting import PlaceBet
from game.rules.royal.steps.casinos import OfferCasino
from game.rules.royal.throws import Game
from game.text.translator import Translator
from game.ui.core.boxes import Box, centred
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Frame
from game.ui.core.preload import Preload
from game.ui.core.stack import AppContext, Scene
from game.ui.scenes.royal.animator import RoyalAnimator
from game.ui.scenes.royal.auction import AuctionDialog
from game.ui.scenes.royal.bet import BetDialog
from game.ui.scenes.royal.bet_card import BetCard
from game.ui.scenes.royal.following import follow
from game.ui.scenes.royal.parts import centre, players, questions, track
from game.ui.scenes.royal.parts.backdrop import draw_backdrop, draw_miniature
from game.ui.scenes.royal.parts.layout import RoyalLayout, layout_of
from game.ui.scenes.royal.parts.tiles import draw_deed
from game.ui.scenes.royal.preload import large_pictures
from game.ui.scenes.setup.royal import house_rules
from game.ui.table.scene import TableScene
from game.ui.widgets.buttons import Button
from game.ui.widgets.prompt import draw_prompt

if TYPE_CHECKING:
    from game.ui.scenes.help.topic import Topic


class RoyalBoardScene(TableScene[RoyalState]):
    game = RoyalBoard.game
    emblem = "roulette"
    layout: RoyalLayout  # as last drawn

    def __init__(self, app: AppContext, match: Match) -> None:
        self.animator = RoyalAnimator(self, lambda: self.layout)
        self.last_bets: dict[tuple[int, Game, bool], Bet] = {}
        self.dialog: Scene | None = None  # kept while the player looks at the board
        super().__init__(app, match)
        self.catch_up()

    @staticmethod
    def preload(board: RoyalBoard, words: Translator) -> Preload:
        return lambda canvas: large_pictures(canvas, words.on(board), board)

    draw_miniature = staticmethod(draw_miniature)
    house_rules = staticmethod(house_rules)

    @staticmethod
    def topics(board: RoyalBoard, words: Translator) -> list["Topic"]:
        from game.ui.scenes.help.royal import topics  # not before it is needed

        return topics(board, words)

    def topic_for(self, question: Question[Any]) -> str:
        from game.ui.scenes.help.royal import topic_for

        return topic_for(question, self.shown)

    def animate(self, event: Event) -> Iterator[Scene]:
        return self.animator.animations(event)

    def follow(self, event: Event) -> None:
        follow(self.shown, event)

    def remember(self, event: Event) -> None:
        self.animator.remember(event)
        super().remember(event)
        if isinstance(event, BetPlaced):
            self.last_bets[event.seat, event.bet.pick.game, bool(event.bet.stake)] = event.bet

    def open_prompt(self, question: Question[Any]) -> None:
        self.dialog = None
        if isinstance(question, MakeBid):
            self.dialog = AuctionDialog(self, question)
        elif isinstance(question, PlaceBet):
            last = self.last_bets.get((question.seat, question.game, bool(question.stakes)))
            self.dialog = BetDialog(self, question, last)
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

    @staticmethod
    def ranking(state: RoyalState, words: Translator) -> list[tuple[int, str]]:
        def rank(seat: int) -> tuple[bool, int, int]:
            return seat == state.lap, len(state.casinos[seat]), state.cash[seat]

        return [
            (seat, words("results.casinos", count=len(state.casinos[seat])))
            for seat in sorted(range(len(state.cash)), key=rank, reverse=True)
        ]

    def draw_players(self, frame: Frame, box: Box) -> float:
        return players.draw_players(frame, self, box)

    def draw_board(self, frame: Frame, box: Box) -> None:
        state, words, question = self.shown, self.words, self.question
        board = self.match.record.board
        assert isinstance(board, RoyalBoard)
        layout = self.layout = layout_of(box, len(board.track))
        self.money_anchors[House.BANK] = layout.logo.center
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
            caption = self.caption() or self.words("table.opening")
            draw_prompt(frame, layout.prompt.move(0, 36), None, caption, "")

    def draw_visits(self, canvas: Canvas, visits: Sequence[float]) -> None:
        shares = dict(enumerate(visits)) if any(visits) else {}
        track.draw_shares(canvas, self.words, self.layout, self.shown, shares, places=1)

    def _draw_tray(self, canvas: Canvas, box: Box) -> None:
        if isinstance(self.question, OfferCasino):
            deed = centred(box.center, 124, 150)
            canvas.panel(deed.move(0, 4).inflate(5, 3), (0, 0, 0, 90))
            draw_deed(canvas, self.words, self.shown.board, self.question.casino, deed)
        elif self.animator.in_tray:
            self.animator.in_tray(canvas, box)
