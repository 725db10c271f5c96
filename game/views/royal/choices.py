"""What a choice asks and what came of it, and the outcomes of a thrown die."""

from random import Random
from typing import Literal, NamedTuple

from game.rules.declaring import Text
from game.rules.royal import effects, events
from game.rules.royal.pieces import Effect, Effects
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.choices import Alternative, ChooseOption, DieOutcome, outcome_of
from game.rules.royal.throws import Die
from game.text.royal.terms import effects_help
from game.text.translator import Translator
from game.views.royal.players import RoyalGame

Grade = Literal["right", "wrong", "even"]  # its headline, under `quiz` in the catalogue


class Occasion(NamedTuple):
    """The words that have led to a choice, and the picture that came with them."""

    text: Text | None = None
    picture: str | None = None


class OptionResult(NamedTuple):
    """`amount` is what the option pays, and below 0 what it costs. `rest` is all else that it does."""

    option: Alternative
    grade: Grade
    amount: int
    rest: Effects


class DieRow(NamedTuple):
    faces: tuple[int, ...]
    text: str
    does: str


def is_quiz(question: object) -> bool:
    return isinstance(question, ChooseOption) and question.secret


def occasion_of(game: RoyalGame, seat: int) -> Occasion:
    """Return the card or the field that offers a choice, or the reply or the outcome that has led to it."""
    state, said = game.shown, None
    for event in reversed(game.events):
        match event:
            case events.OptionChosen(reply=text) | events.OutcomeThrown(text=text):
                said = said or text
            case events.CardDrawn():
                card = state.board.decks[event.deck][event.index]
                return Occasion(said or card.text, card.picture)
            case events.StartPassed() | events.DoublesThrown():
                return Occasion(said)
            case events.Moved() | events.TurnBegan():
                break
    place = state.board.track[state.fields[seat]]
    return Occasion(said or place.text, place.picture)


def shuffled(game: RoyalGame, question: ChooseOption) -> list[int]:
    """Return the options' numbers in the order in which they are shown. A reloaded game has the same."""
    state, count = game.shown, len(question.options)
    lot = Random(f"{game.match.record.seed} {state.turns} {state.fields[question.seat]}")
    return lot.sample(range(1, count + 1), count)


def quizmaster(state: RoyalState, seat: int) -> int:
    """Return the neighbour who reads the question out."""
    return min(state.others(seat), key=lambda other: (other - seat) % len(state.cash))


def _worth(state: RoyalState, seat: int, effect: Effect) -> float:
    return effect.worth(state, seat, state.board.track[state.fields[seat]].game)


def _merit(state: RoyalState, seat: int, does: Effects) -> float:
    """Money decides. A gain or a loss that has no price counts as 1."""

    def of(effect: Effect) -> float:
        match effect:
            case effects.If():
                return _merit(state, seat, effect.branch(state, seat))
            case effects.MoveToken():
                return -1 if effect.back_to or (effect.by or 0) < 0 else 1
            case effects.LoseJoker() | effects.Jump():
                return -1
            case effects.Pay() | effects.MissTurn():
                return min(-1, _worth(state, seat, effect))
        return max(1, _worth(state, seat, effect))

    return sum(map(of, does))


def result_of(state: RoyalState, question: ChooseOption, chosen: events.OptionChosen) -> OptionResult:
    """An answer is right if it brings something, or if no other is better and some other is worse."""
    seat, options = question.seat, question.options
    option = next(one for one in options if one.text is chosen.text and one.reply is chosen.reply)
    merit, merits = _merit(state, seat, option.does), [_merit(state, seat, one.does) for one in options]
    grade: Grade = (
        "even" if min(merits) == max(merits) else "right" if merit > 0 or merit == max(merits) else "wrong"
    )
    sums = [one for one in option.does if isinstance(one, effects.Pay | effects.Collect)]
    amount = round(sum(_worth(state, seat, one) for one in sums))
    return OptionResult(
        option, grade, amount, tuple(one for one in option.does if not (amount and one in sums))
    )


def die_rows(words: Translator, outcomes: tuple[DieOutcome, ...]) -> list[DieRow]:
    """Return each outcome with the faces that lead to it. Those that lead to none share a row."""
    faces: dict[DieOutcome | None, list[int]] = {}
    for value in range(1, 7):
        faces.setdefault(outcome_of(outcomes, Die(value)), []).append(value)
    return [
        DieRow(
            tuple(values),
            words.line(outcome.text) if outcome and outcome.text else "",
            effects_help(words, outcome.does if outcome else ()),
        )
        for outcome, values in faces.items()
    ]
