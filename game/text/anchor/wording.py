"""Anker en Zon's squares, events and questions in words."""

from game.people.names import printable
from game.rules.anchor import events
from game.rules.anchor.cloth import Square
from game.rules.anchor.moves import Stakes
from game.rules.anchor.round import BankerThrows, PlaceStakes
from game.rules.anchor.state import AnchorState
from game.rules.model import Detail
from game.text.sentences import event_detail, question_detail
from game.text.translator import Translator, term


@term.register
def _(square: Square, words: Translator) -> str:
    return words.own(square.label) if square.label else printable(square.name.replace("_", " ").capitalize())


@term.register
def _(part: events.Part, words: Translator) -> str:
    square = words.board.squares[part.square]
    return words("term.part", square=square, stake=part.stake, hits=part.hits, result=part.result)


def each_stake(words: Translator, stakes: Stakes) -> list[str]:
    return [words("term.stake", square=words.board.squares[name], amount=amount) for name, amount in stakes]


@event_detail.register
def _(event: events.Staked, words: Translator) -> Detail:
    return Detail(facts={"stakes": each_stake(words, event.stakes)})


@event_detail.register
def _(event: events.FacesThrown, words: Translator) -> Detail:
    return Detail(facts={"faces": [words.board.squares[face] for face in event.faces]})


@event_detail.register
def _(event: events.Reckoned, words: Translator) -> Detail:
    outcome = "won" if event.total > 0 else "lost" if event.total else "even"
    facts = {"amount": abs(event.total), "square": words.board.squares[event.parts[0].square]}
    return Detail(outcome if len(event.parts) > 1 else f"{outcome}_on", facts)


@event_detail.register
def _(event: events.MoneyCounted, words: Translator) -> Detail:
    return Detail("agreed" if event.seat is None else "asked")


@question_detail.register
def _(question: PlaceStakes, state: AnchorState, words: Translator) -> Detail:
    return Detail(facts={"banker": state.banker, "least": question.least})


@question_detail.register
def _(question: BankerThrows, state: AnchorState, words: Translator) -> Detail:
    staked = sum(amount for stakes in state.stakes for _, amount in stakes)
    return Detail(facts={"amount": staked, "count": state.board.cloth.rules.dice})


def times_banked(words: Translator, count: int) -> str:
    return words("anchor.banked", count=count) if count else words("anchor.never_banked")
