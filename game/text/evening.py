"""The last round and the table's moves, in words."""

from game.rules.anchor.board import AnchorBoard
from game.rules.declaring import key_of
from game.rules.model import Board, Move, TableMove
from game.text.translator import Translator


def how_it_ends(board: Board) -> str:
    """The variant of the texts about the last round. A fixed bank has no circuit to finish."""
    is_fixed = isinstance(board, AnchorBoard) and board.rules.banker == "fixed"
    return "fixed_banker" if is_fixed else board.game


def rounds_to_go(words: Translator, board: Board, left: int) -> str:
    if isinstance(board, AnchorBoard):
        return words("evening.last_circuit", count=left) if left > 0 else ""
    return words(
        "evening.last" if left == 1 else "evening.next_to_last" if left > 1 else "evening.played_out"
    )


def what_waits(words: Translator, move: Move) -> str:
    if isinstance(move, TableMove):
        return words(f"evening.waiting.{key_of(move)}", seat=move.seat)
    return words("evening.waiting.stop")
