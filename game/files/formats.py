"""How each game is written down. This is the one place in `files` that lists the games."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from game.files import anchor, royal_board, royal_position
from game.files.nodes import Node
from game.files.reader import Entries, Reader
from game.rules.anchor_and_sun.board import AnchorBoard
from game.rules.casino_royal.board import RoyalBoard
from game.rules.model import Board, Text


@dataclass(frozen=True)
class Format:
    keys: tuple[str, ...]
    read_board: Callable[[Reader, Entries, Text], Board]
    board_data: Callable[[Any], dict[str, Any]]
    read_setup: Callable[[Reader, Node, Any, Sequence[str]], object]
    setup_data: Callable[[Any, Sequence[str]], dict[str, Any]]
    position_data: Callable[[Any, Sequence[str]], dict[str, Any]]


FORMATS = {
    RoyalBoard.game: Format(
        royal_board.KEYS,
        royal_board.read_board,
        royal_board.board_data,
        royal_position.read_setup,
        royal_position.setup_data,
        royal_position.position_data,
    ),
    AnchorBoard.game: Format(
        anchor.KEYS,
        anchor.read_board,
        anchor.board_data,
        anchor.read_setup,
        anchor.position_data,
        anchor.position_data,
    ),
}
