"""The animations of each event, before and after it is shown, and the setting that they play in."""

from collections.abc import Iterator
from typing import Any

from game.rules.model import Event, GameOver, PlayerJoined, PlayerLeft, Question
from game.rules.royal import events
from game.rules.royal.events import Why
from game.rules.royal.pieces import House
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.auction import MakeBid
from game.rules.royal.steps.betting import OfferJoker, PlaceBet, ThrowForBet
from game.rules.royal.steps.turn import DrawLapCard, RollOrAnnounce
from game.rules.royal.throws import Game
from game.ui.art.cards.faces import joker_face
from game.ui.art.royal.emblems import emblem_of
from game.ui.core.canvas import Canvas
from game.ui.core.stack import Scene
from game.ui.scenes.royal.animations.small import (
    Arrival,
    AwningUnroll,
    ChallengeDuel,
    Hop,
    JokerDraw,
    JokerSlap,
    Story,
    SwapPlaces,
)
from game.ui.scenes.royal.questions.choices import EventCardDraw
from game.ui.scenes.royal.stage.gaming_room import GamingRoom
from game.ui.scenes.royal.stage.quayside import Quayside
from game.ui.scenes.royal.stage.saleroom import Saleroom
from game.ui.scenes.royal.stage.setting import Setting
from game.ui.scenes.royal.stage.terrace import DIE, Terrace, easel_of, tray_of
from game.ui.scenes.royal.throws import CardDraw, DieThrow, LapCardDraw, RouletteSpin
from game.ui.table.animations.banner import Banner
from game.ui.table.animations.base import Delay
from game.ui.table.animations.flights import ChipFlight, DiceThrow, Payment, ThrownDice, Travel
from game.ui.table.scene import TableScene
from game.views.royal.moments import occasion_of

THROW_SCENES = {Game.DICE: DieThrow, Game.CARDS: CardDraw, Game.ROULETTE: RouletteSpin}

# Seconds to read the caption, and a sound.
_DELAYS: dict[type[Event], tuple[float, str]] = {
    events.OpeningThrown: (0.3, ""),
    events.OpeningDecided: (0.9, ""),
    events.NothingHappened: (0.8, ""),
    events.TurnLost: (0.9, "loss"),
    events.TurnSkipped: (0.9, ""),
    events.DebtCancelled: (1.4, "loss"),
    events.AuctionOpened: (0.9, "gavel"),
    events.NoBid: (0.9, "gavel"),
    events.StartPassed: (0.5, "win-small"),
    events.DoublesThrown: (0.8, ""),
    events.OptionChosen: (0.8, "card"),
    events.RivalNamed: (0.6, ""),
    events.Swapped: (0.6, ""),
    events.BankTaken: (0.7, "rattle"),
    events.GameCounted: (1.4, "gavel"),
    PlayerJoined: (1.2, "chips"),
    PlayerLeft: (1.2, "card"),
}


