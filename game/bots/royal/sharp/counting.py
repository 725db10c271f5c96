"""Everybody's chance of winning when the game is going to be counted (rules 38 and 39)."""

from math import exp, log, sqrt

from game.bots.royal.sharp.position import Position, hand

HALF_LIFE = 8  # rounds; in so many, a lap ends about half of the games that are still going
SET = 2.5  # in casinos


def with_count(position: Position, strengths: list[float], rounds_left: float) -> list[float]:
    """`strengths` are those in the race for a lap. A lap that is under way is played out first."""
    facts, lap = position.board_facts, position.lap
    racing = [strength / sum(strengths) for strength in strengths]
    # The fewer rounds are left, the more a lead decides.
    decisive = 3.0 / sqrt(0.3 + rounds_left)
    leads = [
        exp(
            decisive
            * (SET * hand(facts, held).has_set + held.bit_count() + _money(cash / facts.purse, rounds_left))
        )
        * bool(strength)
        for held, cash, strength in zip(position.held, position.cash, strengths, strict=True)
    ]
    counted = 0.5 ** (rounds_left / HALF_LIFE)
    blend = [
        (1 - counted) * race + counted * lead / sum(leads) for race, lead in zip(racing, leads, strict=True)
    ]
    if lap is None:
        return blend
    rest = sum(blend) - blend[lap] or 1.0
    return [racing[lap] if seat == lap else (1 - racing[lap]) * own / rest for seat, own in enumerate(blend)]


def _money(purses: float, rounds_left: float) -> float:
    """At the count it only breaks ties. Until then it buys and guards casinos."""
    return min(0.6, 0.1 + rounds_left / 8) * log(min(purses, 20) + 0.2)
