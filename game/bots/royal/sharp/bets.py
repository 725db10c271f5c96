"""What a bet is worth, by its exact chance and with both sides' jokers."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.bots.royal.sharp.debts import settled
from game.bots.royal.sharp.options import Option
from game.bots.royal.sharp.position import BoardFacts, Position, bits
from game.bots.royal.sharp.value import value
from game.rules.model import within
from game.rules.royal.moves import Bet
from game.rules.royal.picks import Pick, win_chance
from game.rules.royal.pieces import Joker
from game.rules.royal.throws import Game

DEPTH = 3  # the replays looked at on each side
HURTS = 4  # a rival is expected to play a joker against a loss of a quarter of their cash


class Duel(NamedTuple):
    """A bet as `seat` sees it, on whichever side. `rival` is None if nobody will replay it."""

    seat: int
    rival: int | None
    game: Game
    chance: float
    won: Position
    lost: Position


@lru_cache(maxsize=256)
def likeliest(board_facts: BoardFacts, game: Game, odds: int) -> tuple[float, Pick]:
    offer = max(board_facts.board.bets[game][odds], key=win_chance)
    return win_chance(offer), offer.nth(offer.count - 1)


@lru_cache(maxsize=1024)
def _fitting(jokers: tuple[Joker, ...], game: Game) -> list[Joker]:
    return sorted([joker for joker in jokers if joker.serves(game)], key=lambda j: len(j.games))[:DEPTH]


def playable_jokers(position: Position, duel: Duel, bettor: bool) -> tuple[list[Joker], list[Joker]]:
    """Return the jokers of `duel.seat` and those of the rival, in the order they would be played."""
    both, rival = position.board_facts.rules.jokers_for == "both", duel.rival
    own = _fitting(position.jokers[duel.seat], duel.game) if both or bettor else []
    return own, _fitting(position.jokers[rival], duel.game) if rival is not None and (
        both or not bettor
    ) else []


def outlook(position: Position, duel: Duel, bettor: bool = True) -> tuple[float, float]:
    """The value of a bet about to be thrown, and the chance that it ends well for `duel.seat`."""
    if position.outset.outlook:
        return position.outset.outlook(position, duel, bettor)
    seat, rival, _, odds_on, won, lost = duel
    own, theirs = playable_jokers(position, duel, bettor)
    # The rival's spent jokers are counted as if they went on a win, which is when they run out.
    for joker in theirs:
        assert rival is not None
        won = won.spent(rival, joker)
    ends = [(value(won, seat), value(lost, seat))]
    for joker in own:
        won, lost = won.spent(seat, joker), lost.spent(seat, joker)
        ends.append((value(won, seat), value(lost, seat)))
    # Backwards from the last joker: `row[n]` is the outlook while the rival has n of them left.
    replays: list[tuple[float, float]] = []
    for win, loss in reversed(ends):
        row: list[tuple[float, float]] = []
        for left in range(len(theirs) + 1):
            good = row[-1] if row else (win, 1.0)
            bad = replays[left] if replays and replays[left][0] > loss else (loss, 0.0)
            row.append(
                (odds_on * good[0] + (1 - odds_on) * bad[0], odds_on * good[1] + (1 - odds_on) * bad[1])
            )
        replays = row
    return replays[-1]


def forfeited(position: Position, challenger: int, defender: int) -> Position:
    """Return the position after a lost challenge, in which the defender takes what helps them most."""
    if not position.held[challenger]:
        return position.paid(challenger, defender, position.board_facts.rules.cash_challenge or 0)
    after = [position.handed(lot, defender) for lot in bits(position.held[challenger])]
    return max(after, key=lambda one: value(one, defender))


def staked(position: Position, seat: int, owner: int, game: Game, bet: Bet, odds_on: float) -> Duel:
    assert bet.stake
    debt = bet.odds * bet.stake
    rival = owner if HURTS * debt >= position.cash[owner] else None
    won, lost = settled(position, owner, seat, debt), position.paid(seat, owner, bet.stake)
    return Duel(seat, rival, game, odds_on, won, lost)


def casino_bets(position: Position, seat: int, owner: int, game: Game, stakes: range) -> Iterator[Option]:
    board_facts, purse = position.board_facts, position.cash[owner]
    for odds in board_facts.board.bets[game]:
        odds_on, pick = likeliest(board_facts, game, odds)
        for stake in telling_stakes(stakes, purse, odds):
            bet = Bet(odds, pick, stake)
            worth, ends_well = outlook(position, staked(position, seat, owner, game, bet, odds_on))
            debt = odds * stake
            reason = "unpayable" if debt > purse else "good_stake" if stake > stakes.start else "least_stake"
            yield Option(worth, bet, reason, {"rival": owner, "debt": debt, "chance": ends_well})


def telling_stakes(legal: range, purse: int, odds: int) -> list[int]:
    """The stakes at which something changes, and a few between them."""
    most, unpayable = legal[-1], purse // odds + legal.step
    unnoticed = (purse - 1) // (HURTS * odds)
    wanted = [0, unnoticed, most // 4, most // 2, most]
    if unpayable <= most:
        wanted += [unpayable, unpayable + (most - unpayable) // 6, (unpayable + most) // 2]
    return sorted({within(legal, amount) for amount in wanted})
