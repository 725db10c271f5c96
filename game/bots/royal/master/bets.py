"""Bets against a player. Where the owner could not pay, the auctions are played out."""

from collections.abc import Iterator

from game.bots.royal.master.auctions import Tactic, best_end
from game.bots.royal.sharp.answers import duel_of
from game.bots.royal.sharp.bets import Duel, likeliest, outlook, staked, telling_stakes
from game.bots.royal.sharp.options import Option
from game.bots.royal.sharp.position import Position, hand
from game.bots.royal.sharp.value import value
from game.rules.model import Move, Word, within
from game.rules.royal.moves import Bet, PlayJoker
from game.rules.royal.picks import win_chance
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.betting import OfferJoker
from game.rules.royal.steps.casinos import CasinoBet

PLAYED_OUT = 14  # of the bets that force an auction, those that a forecast likes best


def _won(state: RoyalState, position: Position, wager: CasinoBet, bet: Bet) -> Position:
    """The bettor is the creditor, to whom their own bids come back."""
    trial = state.clone()
    trial.steps.pop()
    wager.settle(trial, bet, won=True)
    trial.run()
    return best_end(trial, position, wager.seat, (Tactic.AS_SHARP, Tactic.NEVER, Tactic.TO_THE_END))


def _debt(bet: Bet) -> int:
    return bet.odds * (bet.stake or 0)


def casino_bets(
    state: RoyalState, position: Position, question: CasinoBet, also: Move | None
) -> Iterator[Option]:
    seat, owner, legal = question.seat, question.rival, question.stakes
    purse, duels = position.cash[owner], dict[Bet, Duel]()
    for odds in question.lines:
        chance, pick = likeliest(position.board_facts, question.game, odds)
        between = (*(legal[-1] * eighths // 8 for eighths in (1, 3, 5, 6)), purse // odds)
        for stake in sorted({*telling_stakes(legal, purse, odds), *(within(legal, one) for one in between)}):
            bet = Bet(odds, pick, stake)
            duels[bet] = staked(position, seat, owner, question.game, bet, chance)._replace(rival=owner)
    forcing = sorted(
        (bet for bet in duels if _debt(bet) > purse), key=lambda bet: -outlook(position, duels[bet])[0]
    )
    for bet in forcing[PLAYED_OUT:]:
        del duels[bet]
    if isinstance(also, Bet):
        duels[also] = staked(position, seat, owner, question.game, also, win_chance(also.pick))._replace(
            rival=owner
        )
    for bet, duel in duels.items():
        reason = "good_stake" if bet.stake != legal.start else "least_stake"
        if _debt(bet) > purse:
            duel = duel._replace(won=_won(state, position, question, bet))
            reason = _what_it_forces(position, duel.won, owner)
        worth, ends_well = outlook(position, duel)
        yield Option(worth, bet, reason, {"rival": owner, "debt": _debt(bet), "chance": ends_well})


def _what_it_forces(before: Position, after: Position, owner: int) -> str:
    had_set, has_set = (hand(one.board_facts, one.held[owner]).has_set for one in (before, after))
    return "unpayable" if has_set or not had_set else "ruins_lap" if before.lap == owner else "ruins_set"


def replays(
    state: RoyalState, position: Position, question: OfferJoker, wager: CasinoBet
) -> Iterator[Option]:
    seat, bet = question.seat, question.thrown.bet
    duel, won = duel_of(state, position, wager, bet, seat), _won(state, position, wager, bet)
    duel = duel._replace(won=won, rival=wager.rival) if seat == wager.seat else duel._replace(lost=won)
    yield Option(value(duel.lost, seat), Word.ACCEPT, "save_joker")
    for joker in sorted(question.jokers, key=lambda joker: len(joker.games)):
        spent = duel._replace(won=duel.won.spent(seat, joker), lost=duel.lost.spent(seat, joker))
        worth, ends_well = outlook(position.spent(seat, joker), spent, seat == wager.seat)
        yield Option(worth, PlayJoker(joker), "replay", {"chance": ends_well})
