"""The table of Casino Royal. It shows its animator's shot, and opens each question's scene."""

from collections.abc import Hashable, Iterator
from functools import partial
from typing import Any

from game.play.offers import MakeOffer
from game.play.prompts.bid import proxy_bid
from game.play.prompts.trade import TradeDraft, likeliest_partner, openers
from game.rules.anchor.round import BankerThrows, PlaceStakes
from game.rules.model import Event, Move, Question
from game.rules.royal.events import AuctionOpened, TurnBegan
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.auction import ChooseLot, MakeBid
from game.rules.royal.steps.betting import OfferJoker, PlaceBet
from game.rules.royal.steps.casinos import OfferCasino
from game.rules.royal.steps.challenge import OfferChallenge, TakeCasino
from game.rules.royal.steps.choices import ChooseOption, NameRival
from game.rules.royal.steps.jokers import JokerTrap, OfferPile
from game.rules.royal.steps.movement import OfferFreeMove
from game.ui.art.seats import draw_ripple
from game.ui.core.boxes import Box, Point
from game.ui.core.canvas import DESIGN, Canvas
from game.ui.core.frame import Frame
from game.ui.core.music import Track
from game.ui.core.stack import Scene
from game.ui.kit.buttons import Button
from game.ui.scenes.royal.animator import RoyalAnimator
from game.ui.scenes.royal.bet_card import BetCard
from game.ui.scenes.royal.close.auction import AuctionScene
from game.ui.scenes.royal.close.choices import ChoiceScene, JokerTrapScene, RivalScene
from game.ui.scenes.royal.close.gallery import GalleryScene
from game.ui.scenes.royal.close.quayside import AnchorRoundScene, Quayside
from game.ui.scenes.royal.close.quiz import QuizScene, QuizShot
from game.ui.scenes.royal.close.saleroom import Saleroom
from game.ui.scenes.royal.gamble.bet import BetScene
from game.ui.scenes.royal.gamble.duel import DuelScene, DuelShot
from game.ui.scenes.royal.gamble.joker import JokerOfferScene, JokerTable
from game.ui.scenes.royal.gamble.room import BettingTable
from game.ui.scenes.royal.trade.bargaining import Bargaining
from game.ui.scenes.royal.trade.counter import Counter
from game.ui.scenes.royal.types import RoyalQuestion
from game.ui.scenes.royal.wide.questions import FreeMoveScene, PurchaseScene, TerraceQuestion
from game.ui.scenes.royal.wide.terrace import WideShot
from game.ui.table.animations.base import PACE, Delay
from game.ui.table.log import LogScene
from game.ui.table.scene import TableScene
from game.views.royal.moments import cues_of
from game.views.royal.trade import people_of, why_no_trade
from game.views.speech import SpeechCue

_PANEL = Box(120, 58, 1040, 616)
_RIPPLE = 0.7  # seconds
_IN_THE_SPOTLIGHT: dict[type, type[GalleryScene | JokerTrapScene | ChoiceScene | RivalScene]] = {
    OfferChallenge: GalleryScene,
    TakeCasino: GalleryScene,
    ChooseLot: GalleryScene,
    JokerTrap: JokerTrapScene,
    ChooseOption: ChoiceScene,
    NameRival: RivalScene,
}
_ON_THE_TERRACE: dict[type, type[TerraceQuestion]] = {
    OfferFreeMove: FreeMoveScene,
    OfferCasino: PurchaseScene,
    OfferPile: PurchaseScene,
}