class RoyalAnimator:
    def __init__(self, table: TableScene[RoyalState]) -> None:
        self.table = table
        self._last_throw = ThrownDice(("5", "2")[: table.shown.board.rules.dice], 0, DIE)  # they lie ready
        for seed, event in enumerate(table.playback.log):
            self._last_throw = _dice_of(event, seed) or self._last_throw
        self.setting: Setting = (
            Terrace(table, self._last_throw) if table.shown.banker is None else Quayside(table)
        )

    def set_for(self, question: Question[Any]) -> Setting:
        """The setting in which a question is asked."""
        table = self.table
        if isinstance(self.setting, Quayside):
            return self.setting
        if isinstance(question, MakeBid):
            self.setting = Saleroom(table)
        elif isinstance(question, PlaceBet):
            self.setting = GamingRoom(table, question)
        elif isinstance(question, OfferJoker):
            thrown = next(one for one in reversed(table.playback.log) if isinstance(one, events.BetThrown))
            if not (isinstance(self.setting, GamingRoom) and self.setting.thrown is thrown):
                self.setting = GamingRoom(table, question.thrown.wager)
                THROW_SCENES[thrown.bet.pick.game](self.setting, thrown).progress(1)
        else:
            begins_turn = isinstance(question, RollOrAnnounce) or table.shown.turn is None
            self._to_terrace(None if begins_turn else table.shown.fields[table.shown.turn or 0])
        return self.setting

    def _to_terrace(self, field: int | None = None) -> Terrace:
        self.setting = Terrace(self.table, self._last_throw, field)
        return self.setting

    def animations(self, event: Event) -> Iterator[Scene]:
        if isinstance(self.setting, Quayside):
            if self.setting.round.plays(event):
                yield from self.setting.round.animations(event)
                return
            yield from self.setting.round.finish()
        if isinstance(room := self.setting, GamingRoom) and room.bet is None:
            if isinstance(event, events.BetPlaced):
                room.bet = event.bet
            else:  # the bet was declined
                self._to_terrace(self.table.shown.fields[room.wager.seat])
        yield from self._before(event)
        self._last_throw = _dice_of(event, len(self.table.playback.log)) or self._last_throw
        self.table.playback.show(event)
        yield from self._after(event)
        if occasion := occasion_of(self.table.shown, event):
            if isinstance(self.setting, Saleroom):
                self._to_terrace()
            self.table.playback.moods[occasion.seat] = "win" if occasion.grandeur >= 0 else "lose"
            emblem = emblem_of(self.table.playback, occasion, self.table.guest(occasion.seat))
            yield Banner(self.table, occasion, emblem)
            if isinstance(event, events.Paid):
                self._to_terrace()

    def _before(self, event: Event) -> Iterator[Scene]:
        table, playback = self.table, self.table.playback
        match event:
            case events.OpeningThrown() | events.Rolled():
                playback.moods.clear()
                dice, terrace = _dice_of(event, len(playback.log)), self._to_terrace()
                assert dice
                terrace.thrown = None
                yield DiceThrow(table, dice, lambda on: tray_of(table.stage_box(on)))
                terrace.thrown = dice
            case events.Moved():
                yield Hop(table, event)
            case events.BetThrown(bet=bet):
                assert isinstance(playback.answered, ThrowForBet)
                playback.moods.clear()
                self.setting = room = GamingRoom(table, playback.answered.wager)
                throw = THROW_SCENES[bet.pick.game](room, event)
                yield throw
                throw.progress(1)
            case events.CardDrawn():
                yield EventCardDraw(self._to_terrace(), event)
            case events.Swapped():
                self._to_terrace()
                yield SwapPlaces(table, event)
            case events.LapCardDrawn():
                playback.moods.clear()
                yield LapCardDraw(self._to_terrace(), event)
            case events.JokerDrawn(seat, joker):
                terrace = self._to_terrace()
                yield JokerDraw(terrace, event)
                terrace.thrown = None
                yield self._joker_travels(joker.games, None, seat)
            case events.CasinoPassed(casino, _, int(taker), why):
                yield AwningUnroll(
                    table, casino, taker, None if why is Why.AUCTION else self._to_terrace(casino.field)
                )

    def _after(self, event: Event) -> Iterator[Scene]:
        table, playback = self.table, self.table.playback
        match event:
            case events.TurnBegan() | events.BankTaken(None) | events.StartPassed() | events.DoublesThrown():
                self._to_terrace()
            case events.BankTaken():
                playback.moods.clear()
                self.setting = Quayside(table)
            case events.Moved(_, _, field) if not isinstance(playback.answered, RollOrAnnounce | DrawLapCard):
                terrace = self._to_terrace(field)
                yield Story(terrace, field) if terrace.postcard(field) else Arrival(terrace, field)
            case events.Paid(payer, payee, amount, why):
                if why in (Why.FIELD, Why.PRIZE):
                    playback.moods |= {seat: "lose" for seat in (payer,) if isinstance(seat, int)}
                    playback.moods |= {seat: "win" for seat in (payee,) if isinstance(seat, int)}
                if why is Why.REFILL:
                    self._to_terrace()
                if occasion_of(table.shown, event):
                    # The totals count up during the celebration.
                    playback.in_flight = {payer: -amount, payee: amount}
                else:
                    yield ChipFlight(
                        table, [Payment(payer, payee, amount)], 0.3 if table.shown.turn is None else 0.6
                    )
            case events.CasinoPassed(_, giver, taker, why):
                playback.moods |= {seat: "lose" for seat in (giver,) if seat is not None}
                playback.moods |= {seat: "win" for seat in (taker,) if seat is not None}
                if why is Why.CHALLENGE:
                    self._warn_of_loss(giver, taker)
                yield Delay(
                    table,
                    0.3 if why in (Why.PURCHASE, Why.DEAL) else 0.8,
                    "gavel" if why is Why.AUCTION else "",
                )
            case events.Challenged():
                yield ChallengeDuel(table, event)
            case events.JokerReturned(_, joker, Why.PLAYED):
                if isinstance(playback.answered, OfferJoker) and not isinstance(self.setting, GamingRoom):
                    self.set_for(playback.answered)
                yield JokerSlap(table, joker)
            case events.JokerReturned(seat, joker):
                playback.moods[seat] = "lose"
                yield self._joker_travels(joker.games, seat, House.BANK)
            case events.AuctionOpened():
                playback.moods.clear()
                self.setting = Saleroom(table)
            case events.DebtCancelled(seat) | events.TurnLost(seat):
                playback.moods[seat] = "lose"
            case events.LapBegan() | GameOver():
                self._to_terrace()
        if type(event) in _DELAYS:
            yield Delay(table, *_DELAYS[type(event)])

    def _warn_of_loss(self, giver: int | None, taker: int | None) -> None:
        """A casino that a person loses to the computer is easily missed among its turns."""
        table, seats = self.table, self.table.match.record.seats
        if giver is not None and taker is not None and seats[taker].bot and not seats[giver].bot:
            table.app.notify(table.playback.latest, warning=True)

    def _joker_travels(self, games: tuple[str, ...], giver: object, taker: object) -> Travel:
        """A giver of None is the middle of the stage."""
        table = self.table

        def route(canvas: Canvas) -> tuple[tuple[float, float], tuple[float, float]]:
            start = (
                easel_of(table.stage_box(canvas)).center
                if giver is None
                else table.money_anchor(canvas, giver)
            )
            return start, table.money_anchor(canvas, taker)

        return Travel(table, lambda on: joker_face(games, on.px(70)), route)


def _dice_of(event: Event, seed: int) -> ThrownDice | None:
    """Return the dice that stay on the terrace's table.

    A bet's do not, as they would be taken for the next turn's.
    """
    match event:
        case events.OpeningThrown(_, value):
            return ThrownDice((str(value),), seed, DIE)
        case events.Rolled(_, dice):
            return ThrownDice(tuple(map(str, dice.faces)), seed, DIE)
    return None
