"""How each game is written down. This is the one place in `formats` that lists the games."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from game.formats.anchor import board as anchor_board
from game.formats.anchor import position as anchor_position
from game.formats.reading.nodes import Node
from game.formats.reading.reader import Entries, Reader
from game.formats.royal import board as royal_board
from game.formats.royal import position as royal_position
from game.formats.seats import Seat
from game.rules.anchor.board import AnchorBoard
from game.rules.declaring import Text
from game.rules.model import Board
from game.rules.royal.board import RoyalBoard


@dataclass(frozen=True)
class Format:
    keys: tuple[str, ...]
    read_board: Callable[[Reader, Entries, Text], Board]
    board_data: Callable[[Any], dict[str, Any]]
    read_setup: Callable[[Reader, Node, Any, Sequence[Seat]], object]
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
        anchor_board.KEYS,
        anchor_board.read_board,
        anchor_board.board_data,
        anchor_position.read_setup,
        anchor_position.position_data,
        anchor_position.position_data,
    ),
}
