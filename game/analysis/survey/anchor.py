"""What is particular to an Anker en Zon board: its squares."""

from game.analysis.survey.sections import Section
from game.play.duration import Duration
from game.rules.anchor.board import AnchorBoard
from game.rules.anchor.cloth import SQUARES, Cloth, Square
from game.rules.model import Board
from game.text.phrases import edge_in_words
from game.text.translator import Translator


def as_played(board: AnchorBoard) -> Board:
    """Careful players may never finish a game without an end, so it is tried as the set-up offers it."""
    rules = board.rules
    has_an_end = rules.circuits or rules.rounds or rules.rising_stake or rules.banker == "fixed"
    return board if has_an_end else Duration("quick").applied(board, rules.min_players)


def facts(words: Translator, board: Cloth) -> list[Section]:
    alike: dict[tuple[int, ...], list[Square]] = {}
    for square in board.squares.values():
        alike.setdefault(square.net, []).append(square)
    return [
        Section(words("survey.squares.title"), tuple(_line(words, squares) for squares in alike.values()))
    ]


def _line(words: Translator, squares: list[Square]) -> str:
    gain, throws = squares[0].expected, SQUARES ** (len(squares[0].net) - 1)
    chance = sum(chance for chance, net in zip(squares[0].chances, squares[0].net, strict=True) if net > 0)
    return words(
        "survey.squares.line",
        squares=squares,
        ways=int(chance * throws),
        throws=throws,
        chance=words.percent(chance),
        edge=edge_in_words(words, gain, "banker"),
        gain=int(gain * throws),
    )
