"""What the pause menu and the pages behind it say."""

from typing import NamedTuple

from game.formats.records import Record
from game.play.going_back import PastTurn, past_turns
from game.play.match import Match
from game.play.session import Session
from game.rules.model import Board, Join, Leave, Word
from game.storage.settings import Settings
from game.text.phrases import how_it_ends
from game.text.recap import summary
from game.text.translator import Translator


class TableEntry(NamedTuple):
    """An entry of the pause menu. `sure` is what is asked before it takes effect."""

    label: str
    refusal: str = ""
    sure: str = ""


class SeatStanding(NamedTuple):
    """How a seat stands in mid-game, and the move with which it comes or goes."""

    text: str
    label: str
    move: Join | Leave
    refusal: str


class TurnRow(NamedTuple):
    """A past turn. `moves` counts the moves before it."""

    seat: int
    title: str
    summary: str
    moves: int


def can_be_claimed(record: Record) -> bool:
    return record.is_from_elsewhere and not all(seat.bot for seat in record.seats)


def table_menu(words: Translator, match: Match, is_saved: bool) -> dict[str, TableEntry]:
    """Return the pause menu's entries for a table where people play, by their keys."""
    record, entries = match.record, {}
    board, evening = record.board, record.evening
    over = "" if match.state.question else words("problem.game_over")
    go_back = TableEntry(words("go_back.title"), "" if past_turns(match) else words("go_back.nothing"))
    if is_saved and can_be_claimed(record):
        entries["claim"] = TableEntry(words("claim.entry"))
    if record.tour:  # the others would win a stop without playing it
        return entries | {"go back": go_back}
    return entries | {
        "seats": TableEntry(words("seats.entry"), over),
        "go back": go_back,
        "last round": TableEntry(
            words("evening.last_round.title"),
            words("evening.already") if evening.last_round else over,
            words(f"evening.last_round.{how_it_ends(board)}"),
        ),
        "count now": TableEntry(
            words("evening.count.title"),
            words("evening.waiting.stop") if Word.STOP in evening.waiting else over,
            words(f"evening.count.{board.game}"),
        ),
    }


def turn_rows(words: Translator, board: Board, turns: list[PastTurn]) -> list[TurnRow]:
    """Word the turns that the game can go back to, which come with the latest first."""
    key = f"go_back.turn.{board.game}"
    return [
        TurnRow(turn.seat, words(key, seat=turn.seat, count=ago), summary(words, turn.events), turn.moves)
        for ago, turn in enumerate(turns, 1)
    ]


def seat_standing(words: Translator, session: Session, seat: int) -> SeatStanding:
    state, staying = session.match.state, session.staying
    is_in = seat in state.still_in
    move = Leave(seat) if is_in else Join(seat)
    if move in session.match.record.evening.waiting:
        standing, label = "leaving" if is_in else "joining", "cancel"
    elif is_in:
        standing, label = "playing", "seats.leave"
    else:
        standing, label = ("away", "seats.join") if seat in state.away else ("out", "seats.buy_in")
    too_few = words("seats.two_must_stay") if seat in staying and len(staying) <= 2 else ""
    return SeatStanding(words(f"seats.{standing}"), words(label), move, too_few)


def latecomer_refusal(words: Translator, board: Board, seats: int) -> str:
    return words("setup.full", count=seats) if seats == board.rules.max_players else ""


def volume_label(words: Translator, settings: Settings, name: str) -> str:
    volume = getattr(settings, name)
    return words("pause.disabled") if settings.muted or not volume else str(volume)
