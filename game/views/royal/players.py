"""What is said of a player: their casinos, their jokers, and whether they are there."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.model import PlayerLeft
from game.rules.royal.pieces import Casino, Joker
from game.rules.royal.spec import BoardSpec
from game.rules.royal.state import RoyalState
from game.rules.royal.throws import Game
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


class Slot(NamedTuple):
    """A place in a set: the casino that fills it, or else what is known of the one that is missing."""

    casino: Casino | None
    colour: str | None
    game: Game | None


class Holdings(NamedTuple):
    slots: tuple[Slot, ...]  # of the nearest set
    others: int  # casinos besides


@lru_cache(maxsize=64)
def holdings(board: BoardSpec, held: frozenset[Casino]) -> Holdings:
    """Of two sets that are as near, a colour's goes before a symbol's."""
    size = board.rules.set_size
    family = max(board.families, key=lambda one: min(size, len(one & held)), default=frozenset())
    own = sorted(family & held)[:size]
    if not own:
        return Holdings((Slot(None, None, None),) * size, len(held))
    missing = sorted(family - held)
    if len(missing) == size - len(own):
        wanted = [Slot(None, one.colour, one.game) for one in missing]
    else:  # any of several will do
        colours, games = {one.colour for one in family}, {one.game for one in family}
        shared = Slot(
            None, colours.pop() if len(colours) == 1 else None, games.pop() if len(games) == 1 else None
        )
        wanted = [shared] * (size - len(own))
    return Holdings((*(Slot(one, one.colour, one.game) for one in own), *wanted), len(held) - len(own))
