"""Short phrases for the last round, the table's moves, the seats, a bet's edge and a stop's goals."""

from fractions import Fraction

from game import clock
from game.rules.anchor.board import AnchorBoard
from game.rules.declaring import key_of
from game.rules.goals import BetsGoal, CasinoGoal, Goal, RuinGoal
from game.rules.model import Board, Move, TableMove
from game.rules.royal.board import RoyalBoard
from game.rules.royal.notation import find_casino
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


def seats_at(words: Translator, board: Board) -> str:
    """How many can play."""
    return seats_between(words, board.rules.min_players, board.rules.max_players)


def seats_between(words: Translator, least: int, most: int | None) -> str:
    if least == most:
        return words("setup.players", count=most)
    return words("setup.seats" if most else "setup.any_seats", least=least, most=most)


def edge_in_words(words: Translator, gain: Fraction, house: str) -> str:
    """Say whom a bet favours. `gain` is the bettor's, in stakes; `house` is the owner or the banker."""
    side = "bettor" if gain > 0 else house if gain else "fair"
    return words(f"survey.edge.{side}", edge=words.percent(abs(gain), 2))


def goal_text(words: Translator, goal: Goal) -> str:
    """Word a goal. `words` should be `on` the stop's board, for the currency and the casinos' names."""
    facts, key = dict(vars(goal)), goal.keyword
    is_anchor = isinstance(words.board, AnchorBoard)
    if isinstance(goal, CasinoGoal) and isinstance(words.board, RoyalBoard):
        facts["casino"] = find_casino(words.board, goal.casino) or goal.casino
    elif isinstance(goal, BetsGoal) and goal.odds > 1:
        key = "win_long_bets"
    elif isinstance(goal, RuinGoal) and is_anchor:
        key = "put_out_rival"
    said = words(f"goal.{key}", **facts)
    if goal.within is None:
        return said
    return words("goal.within_rounds" if is_anchor else "goal.within_turns", goal=said, count=goal.within)


def local_date(words: Translator, when: float) -> str:
    return clock.written(when, words("format.date"))
