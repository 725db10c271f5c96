"""The house rules that set-up offers for a Casino Royal board. Any mix of them is playable."""

from game.rules.royal.spec import BoardSpec
from game.rules.spelling import MOST_DIGITS
from game.ui.scenes.setup.house_rules import HouseRule, starting_cash


def house_rules(board: BoardSpec) -> list[HouseRule]:
    rules = board.rules
    largest_set = max(map(len, board.families))
    return [
        starting_cash(rules),
        HouseRule(
            "maximum_stake",
            (
                None,
                *(
                    rules.minimum_stake * times
                    for times in (2, 4, 6, 10, 20)
                    if rules.minimum_stake * times < 10**MOST_DIGITS
                ),
            ),
        ),
        HouseRule("jokers_for", ("both", "bettor")),
        HouseRule("set_size", range(min(2, largest_set), min(5, largest_set) + 1)),
    ]
