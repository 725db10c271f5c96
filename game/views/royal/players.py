"""What is said of a player: their casinos, their jokers, and whether they are there."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from game.rules.model import PlayerLeft
from game.rules.royal.pieces import Casino, Joker
from game.rules.royal.spec import BoardSpec
from game.rules.royal.state import RoyalState
from game.text.royal.terms import casino_colours, numeral
from game.text.translator import Translator
from game.views.table import Note, ShownGame, computer_lines

RoyalGame = ShownGame[RoyalState]


def joker_note(words: Translator, joker: Joker) -> Note:
    about = words("tip.joker", games=joker.games) if joker.games else words("tip.blank")
    return Note(words("tip.joker_title", joker=joker), about)


def absence(game: RoyalGame, seat: int) -> str:
    """Say why a chair is empty."""
    has_left = any(isinstance(one, PlayerLeft) and one.seat == seat for one in game.log)
    return game.words("table.away" if has_left else "table.expected", seat=seat)


def joker_count(words: Translator, jokers: Sequence[Joker]) -> str:
    return words("table.jokers", count=len(jokers)) if jokers else words("table.no_jokers")


def player_note(game: RoyalGame, seat: int) -> Note:
    state, words = game.shown, game.words
    held, jokers = state.casinos[seat], state.jokers[seat]
    casinos = words.listing(sorted(held), "and", 80)
    lines = [words("tip.casinos", casinos=casinos) if held else words("table.empty_hand")]
    if jokers:
        lines.append(words("tip.jokers", jokers=words.listing(jokers, "and", 25)))
    if state.board.holds_set(held):
        lines.append(words("tip.has_set"))
    elif wanted := completing(state.board, held):
        lines.append(words("tip.needs", casinos=wanted))
    if state.skips[seat]:
        lines.append(words("tip.skips", count=state.skips[seat]))
    lines += computer_lines(words, game.match.record, seat)
    return Note(words.name(seat), "\n".join(lines))


@lru_cache(maxsize=64)
def completing(board: BoardSpec, held: frozenset[Casino]) -> list[Casino]:
    """The casinos that would make a first set."""
    return [] if board.holds_set(held) else [one for one in board.casinos if board.holds_set(held | {one})]


def deed_piles(board: BoardSpec, held: frozenset[Casino], piled: bool) -> list[tuple[list[Casino], bool]]:
    """Piles of casinos, each with whether it is held. What would complete a set follows, a pile a family."""
    order = casino_colours(board)
    own = sorted(held, key=lambda casino: (order.index(casino.colour), casino))
    piles = [list(pile) for _, pile in groupby(own, lambda casino: casino.colour if piled else casino)]
    wanted = set(completing(board, held))
    near = [
        sorted(family & wanted)
        for family in board.families
        if len(family & held) == board.rules.set_size - 1 > 0
    ]
    return [(pile, True) for pile in piles] + [(pile, False) for pile in near if pile]


def short_numeral(board: BoardSpec, casino: Casino) -> str:
    """Return a casino's numeral, in figures where the letters would not fit on a deed."""
    letters = numeral(board, casino.colour)
    return letters if len(letters) <= 3 else str(casino_colours(board).index(casino.colour) + 1)
