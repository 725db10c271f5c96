"""What is said in the middle of the ring during a turn: the cashbox, the lap, and the answers on offer."""

from typing import Any, NamedTuple

from game.rules.declaring import key_of
from game.rules.model import Move, Question, Word
from game.rules.royal import events
from game.rules.royal.effects import Collect, MayChallenge, Pay
from game.rules.royal.moves import Sell
from game.rules.royal.pieces import Casino, FieldType, House
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.choices import Alternative, NameRival
from game.rules.royal.steps.movement import OfferFreeMove
from game.rules.royal.steps.turn import RollOrAnnounce
from game.text.recap import since_last_turn
from game.text.sentences import answer_label
from game.text.translator import Translator, term
from game.views.royal.choices import occasion_of
from game.views.royal.players import RoyalGame, completing

_DECLINING = (Word.PASS, Word.ACCEPT)
_MOST_NAMED = 36  # letters, in the casinos whose loss would end the lap


class Answer(NamedTuple):
    move: Move
    label: str
    is_main: bool


def cashbox(game: RoyalGame) -> int:
    return game.shown.cashbox - game.in_flight.get(House.CASHBOX, 0)


def active_seat(game: RoyalGame) -> int | None:
    """Return who is asked, or else whose turn it is."""
    return game.question.seat if game.question else game.shown.turn


def call(game: RoyalGame) -> str:
    """Return the words below the name of the player who steps up."""
    question = game.question
    if game.shown.turn is None:
        return game.words("table.who_begins")
    if isinstance(question, RollOrAnnounce):
        return game.words("table.call.lap" if question.on_lap else "table.call.turn")
    key = f"table.call.{key_of(question)}"
    return game.words(key) if question and game.words.has(key) else ""


def remark(game: RoyalGame) -> str:
    """Return the line on the terrace's table: what is going on, or what the player who is asked must know."""
    question = game.question
    if question is None:
        return game.caption or game.words("table.opening")
    if isinstance(question, RollOrAnnounce) and question.may_announce:
        return game.words("table.announce" if game.shown.board.rules.lap_card else "table.announce_sure")
    return lap_advice(game, question) or ("" if call(game) else game.asking(question)[0])


def recap(game: RoyalGame, question: Question[Any]) -> str:
    """Say, at the start of a turn, what has happened to this player since their last, or the goal."""
    state, latest = game.shown, game.events[-1] if game.events else None
    if isinstance(latest, events.Paid) and latest.why is events.Why.ALLOWANCE:
        return game.latest
    if (
        question.is_between_turns
        and state.turns <= len(state.cash)
        and not state.casinos[question.seat]
        and state.lap is None
    ):
        return game.asking(question)[1]
    return since_last_turn(game.words, game.events, question.seat) if question.is_between_turns else ""


def answers(game: RoyalGame, question: Question[Any]) -> list[Answer]:
    """Label the answers of a question that lists them. Declining is never the main one."""
    found: list[Answer] = []
    for move in question.choices:
        label = game.words("table.throw") if move is Word.ROLL else answer_label(game.words, question, move)
        found.append(Answer(move, label, not found and isinstance(move, Word) and move not in _DECLINING))
    return found


def lap_advice(game: RoyalGame, question: Question[Any]) -> str:
    """Say what a throw or a free move means for the lap, while somebody is on it."""
    state, words, seat, runner = game.shown, game.words, question.seat, game.shown.lap
    if runner is None or not isinstance(question, RollOrAnnounce | OfferFreeMove):
        return ""
    breakers = state.board.set_breakers(state.casinos[runner])
    waiting = "_waiting" if seat != runner and state.board.holds_set(state.casinos[seat]) else ""
    if not breakers:
        return words("table.safe_lap")
    if isinstance(question, OfferFreeMove):
        fields = challenge_fields(state, question) if seat != runner else []
        return words("table.lap_challenge", field=state.board.track[fields[0]].what) if fields else ""
    if sum(len(term(one, words)) for one in breakers) > _MOST_NAMED:
        return words("table.own_lap_many" if seat == runner else f"table.lap_many{waiting}")
    return words("table.own_lap" if seat == runner else f"table.lap{waiting}", casinos=breakers)


def fields_to_go(state: RoyalState, runner: int) -> int:
    return len(state.board.track) - state.fields[runner]


def casino_tags(game: RoyalGame, seat: int, move: Move, casino: Casino) -> list[str]:
    """Return what sets a casino on offer apart, if anything does."""
    state, words, owner, tags = game.shown, game.words, game.shown.owner(casino), []
    if owner is not None and casino in state.board.set_breakers(state.casinos[owner]):
        tags.append(words("gallery.ends_lap" if owner == state.lap else "gallery.breaks_set"))
    if casino in completing(state.board, state.casinos[seat]):
        tags.append(words("gallery.your_set"))
    if isinstance(move, Sell):
        tags.append(words("gallery.bank", price=words.rough(state.board.rules.bank_price)))
    return tags


def defender_risk(words: Translator, state: RoyalState, seat: int, casino: Casino) -> str:
    breaks = casino in state.board.set_breakers(state.casinos[seat])
    return words(
        f"duel.risks.{'lap' if seat == state.lap else 'set'}" if breaks else "duel.risks.one", seat=seat
    )


def reason_for_choice(game: RoyalGame, seat: int) -> str:
    """The text of the card or the field that offers a choice."""
    text = occasion_of(game, seat).text
    return game.words.line(text) if text else ""


def option_sum(game: RoyalGame, seat: int, option: Alternative) -> tuple[int, str] | None:
    """What an option's payments come to for this player as things stand, and that in words."""
    state = game.shown
    area = state.board.track[state.fields[seat]].game
    if not (sums := [one.worth(state, seat, area) for one in option.does if isinstance(one, Pay | Collect)]):
        return None
    total = round(sum(sums))
    return total, ("+" if total > 0 else "") + game.words.money(total)


def rival_remark(game: RoyalGame, question: NameRival, rival: int) -> str:
    """Return a rival's cash where money is at stake, or else the field that they stand on."""
    state = game.shown
    if question.amount is None:
        return term(state.board.track[state.fields[rival]].what, game.words)
    return game.words.money(state.cash[rival])


def challenge_fields(state: RoyalState, question: OfferFreeMove) -> list[int]:
    """Return the fields within reach on which the player could challenge."""
    kinds = {
        field: state.board.track[field].what
        for field in question.fields
        if state.may_challenge(question.seat)
    }
    return [
        field for field, kind in kinds.items() if isinstance(kind, FieldType) and MayChallenge() in kind.does
    ]
