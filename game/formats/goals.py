"""A stop's three goals, in a tour or in a record. They are written as effects are."""

from game.formats.options import keys_of, options_data, read_options
from game.formats.reading.nodes import Map, Node, Scalar
from game.formats.reading.problems import mend
from game.formats.reading.reader import Reader
from game.rules.goals import GOALS, CasinoGoal, CasinosGoal, Goal
from game.rules.model import Board
from game.rules.royal.board import RoyalBoard
from game.rules.royal.notation import find_casino

STARS = 3


def read_goals(reader: Reader, node: Node, board: Board) -> tuple[Goal, ...]:
    if len(nodes := reader.items(node)) != STARS:
        raise reader.fault(node, "three_goals", count=len(nodes))
    return tuple(reader.each(nodes, lambda at: _goal(reader, at, board)))


def _goal(reader: Reader, node: Node, board: Board) -> Goal:
    name = node
    given: Node = Scalar(node.place, "")
    if isinstance(node, Map):
        if len(node.pairs) != 1:
            raise reader.fault(node, "one_goal")
        name, given = node.pairs[0]
    kind = GOALS[reader.choice(name, GOALS, "unknown_goal")]
    if isinstance(given, Scalar) and not given.empty and ":" not in given.text:
        key = next((key for key in keys_of(kind) if key != "within"), "within")
        raise reader.fault(given, "bare_option", form=f"{kind.keyword}: {{{key}: {given.bare}}}")
    entries = reader.entries(given, keys_of(kind))
    goal = read_options(reader, kind, entries)
    if not isinstance(board, RoyalBoard):
        if goal.is_royal:
            raise reader.fault(name, "other_game", key=goal.keyword)
    elif isinstance(goal, CasinoGoal) and not find_casino(board, goal.casino):
        known = mend(goal.casino, map(str, board.casinos))
        raise reader.fault(entries["casino"], "unknown_casino", text=goal.casino, **known)
    elif isinstance(goal, CasinosGoal):
        reader.whole(entries["count"], 1, len(board.casinos))
    return goal


def goal_data(goal: Goal) -> object:
    options = options_data(goal)
    return {goal.keyword: options} if options else goal.keyword
