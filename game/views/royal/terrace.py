"""What is said in the middle of the ring during a turn: the cashbox, the lap, and the answers on offer."""

from math import ceil
from typing import Any, NamedTuple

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
from game.text.translator import term
from game.views.royal.players import RoyalGame, completing
from game.views.table import Note

_DECLINING = (Word.PASS, Word.ACCEPT)
_FULL_HEAP = 20  # chips, at three quarters of the cashbox's limit


class Cashbox(NamedTuple):
    amount: str
    chips: int  # in its heap
    is_counting: bool
    note: Note


class LapAdvice(NamedTuple):
    """`shorter` stands in where `advice` has no room."""

    runner: int
    to_go: str
    advice: str
    shorter: str


class Answer(NamedTuple):
    move: Move
    label: str
    is_main: bool


def cashbox(game: RoyalGame) -> Cashbox:
    words, limit, due = game.words, game.shown.board.rules.cashbox_limit, game.in_flight.get(House.CASHBOX, 0)
    amount = game.shown.cashbox - due
    chips = 2 * ceil(_FULL_HEAP / 2 * min(1.0, amount / max(1, limit * 0.75)))
    return Cashbox(
        words.money(amount), chips, bool(due), Note(words("table.cashbox"), words("tip.cashbox", most=limit))
    )


def table_name(game: RoyalGame) -> str:
    words, board = game.words, game.shown.board
    return words("title.casino_royal") if board.name == {"": "Classic"} else words.board_name(board)


def whose_turn(game: RoyalGame, is_dealing: bool = False) -> str:
    if game.shown.turn is None:
        return game.words("table.dealing" if is_dealing else "table.who_begins")
    return game.words("table.turn_of", seat=game.shown.turn)


def recap(game: RoyalGame, question: Question[Any]) -> str:
    """Say, at the start of a turn, what has happened to this player since their last."""
    return since_last_turn(game.words, game.events, question.seat) if question.is_between_turns else ""


def answers(game: RoyalGame, question: Question[Any]) -> list[Answer]:
    """Label the answers of a question that lists them. Declining is never the main one."""
    found: list[Answer] = []
    for move in question.choices:
        label = answer_label(game.words, question, move)
        if move is Word.BUY and (price := getattr(question, "price", None)):
            label = game.words("table.buy_for", price=price)
        found.append(Answer(move, label, not found and isinstance(move, Word) and move not in _DECLINING))
    return found


def lap_advice(game: RoyalGame, question: Question[Any]) -> LapAdvice | None:
    """Say what a throw or a free move means for the lap, while somebody is on it."""
    state, words, seat, runner = game.shown, game.words, question.seat, game.shown.lap
    if runner is None or not isinstance(question, RollOrAnnounce | OfferFreeMove):
        return None
    breakers = state.board.set_breakers(state.casinos[runner])
    waiting = "_waiting" if seat != runner and state.board.holds_set(state.casinos[seat]) else ""
    if not breakers:
        advice = words("table.safe_lap")
    elif seat == runner:
        advice = words("table.own_lap", casinos=breakers)
    elif isinstance(question, RollOrAnnounce):
        advice = words("table.lap_waiting" if waiting else "table.lap", casinos=breakers)
    elif fields := challenge_fields(state, question):
        advice = words("table.lap_challenge", field=state.board.track[fields[0]].what)
    else:
        return None
    to_go = words("table.to_win", seat=runner, count=len(state.board.track) - state.fields[runner])
    return LapAdvice(runner, to_go, advice, words("table.lap_many_waiting" if waiting else "table.lap_many"))


def casino_remark(game: RoyalGame, seat: int, move: Move, casino: Casino) -> str:
    """What sets a casino on offer apart, if anything does."""
    state, words, owner = game.shown, game.words, game.shown.owner(casino)
    if isinstance(move, Sell):
        return words("gallery.bank", price=words.rough(state.board.rules.bank_price))
    breaks = owner is not None and casino in state.board.set_breakers(state.casinos[owner])
    if breaks and owner == state.lap:
        return words("gallery.ends_lap")
    if casino in completing(state.board, state.casinos[seat]):
        return words("auction.makes_set")
    return words("gallery.breaks_set") if breaks else ""


def reason_for_choice(game: RoyalGame, seat: int) -> str:
    """The text of the card or the field that offers a choice."""
    state, latest = game.shown, game.events[-1]
    if isinstance(latest, events.CardDrawn):
        return game.words.line(state.board.decks[latest.deck][latest.index].text)
    return game.words.line(text) if (text := state.board.track[state.fields[seat]].text) else ""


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
        field: state.board.track[field].what for field in question.fields if state.casinos[question.seat]
    }
    return [
        field for field, kind in kinds.items() if isinstance(kind, FieldType) and MayChallenge() in kind.does
    ]