class RoyalBoardScene(TableScene[RoyalState]):
    def load(self) -> None:
        super().load()
        self.animator = RoyalAnimator(self, tuple(_IN_THE_SPOTLIGHT))
        self.prompt: RoyalQuestion | None = None
        self._limits: dict[int, int] = {}  # by seat: up to what the table bids for them in this auction
        self._ripple = 0.0  # seconds for which the hand-over is still shown

    @property
    def music(self) -> Track:
        return self.animator.shot.music or (Track.SWING if self.shown.lap is None else Track.LAP)

    def stage_box(self, canvas: Canvas) -> Box:
        return canvas.place(_PANEL)

    def aside_box(self, canvas: Canvas) -> Box:
        return self.animator.shot.aside(canvas)

    def money_anchor(self, canvas: Canvas, party: object) -> Point:
        return self.animator.shot.anchor(canvas.whole, party)

    def pan_of(self, party: object) -> float:
        return 2 * self.animator.shot.anchor(Box((0, 0), DESIGN), party)[0] / DESIGN[0] - 1

    def animate(self, event: Event) -> Iterator[Scene]:
        if isinstance(event, AuctionOpened):
            self._limits.clear()
        elif isinstance(event, TurnBegan) and event.seat == self.shown.lap:
            self.navigator.expect_results(self)  # on each turn of the lap, as the cache forgets
        return self.animator.animations(event)

    def lead_in(self) -> Iterator[Scene]:
        return self.animator.lead_in()

    def cues(self, event: Event) -> list[SpeechCue]:
        return cues_of(self.shown, event)

    @property
    def is_close_up(self) -> bool:
        return not isinstance(self.animator.shot, WideShot)

    @property
    def shows_cards(self) -> bool:
        return not isinstance(self.animator.shot, Saleroom)

    def mark_hand_over(self) -> None:
        assert self.question
        if self.question.seat in self._limits and isinstance(self.question, MakeBid):
            return  # the table bids for them
        settings = self.app.settings
        self.app.sounds.play("turn", self.pan_of(self.question.seat))
        self._ripple = _RIPPLE if PACE[settings.speed] and not settings.reduced_motion else 0

    def idle(self, seconds: float) -> bool:
        was_rippling, self._ripple = bool(self._ripple), max(0, self._ripple - seconds)
        return super().idle(seconds) or was_rippling

    def open_prompt(self, question: Question[Any]) -> None:
        if isinstance(question, MakeBid) and question.seat in self._limits:
            self._bid_up_to(question, self._limits[question.seat])
            return
        match self.animator.set_for(question), question:
            case Saleroom() as room, MakeBid() as bid:
                self.prompt = AuctionScene(room, bid, partial(self._bid_up_to, bid))
            case Quayside() as quay, PlaceStakes() | BankerThrows() as asked:
                self.prompt = AnchorRoundScene(quay, asked)
            case JokerTable() as shot, OfferJoker() as offer:
                self.prompt = JokerOfferScene(shot, offer)
            case DuelShot() as duel, PlaceBet() as bet:
                self.prompt = DuelScene(duel, bet)
            case BettingTable() as table, PlaceBet() as bet:
                self.prompt = BetScene(table, bet)
            case QuizShot() as quiz, _:
                self.prompt = QuizScene(quiz)
            case WideShot() as wide, _:
                self.prompt = _ON_THE_TERRACE.get(type(question), TerraceQuestion)(wide, question)
            case _:
                self.prompt = _IN_THE_SPOTLIGHT[type(question)](self, question)
        self.app.stack.push(self.prompt)

    def _bid_up_to(self, question: MakeBid, limit: int) -> None:
        self.answer(proxy_bid(question, limit), Delay(self, 0.7, "chips"))
        if self.question is None:  # a guide may have refused it
            self._limits[question.seat] = limit

    def tools(self) -> list[Button]:
        if not (self.controller.is_live and self.shown.board.rules.trading):
            return []
        words, refusal = self.words, why_no_trade(self.playback)
        return [
            Button("trade", words("trade.open"), self._open_counter, tip=words("trade.tip"), refusal=refusal)
        ]

    def _open_counter(self) -> None:
        state = self.shown.clone()
        seat = openers(state, people_of(self.playback))[0]
        draft = TradeDraft(state, seat, likeliest_partner(state, seat))
        self.app.stack.push(Bargaining(Counter(self, draft), self._strike))

    def show_offer(self, offer: MakeOffer) -> None:
        trade = offer.trade
        counter = Counter.of(self, trade, trade.other if offer.seat == trade.seat else trade.seat)
        counter.draft.receive(trade, offer.seat)
        self.app.stack.push(Bargaining(counter, self._strike, is_offered=True))

    def _strike(self, counter: Counter) -> None:
        assert counter.draft.trade
        self.animator.shot, self.playback.remark, self.playback.hurried = counter, None, False
        self.answer(counter.draft.trade)

    def suggest(self, move: Move) -> Hashable:
        return self.prompt.suggest(move) if self.prompt else move

    def references(self) -> list[Button]:
        words, top = self.words, self.app.stack.top
        panels = (
            Button(
                key,
                words(panel.title),
                partial(panel.toggle, self),
                chosen=isinstance(top, panel),
                steady=True,
            )
            for key, panel in (("log", LogScene), ("bet card", BetCard))
        )
        rules = partial(self.navigator.toggle_rules, self)
        return [*panels, Button("rules", words("table.rules"), rules, steady=True)]

    def draw_surroundings(self, frame: Frame) -> None:
        self.animator.shot.draw_behind(frame)

    def draw_stage(self, frame: Frame, box: Box) -> None:
        self.animator.shot.draw_at_rest(frame)

    def draw_front(self, frame: Frame) -> None:
        shot = self.animator.shot
        frame.shortcuts |= {button.key: button.action for button in self.references()}
        shot.draw_front(frame)
        for actor in shot.cast() if self._ripple and self.question else ():
            if self.question and actor.seat == self.question.seat:
                draw_ripple(
                    frame, self.question.seat, frame.spot(actor.stance.head), 1 - self._ripple / _RIPPLE
                )
