"""The Casino Royal board scene: the ring, the promenade, and the stage with its guests."""

from collections.abc import Hashable, Iterator
from functools import partial
from typing import Any

from game.play.prompts.bid import proxy_bid
from game.rules.anchor.round import BankerThrows, PlaceStakes
from game.rules.model import Event, Move, Question
from game.rules.royal.events import AuctionOpened, TurnBegan
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.auction import ChooseLot, MakeBid
from game.rules.royal.steps.betting import OfferJoker
from game.rules.royal.steps.challenge import OfferChallenge, TakeCasino
from game.rules.royal.steps.choices import ChooseOption, NameRival
from game.rules.royal.steps.jokers import JokerTrap, OfferPile
from game.rules.royal.steps.movement import OfferFreeMove
from game.ui.core.boxes import Box, Point
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Frame
from game.ui.core.music import Track
from game.ui.core.stack import Scene
from game.ui.kit.buttons import Button
from game.ui.scenes.royal import ring
from game.ui.scenes.royal.animations.animator import RoyalAnimator
from game.ui.scenes.royal.animations.small import Hop, SwapPlaces
from game.ui.scenes.royal.auction import AuctionScene
from game.ui.scenes.royal.bet import BetScene
from game.ui.scenes.royal.bet_card import BetCard
from game.ui.scenes.royal.layout import RoyalLayout, layout_at
from game.ui.scenes.royal.promenade import draw_promenade
from game.ui.scenes.royal.questions.anchor_round import AnchorRoundScene
from game.ui.scenes.royal.questions.choices import ChoiceScene, RivalScene
from game.ui.scenes.royal.questions.gallery import GalleryScene
from game.ui.scenes.royal.questions.jokers import JokerOfferScene, JokerPileScene, JokerTrapScene
from game.ui.scenes.royal.questions.terrace import FreeMoveScene, QuestionScene, TerraceQuestion
from game.ui.scenes.royal.stage.gaming_room import GamingRoom
from game.ui.scenes.royal.stage.quayside import Quayside
from game.ui.scenes.royal.stage.saleroom import Saleroom
from game.ui.scenes.royal.stage.terrace import Terrace
from game.ui.table.animations.base import Delay
from game.ui.table.log import draw_log_lines
from game.ui.table.parts import draw_toolbar
from game.ui.table.scene import TableScene
from game.views.royal.moments import cues_of
from game.views.speech import SpeechCue

_ON_THE_TERRACE: dict[type, type[TerraceQuestion]] = {
    OfferFreeMove: FreeMoveScene,
    OfferChallenge: GalleryScene,
    TakeCasino: GalleryScene,
    ChooseLot: GalleryScene,
    OfferPile: JokerPileScene,
    JokerTrap: JokerTrapScene,
    ChooseOption: ChoiceScene,
    NameRival: RivalScene,
}


class RoyalBoardScene(TableScene[RoyalState]):
    def load(self) -> None:
        super().load()
        self.animator = RoyalAnimator(self)
        self.prompt: QuestionScene | None = None
        self._limits: dict[int, int] = {}  # by seat: up to what the table bids for them in this auction

    @property
    def music(self) -> Track:
        if isinstance(self.animator.setting, GamingRoom):
            return Track.ROULETTE
        return Track.SWING if self.shown.lap is None else Track.LAP

    def layout(self, canvas: Canvas) -> RoyalLayout:
        return layout_at(canvas, self)

    def stage_box(self, canvas: Canvas) -> Box:
        return self.layout(canvas).middle

    def money_anchor(self, canvas: Canvas, party: object) -> Point:
        return self.animator.setting.money_anchor(self.layout(canvas), party)

    def animate(self, event: Event) -> Iterator[Scene]:
        if isinstance(event, AuctionOpened):
            self._limits.clear()
        elif isinstance(event, TurnBegan) and event.seat == self.shown.lap:
            self.navigator.expect_results(self)  # on each turn of the lap, as the cache forgets
        return self.animator.animations(event)

    def cues(self, event: Event) -> list[SpeechCue]:
        return cues_of(self.shown, event)

    @property
    def shows_cards(self) -> bool:
        return not isinstance(self.animator.setting, Saleroom)

    def open_prompt(self, question: Question[Any]) -> None:
        setting = self.animator.set_for(question)
        if isinstance(question, MakeBid) and question.seat in self._limits:
            self._bid_up_to(question, self._limits[question.seat])
            return
        if isinstance(setting, Saleroom) and isinstance(question, MakeBid):
            self.prompt = AuctionScene(setting, question, partial(self._bid_up_to, question))
        elif isinstance(setting, Quayside) and isinstance(question, PlaceStakes | BankerThrows):
            self.prompt = AnchorRoundScene(setting, question)
        elif isinstance(setting, GamingRoom) and isinstance(question, OfferJoker):
            self.prompt = JokerOfferScene(setting, question)
        elif isinstance(setting, GamingRoom):
            self.prompt = BetScene(setting)
        else:
            assert isinstance(setting, Terrace)
            self.prompt = _ON_THE_TERRACE.get(type(question), TerraceQuestion)(setting, question)
        self.app.stack.push(self.prompt)

    def _bid_up_to(self, question: MakeBid, limit: int) -> None:
        self.answer(proxy_bid(question, limit), Delay(self, 0.7, "chips"))
        if self.question is None:  # a guide may have refused it
            self._limits[question.seat] = limit

    def suggest(self, move: Move) -> Hashable:
        return self.prompt.suggest(move) if self.prompt else move

    def tools(self) -> list[Button]:
        return [Button("bet card", self.words("table.bet_card"), partial(BetCard.toggle, self), steady=True)]

    def draw_surroundings(self, frame: Frame) -> None:
        layout, setting = self.layout(frame), self.animator.setting
        ring.draw_ring(frame, self, layout)
        setting.draw_backdrop(frame, layout)
        frame.panel(layout.stage.inflate(1.4, 1.4), None, frame.theme.accent_dark, 1, 1.3)
        setting.draw_guests(frame, layout)
        walking = next(
            (scene.walking for scene in self.app.stack.scenes if isinstance(scene, Hop | SwapPlaces)), ()
        )
        draw_promenade(frame, self, layout, walking)
        draw_log_lines(frame, self, layout.log)
        draw_toolbar(frame, self, layout.tools)
        has_room = self.shows_cards or len(layout.cards) <= 3  # the saleroom's desks spread from the middle
        places = {"bar": layout.bar, "goals": layout.goals if has_room else layout.goals_strip}
        self.controller.draw_panel(frame, self, places.get(self.controller.panel, layout.side_panel))

    def draw_stage(self, frame: Frame, box: Box) -> None:
        self.animator.setting.draw_at_rest(frame, box)
