"""What a player's rivals can do to their casinos: win one by a challenge, or win more than they can pay."""

from collections import Counter
from functools import lru_cache
from math import comb
from typing import NamedTuple

from game.bots.royal.sharp.position import BoardFacts, Position, hand
from game.bots.royal.sharp.rents import rents_for
from game.rules.royal.effects import FreeMove, MayChallenge
from game.rules.royal.pieces import Joker
from game.rules.royal.steps.challenge import ODDS
from game.rules.royal.throws import Game

SPARE = 0.25  # what a casino that is not needed fetches, in starting purses
STURDY = 0.25  # the share of a threat that is left if the set survives the loss of any one casino


class Ground:
    """What a board offers an attacker. Fields are bits, as casinos are."""

    def __init__(self, facts: BoardFacts) -> None:
        board = facts.board
        self.length = len(board.track)
        self.challenges, self.free_moves = (
            sum(1 << number for number, field in enumerate(board.track) if effect in field.does)
            for effect in (MayChallenge(), FreeMove())
        )
        totals = Counter(sum(throw.faces) for throw in board.throws)
        self.throws = [(total, ways / totals.total()) for total, ways in totals.items()]
        # For each game, its odds with their chances, the likeliest first.
        self.lines = [
            sorted(
                ((odds, board.best_chance(game, odds)) for odds in board.bets.get(game, {})),
                key=lambda line: -line[1],
            )
            for game in Game
        ]
        self.even = [dict(lines).get(ODDS, 0.0) for lines in self.lines]


ground_of = lru_cache(maxsize=8)(Ground)


class Threat(NamedTuple):
    """The chances that one turn of a rival's breaks the set, in either way."""

    challenge: float
    bet: float


@lru_cache(maxsize=1 << 13)
def landing(ground: Ground, fields: int, origin: int | None) -> float:
    """The chance that a throw from `origin`, or from anywhere, ends on one of these fields."""
    if origin is None:
        return fields.bit_count() / ground.length
    return sum(chance for total, chance in ground.throws if fields >> (origin + total) % ground.length & 1)


@lru_cache(maxsize=1024)
def throws_needed(ground: Ground, to_go: int) -> tuple[float, ...]:
    """The chances that a runner is home with the first throw, with the second, and so on."""
    chances: list[float] = []
    left = {to_go: 1.0}
    while sum(left.values()) > 0.01:
        after: Counter[int] = Counter()
        for fields, share in left.items():
            for total, chance in ground.throws:
                after[max(0, fields - total)] += share * chance  # type: ignore[assignment]
        chances.append(after.pop(0, 0))
        left = dict(after)
    return tuple(chances)


@lru_cache(maxsize=1024)
def replays(jokers: tuple[Joker, ...]) -> tuple[int, ...]:
    """By game."""
    return tuple(sum(joker.serves(game) for joker in jokers) for game in Game)


@lru_cache(maxsize=1024)
def with_jokers(chance: float, own: int, theirs: int) -> float:
    """The chance of a bet that each side replays as often as it can."""
    return sum(
        comb(theirs + lost, lost) * chance ** (theirs + 1) * (1 - chance) ** lost for lost in range(own + 1)
    )


def _replays_of(position: Position, attacker: int, owner: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    may_defend = position.board_facts.rules.jokers_for == "both"
    return replays(position.jokers[attacker]), replays(position.jokers[owner] if may_defend else ())


def challenge_chance(position: Position, attacker: int, owner: int, wanted: int) -> float:
    """For the easiest of the `wanted` casinos."""
    if not position.can_challenge(attacker):
        return 0.0
    facts = position.board_facts
    games = zip(facts.areas, ground_of(facts).even, *_replays_of(position, attacker, owner), strict=True)
    return max([with_jokers(*game) for area, *game in games if area & wanted], default=0.0)


def bet_chances(position: Position, attacker: int, owner: int, debt: float) -> list[float]:
    """By game: of winning more than `debt` with one bet. Nobody can bet against an owner of rents alone."""
    if (rented := position.board_facts.rented) and not position.held[owner] & ~rented:
        return [0.0] * len(Game)
    rules, cash = position.board_facts.rules, position.means(attacker)
    stake, chances = min(cash, rules.maximum_stake or cash), []
    for lines, own, theirs in zip(
        ground_of(position.board_facts).lines, *_replays_of(position, attacker, owner), strict=True
    ):
        for odds, chance in lines:
            if odds * stake > debt:
                chances.append(with_jokers(chance, own, theirs))
                break
        else:
            chances.append(0.0)
    return chances


def _reserves(position: Position, owner: int) -> float:
    """What the holder of a set can pay without breaking it."""
    facts = position.board_facts
    spares = max(0, position.held[owner].bit_count() - facts.rules.set_size)
    return position.cash[owner] + spares * SPARE * facts.purse


def ruin_by_rent(position: Position, owner: int) -> float:
    """The chance that one throw of the owner's own ends on a rent that breaks their set."""
    if not position.board_facts.rented:
        return 0.0
    reserves = _reserves(position, owner)
    return sum(rent > reserves for rent in rents_for(position, owner)) / len(position.board_facts.board.track)


def threats(position: Position, rival: int, owner: int, origins: tuple[int | None, ...]) -> list[Threat]:
    """To the set of `owner`, by a throw of the rival's from each of the `origins`."""
    facts, held = position.board_facts, position.held[owner]
    ground, breakers = ground_of(facts), hand(facts, held).breakers
    challenge = challenge_chance(position, rival, owner, breakers or held) * (1 if breakers else STURDY)
    bets = bet_chances(position, rival, owner, _reserves(position, owner))
    tables = held & ~facts.rented
    places = [
        (area & tables, chance) for area, chance in zip(facts.areas, bets, strict=True) if area & tables
    ]
    best_bet, found = max((chance for _, chance in places), default=0.0), []
    for origin in origins:
        free = landing(ground, ground.free_moves, origin)
        by_challenge = challenge * (
            landing(ground, ground.challenges, origin) + free * (challenge >= best_bet)
        )
        by_bet = sum([landing(ground, fields, origin) * chance for fields, chance in places])
        found.append(Threat(by_challenge, by_bet + free * best_bet * (challenge < best_bet)))
    return found
