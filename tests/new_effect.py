"""An effect that only the tests define, with a new question, move, throw and event.

conftest.py offers its fixtures to every test.
"""

from dataclasses import dataclass, field

import pytest

from game.rules.declaring import Money, about
from game.rules.model import Chance, Event, Move, Question, Word
from game.rules.royal.effects import EFFECTS
from game.rules.royal.events import Declined, Why
from game.rules.royal.pieces import Effect, House
from game.rules.royal.steps.debt import Debt
from game.text.catalogue import DEFAULT, catalogue
from tests.records import record_of

TICKETS = 6


@dataclass(frozen=True)
class BuyTickets(Move):
    count: int


@dataclass(frozen=True)
class WinningTicket(Move):
    number: int


@dataclass(frozen=True)
class TicketDrawn(Event):
    seat: int
    number: int


@dataclass(frozen=True)
class Raffle(Effect):
    """The player may buy one or two of six tickets, and one ticket wins."""

    keyword = "raffle"
    icon = "gift"
    prize: Money = field(metadata=about("What the winning ticket gets."))
    price: Money = field(default=50_000, metadata=about("What a ticket costs."))

    def affect(self, state, seat):
        state.then(OfferTickets(seat, self.price, self.prize))

    def worth(self, state, seat, area):
        return max(0, 2 * (self.prize / TICKETS - self.price))


@dataclass(frozen=True)
class OfferTickets(Question):
    seat: int
    price: int
    prize: int

    @property
    def choices(self):
        return BuyTickets(1), BuyTickets(2), Word.PASS

    def answer(self, state, move):
        if move is Word.PASS:
            state.emit(Declined(self.seat))
        else:
            cost = Debt(self.seat, House.BANK, move.count * self.price, Why.FIELD)
            state.then(cost, DrawTicket(self.seat, move.count, self.prize))


@dataclass(frozen=True)
class DrawTicket(Chance):
    seat: int
    held: int
    prize: int

    @property
    def choices(self):
        return [WinningTicket(number) for number in range(1, TICKETS + 1)]

    def answer(self, state, move):
        state.emit(TicketDrawn(self.seat, move.number))
        if move.number <= self.held:
            state.pay(House.BANK, self.seat, self.prize, Why.PRIZE)


# Defining the class has registered it. Only the tests that ask for a fixture below may see it.
assert EFFECTS.pop(Raffle.keyword) is Raffle

HELP = "Buy tickets at {price:money} each, to win {prize:money}."
TEXTS = {
    "question.offer_tickets.ask": "{seat:name}, buy raffle tickets for {price:money} each?",
    "question.offer_tickets.why": "One ticket in six wins {prize:money}.",
    "answer.buy_tickets.one": "One ticket",
    "answer.buy_tickets.other": "{count} tickets",
    "event.ticket_drawn": "{seat:name} draws ticket {number}.",
}


@pytest.fixture
def bare_raffle(monkeypatch):
    """The effect with only its help sentence, so that everything else is worded by default."""
    monkeypatch.setitem(EFFECTS, Raffle.keyword, Raffle)
    monkeypatch.setitem(catalogue(DEFAULT), "effect.raffle", HELP)


@pytest.fixture
def raffle(bare_raffle, monkeypatch):
    """The effect with texts for its question, its move and its event."""
    for key, text in TEXTS.items():
        monkeypatch.setitem(catalogue(DEFAULT), key, text)


def raffle_board(**options):
    """The keys of a classic board whose tax fields hold a raffle instead."""
    does = [{"raffle": {"prize": 600_000, **options}}]
    return {"extends": "classic", "field_types": {"tax": {"label": "Raffle", "does": does}}}


def at_raffle(ada=None, **options):
    """A record in which Ada is asked `OfferTickets`. `ada` adds to her part of the setup."""
    keys = {"board": raffle_board(**options), "players": ["Ada", "Ben", "Cleo"], "seed": 1}
    track = record_of(**keys).board.track
    raffle_field = next(number for number, place in enumerate(track) if place.what.name == "tax")
    setup = {"turn": "Ada", "players": {"Ada": {"field": (raffle_field - 3) % len(track), **(ada or {})}}}
    return record_of(**keys, setup=setup, moves=["roll", "dice 1 2"])
