"""How many can play, in words."""

from game.rules.model import Board
from game.text.translator import Translator


def seats_at(words: Translator, board: Board) -> str:
    """How many can play."""
    return seats_between(words, board.rules.min_players, board.rules.max_players)


def seats_between(words: Translator, least: int, most: int | None) -> str:
    if least == most:
        return words("setup.players", count=most)
    return words("setup.seats" if most else "setup.any_seats", least=least, most=most)
