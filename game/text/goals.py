"""A stop's goals in words."""

from game.rules.anchor.board import AnchorBoard
from game.rules.goals import BetsGoal, CasinoGoal, Goal, RuinGoal
from game.rules.royal.board import RoyalBoard
from game.rules.royal.notation import find_casino
from game.text.translator import Translator


def goal_text(words: Translator, goal: Goal) -> str:
    """`words` should be `on` the stop's board, which has the currency and the casinos' names."""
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
