"""What the ring says: where a throw leads, and what each field is."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from game.rules.model import Move, Question, Word
from game.rules.royal.effects import BetForCashbox
from game.rules.royal.moves import Auction, Challenge, Go, Sell, Take
from game.rules.royal.pieces import Casino, FieldType
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.movement import destination
from game.text.royal.terms import effects_help, field_help, numeral
from game.text.translator import Translator
from game.views.royal.players import RoyalGame
from game.views.table import Note


class Reach(NamedTuple):
    """The throws that end on a field."""

    label: str
    note: Note


def reaches(game: RoyalGame) -> dict[int, Reach]:
    """Return the throws that reach each field, while a person is about to throw."""
    state, question, totals = game.shown, game.question, defaultdict(list)
    if question and Word.ROLL in question.choices:
        for total in sorted(sum(throw.faces) for throw in state.board.throws):
            totals[destination(state, question.seat, total)[0]].append(total)
    return {field: _reach(game.words, tuple(own), len(state.board.throws)) for field, own in totals.items()}


@lru_cache(maxsize=64)
def _reach(words: Translator, totals: tuple[int, ...], throws: int) -> Reach:
    distinct = list(dict.fromkeys(totals))
    is_run = len(distinct) > 1 and distinct[1] == distinct[0] + 1  # all that is enough to get home
    label = f"{distinct[0]}+" if is_run else "/".join(map(str, distinct))
    return Reach(label, Note("", words("tip.reached", totals=distinct, chance=Fraction(len(totals), throws))))


def field_description(words: Translator, state: RoyalState, field: int) -> str:
    board, place = state.board, state.board.track[field]
    story, what = words.own(place.text) if place.text else "", place.what
    if isinstance(what, FieldType):
        lines = [story, field_help(words, what), words("tip.area", game=place.game)]
        if any(isinstance(effect, BetForCashbox) for effect in what.does):
            lines.append(words("tip.cashbox", amount=state.cashbox, most=board.rules.cashbox_limit))
    else:
        owner = state.owner(what)
        facts = {"numeral": numeral(board, what.colour), "game": what.game, "owner": owner}
        rent = board.rent_of(what)
        key = "tip.unsold" if owner is None else "tip.owned_for_rent" if rent else "tip.owned"
        lines = [story, words(key, price=board.price_of(what), **facts)]
        if rent and owner is not None:
            alike = sum(one.colour == what.colour for one in state.casinos[owner])
            lines.append(words("tip.rent_now", amount=rent * alike))
        elif rent:
            lines.append(words("tip.rent", amount=rent))
        lines.append(effects_help(words, place.does) if place.does else "")
        lines += [words("tip.ends_lap")] * (what in lap_marks(state)[1])
    area = words.line(place.area_label) if place.area_label else ""
    return "\n".join(filter(None, [area, *lines]))


def lap_marks(state: RoyalState) -> tuple[frozenset[Casino], list[Casino]]:
    """Return the casinos of the runner's set, and those whose loss would end the lap."""
    held = frozenset() if state.lap is None else state.casinos[state.lap]
    return state.board.in_sets(held), state.board.set_breakers(held)


def targets(question: Question[Any] | None) -> dict[int, Move]:
    """Return, by field, the answers that are given by clicking on the ring."""
    found: dict[int, Move] = {}
    for move in question.choices if question else ():
        if isinstance(move, Go):
            found[move.field] = move
        elif isinstance(move, Challenge | Take | Auction | Sell):
            found[move.casino.field] = move
    return found
