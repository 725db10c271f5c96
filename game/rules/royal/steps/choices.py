"""Drawing an event card, choosing an option, naming a rival, and throwing a die (rules 48 to 51, 62)."""

from collections import Counter
from dataclasses import dataclass, field

from game.rules.declaring import Picture, Text, about
from game.rules.model import Chance, Move, Question
from game.rules.royal.events import CardDrawn, OptionChosen, OutcomeThrown, RivalNamed, Swapped, Why
from game.rules.royal.moves import Choose, DrawCard, Rival
from game.rules.royal.picks import Pips
from game.rules.royal.pieces import Effects
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.debt import Debt
from game.rules.royal.throws import THROWS, Die, Game, Throw


def cards_in(state: RoyalState, deck: str) -> tuple[int, ...]:
    """Those that the next card is drawn from: all of them, if the deck is empty."""
    cards = state.board.decks[deck]
    return state.decks.get(deck) or tuple(
        index for index, card in enumerate(cards) for _ in range(card.copies)
    )


@dataclass(frozen=True, slots=True)
class DrawEventCard(Chance[RoyalState]):
    seat: int
    deck: str
    cards: tuple[int, ...]

    @property
    def choices(self) -> list[Move]:
        return [DrawCard(index + 1) for index in self.cards]

    def answer(self, state: RoyalState, move: DrawCard) -> None:
        at = self.cards.index(index := move.number - 1)
        state.emit(CardDrawn(self.seat, self.deck, index, self.cards[:at] + self.cards[at + 1 :]))
        state.then(*state.board.decks[self.deck][index].does)


@dataclass(frozen=True, eq=False)
class Alternative:
    text: Text = field(metadata=about("What the option says."))
    does: Effects = field(default=(), metadata=about("Its effects, in order."))
    picture: Picture | None = field(default=None, metadata=about("A picture on its card."))
    reply: Text | None = field(default=None, metadata=about("What is shown after it has been chosen."))


@dataclass(frozen=True, slots=True)
class ChooseOption(Question[RoyalState]):
    topic = "cards"
    seat: int
    options: tuple[Alternative, ...]
    secret: bool = False  # nobody is shown what the options do

    @property
    def choices(self) -> list[Move]:
        return [Choose(index + 1) for index in range(len(self.options))]

    def answer(self, state: RoyalState, move: Choose) -> None:
        option = self.options[move.number - 1]
        state.emit(OptionChosen(self.seat, option.text, option.reply))
        state.then(*option.does)


def is_secret(question: object) -> bool:
    """Whether it is a choice of which nothing may give the best option away."""
    return isinstance(question, ChooseOption) and question.secret


@dataclass(frozen=True, slots=True)
class NameRival(Question[RoyalState]):
    """`amount` goes to the player, or from them if they `pay`. With None, the tokens change places."""

    seat: int
    rivals: tuple[int, ...]
    amount: int | None = None
    pay: bool = False

    @property
    def choices(self) -> list[Move]:
        return [*map(Rival, self.rivals)]

    def answer(self, state: RoyalState, move: Rival) -> None:
        if self.amount is None:
            state.emit(Swapped(self.seat, move.seat))
            return
        state.emit(RivalNamed(self.seat, move.seat))
        debtor, creditor = (self.seat, move.seat) if self.pay else (move.seat, self.seat)
        state.then(Debt(debtor, creditor, self.amount, Why.FIELD))


@dataclass(frozen=True, eq=False)
class DieOutcome:
    pips: Pips = field(metadata=about("even, odd, a value, a range such as 1-2, or values such as 3+5."))
    does: Effects = field(default=(), metadata=about("Its effects, in order."))
    text: Text | None = field(default=None, metadata=about("What is shown when it is thrown."))


def outcome_of(outcomes: tuple[DieOutcome, ...], die: Throw) -> DieOutcome | None:
    return next((outcome for outcome in outcomes if outcome.pips.wins(die)), None)


def outcome_chances(outcomes: tuple[DieOutcome, ...]) -> dict[DieOutcome, float]:
    """Return the chance of each outcome that can be thrown. What is missing from 1 is that none fits."""
    dice = THROWS[Game.DICE]
    ways = Counter(outcome_of(outcomes, die) for die in dice)
    return {outcome: count / len(dice) for outcome, count in ways.items() if outcome}


@dataclass(frozen=True, slots=True)
class ThrowForOutcome(Chance[RoyalState]):
    seat: int
    outcomes: tuple[DieOutcome, ...]

    @property
    def choices(self) -> tuple[Throw, ...]:
        return THROWS[Game.DICE]

    def answer(self, state: RoyalState, move: Die) -> None:
        outcome = outcome_of(self.outcomes, move)
        state.emit(OutcomeThrown(self.seat, move, outcome.text if outcome else None))
        state.then(*outcome.does if outcome else ())
