"""The animations of each event, before and after it is shown."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import pygame

from game.rules.model import Event, GameOver
from game.rules.royal import events
from game.rules.royal.events import Why
from game.rules.royal.pieces import Casino, House
from game.rules.royal.state import RoyalState
from game.rules.royal.throws import Card, Die, Game, Throw
from game.ui.art.cards.faces import joker_face
from game.ui.core.boxes import Box, Point, centred
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.stack import Scene
from game.ui.scenes.royal.animations import Hop, JokerDraw, JokerSlap, LapCardDraw
from game.ui.scenes.royal.card_draw import CardDraw
from game.ui.scenes.royal.dice_throw import DieThrow
from game.ui.scenes.royal.parts.layout import RoyalLayout
from game.ui.scenes.royal.parts.stage import face_of
from game.ui.scenes.royal.parts.tiles import draw_deed
from game.ui.scenes.royal.roulette_spin import RouletteSpin
from game.ui.table.animations.banner import Banner
from game.ui.table.animations.base import Delay
from game.ui.table.animations.dice_throw import DiceThrow, ThrownDice
from game.ui.table.animations.flights import ChipFlight, Payment, Travel
from game.ui.table.scene import TableScene

TRAY_DICE = 60
THROW_SCENES = {Game.DICE: DieThrow, Game.CARDS: CardDraw, Game.ROULETTE: RouletteSpin}
_DELAYS: dict[type[Event], tuple[float, str]] = {
    events.OpeningDecided: (0.9, ""),
    events.NothingHappened: (0.8, ""),
    events.TurnLost: (0.9, "loss"),
    events.TurnSkipped: (0.9, ""),
    events.Challenged: (0.7, "card"),
    events.DebtCancelled: (1.4, "loss"),
    events.AuctionOpened: (0.7, "gavel"),
    events.NoBid: (0.9, "gavel"),
}


class RoyalAnimator:
    def __init__(self, table: TableScene[RoyalState], layout: Callable[[Canvas], RoyalLayout]) -> None:
        self.table, self.layout = table, layout
        self.lifted: int | None = None  # the seat whose token is in the air
        # The last throw stays in view; before the first, the dice lie ready.
        self.in_tray: Callable[[Canvas, Box], object] | None = ThrownDice(("5", "6"), 0, TRAY_DICE)
        for seed, event in enumerate(table.playback.log):
            self.in_tray = self._thrown(event, seed) or self.in_tray

    def _thrown(self, event: Event, animation_seed: int) -> Callable[[Canvas, Box], object] | None:
        match event:
            case events.OpeningThrown(_, value) | events.BetThrown(throw=Die(value)):
                return ThrownDice((str(value),), animation_seed, TRAY_DICE)
            case events.Rolled(_, dice):
                return ThrownDice((str(dice.first), str(dice.second)), animation_seed, TRAY_DICE)
            case events.BetThrown(throw=throw) | events.LapCardDrawn(card=throw):
                return partial(_draw_result, throw)
        return None

    def animations(self, event: Event) -> Iterator[Scene]:
        yield from self._before(event)
        self.in_tray = self._thrown(event, len(self.table.playback.log)) or self.in_tray
        self.table.playback.show(event)
        yield from self._after(event)

    def _before(self, event: Event) -> Iterator[Scene]:
        table, layout = self.table, self.layout
        match event:
            case events.OpeningThrown() | events.Rolled():
                dice, self.in_tray = self._thrown(event, len(table.playback.log)), None
                assert isinstance(dice, ThrownDice)
                yield DiceThrow(table, dice, lambda on: layout(on).tray)
            case events.Moved(seat):
                self.lifted = seat
                yield Hop(table, event, layout)
                self.lifted = None
            case events.BetThrown(bet=bet):
                yield THROW_SCENES[bet.pick.game](table, table.playback.answered.wager, event)
            case events.LapCardDrawn(seat, card):
                yield LapCardDraw(table, seat, card)
            case events.JokerDrawn(seat, joker):
                self.in_tray = None
                yield JokerDraw(table, joker, layout)
                yield self._joker_travels(joker.games, House.BANK, seat)
            case events.CasinoPassed(casino, giver, taker):
                yield Travel(table, partial(self._deed, casino), partial(self._route, casino, (giver, taker)))

    def _after(self, event: Event) -> Iterator[Scene]:
        table = self.table
        match event:
            case events.Paid(payer, payee, amount, why):
                yield ChipFlight(table, [Payment(payer, payee, amount)])
                if why is Why.JACKPOT and isinstance(payee, int):
                    yield Banner(table, "jackpot", payee, "cashbox")
            case events.OpeningThrown():
                yield Delay(table, 0.3)
            case events.CasinoPassed(why=Why.AUCTION):
                yield Delay(table, 0.8, "gavel")
            case events.CasinoPassed(_, int(giver), int(taker), Why.CHALLENGE):
                seats = table.match.record.seats
                if seats[taker].bot and not seats[giver].bot:  # easily missed among the computer's turns
                    table.app.notify(table.playback.latest(table.words), warning=True)
                yield Delay(table, 0.8)
            case events.JokerReturned(_, joker, Why.PLAYED):
                yield JokerSlap(table, joker, self.layout)
            case events.JokerReturned(seat, joker):
                yield self._joker_travels(joker.games, seat, House.BANK)
            case events.SetMade(seat):
                yield Banner(table, "set", seat, "crown")
            case events.LapBegan(seat):
                yield Banner(table, "lap", seat, "laurel")
            case events.LapBroken(seat):
                yield Banner(table, "broken", seat, "challenge", "loss")
            case GameOver(winners):
                yield Banner(table, "win", winners[0], "grand_slam", "victory")
            case _ if type(event) in _DELAYS:
                yield Delay(table, *_DELAYS[type(event)])

    def _joker_travels(self, games: tuple[str, ...], giver: Any, taker: Any) -> Travel:
        anchor = self.table.money_anchor
        return Travel(
            self.table,
            lambda on: joker_face(games, on.px(70)),
            lambda on: (anchor(on, giver), anchor(on, taker)),
        )

    def _route(self, casino: Casino, owners: tuple[int | None, ...], canvas: Canvas) -> tuple[Point, Point]:
        start, end = (
            self.layout(canvas).tiles[casino.field].center
            if one is None
            else self.table.money_anchor(canvas, one)
            for one in owners
        )
        return start, end

    def _deed(self, casino: Casino, canvas: Canvas) -> pygame.Surface:
        box, words, board = Box(0, 0, 80, 84), self.table.words, self.table.shown.board
        return canvas.pictures.get(
            ("deed", board, casino, words.language),
            lambda: canvas.painted(box, lambda on: draw_deed(on, words, board, casino, box)),
        )


def _draw_result(throw: Throw, canvas: Canvas, tray: Box) -> None:
    theme = canvas.theme
    if isinstance(throw, Card):
        canvas.image(face_of(canvas, throw, 130), tray.center)
    elif not isinstance(throw, Die):
        pocket = centred(tray.center, 96, 96)
        canvas.panel(pocket, canvas.theme.pocket(throw.colour), theme.accent, 48, 4)
        canvas.text(str(throw.value), pocket, 44, theme.highlight, CENTRE, bold=True)
