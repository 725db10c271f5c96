"""What each kind of field offers, whether the player stands on it or only thinks of going there."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.bots.royal.sharp.bets import Duel, casino_bets, forfeited, likeliest, outlook
from game.bots.royal.sharp.debts import raised, settled
from game.bots.royal.sharp.options import Option, best, gaining
from game.bots.royal.sharp.position import Position, bit
from game.bots.royal.sharp.value import value
from game.rules.model import Word
from game.rules.royal import effects
from game.rules.royal.moves import Bet, Challenge, Discard
from game.rules.royal.pieces import Casino, Effect
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.challenge import ODDS
from game.rules.royal.steps.prizes import Rung
from game.rules.royal.throws import Game

TURN = 0.03  # the share of a player's chance that a turn is worth
RUNGS = 4  # how far up a ladder sharp looks
_SAME_IN_EVERY_AREA = (effects.MayChallenge, effects.BuyJoker, effects.Ladder)  # and slow to weigh


def purchase(position: Position, seat: int, casino: Casino) -> Iterator[Option]:
    bought = position.paid(seat, None, position.board_facts.rules.casino_price).handed(bit(casino), seat)
    yield gaining(position, seat, casino, value(bought, seat), Word.BUY)
    yield Option(value(position, seat), Word.PASS, "keep_cash")


def pile(state: RoyalState, position: Position, seat: int, price: int) -> Iterator[Option]:
    coming, paid = state.undrawn or state.returned[:1], position.paid(seat, None, price)
    held = position.jokers[seat]
    total = sum(n * value(paid.holding(seat, (*held, joker)), seat) for joker, n in Counter(coming).items())
    yield Option(total / len(coming), Word.BUY, "joker_worth")
    yield Option(value(position, seat), Word.PASS, "keep_cash")


def discards(position: Position, seat: int) -> Iterator[Option]:
    held = {joker: set(joker.games) for joker in position.jokers[seat]}
    for joker, games in held.items():
        if not any(other < games for other in held.values()):  # never one that can do all another can
            yield Option(value(position.spent(seat, joker), seat), Discard(joker), "spare")


def challenges(position: Position, seat: int, casinos: Iterable[Casino]) -> Iterator[Option]:
    losses: dict[int, Position] = {}
    for casino in casinos:
        defender = position.owner(bit(casino))
        assert defender is not None
        if defender not in losses:
            losses[defender] = forfeited(position, seat, defender)
        odds_on, won = (
            likeliest(position.board_facts, casino.game, ODDS)[0],
            position.handed(bit(casino), seat),
        )
        worth, chance = outlook(position, Duel(seat, defender, casino.game, odds_on, won, losses[defender]))
        yield gaining(position, seat, casino, worth, Challenge(casino), chance=chance)
    yield Option(value(position, seat), Word.PASS, "too_risky")


def for_prize(position: Position, seat: int, game: Game, odds: int, prize: int) -> Option:
    odds_on, pick = likeliest(position.board_facts, game, odds)
    worth, chance = outlook(
        position, Duel(seat, None, game, odds_on, position.paid(None, seat, prize), position)
    )
    return Option(worth, Bet(odds, pick), "prize", {"prize": prize, "chance": chance})


def rung_worth(position: Position, seat: int, rungs: tuple[Rung, ...]) -> int:
    """What winning the first rung is worth: its prize, or more if climbing on is better."""
    ahead = 0.0
    for rung in reversed(rungs[1:RUNGS]):
        odds_on = likeliest(position.board_facts, rung.game, rung.odds)[0]
        ahead = odds_on * max(rung.prize, ahead)
    return max(rungs[0].prize, int(ahead))


def ladder(position: Position, seat: int, offer: int, rungs: tuple[Rung, ...]) -> Iterator[Option]:
    yield Option(value(position.paid(None, seat, offer), seat), Word.COLLECT, "sure_money", {"prize": offer})
    if rungs:
        bet = for_prize(position, seat, rungs[0].game, rungs[0].odds, rung_worth(position, seat, rungs))
        yield bet._replace(facts={**bet.facts, "prize": rungs[0].prize})


def landings(state: RoyalState, position: Position, seat: int, numbers: Iterable[int]) -> dict[int, Option]:
    """The best that can be made of each field. Fields that offer the same are weighed once."""
    now = Option(value(position, seat), Word.PASS, "best_field")
    known: dict[object, Option] = {}
    found = {}
    for number in numbers:
        what, game = state.board.track[number].what, state.board.track[number].game
        if isinstance(what, Casino):
            owner = position.owner(bit(what))
            key: object = what if owner is None else (owner, game)
            if key not in known:
                known[key] = now if owner == seat else _visit(position, seat, what, owner) or now
            found[number] = known[key]
            continue
        parts = []
        for effect in what.does:
            key = effect if isinstance(effect, _SAME_IN_EVERY_AREA) else (effect, game)
            if key not in known:
                known[key] = _effect(state, position, seat, effect, game) or now
            parts.append(known[key])
        gain = sum(part.value - now.value for part in parts)
        found[number] = best(parts or [now])._replace(value=max(0.0, min(1.0, now.value + gain)))
    return found


def _visit(position: Position, seat: int, casino: Casino, owner: int | None) -> Option | None:
    rules, cash = position.board_facts.rules, position.cash[seat]
    if owner is None:
        return best(purchase(position, seat, casino)) if cash >= rules.casino_price else None
    if cash < rules.minimum_stake:
        return Option(value(raised(position, seat, rules.minimum_stake), seat), Word.PASS, "best_field")
    stakes = range(rules.minimum_stake, min(cash, rules.maximum_stake or cash) + 1, rules.chip)
    return best(casino_bets(position, seat, owner, casino.game, stakes))


def _effect(state: RoyalState, position: Position, seat: int, effect: Effect, game: Game) -> Option | None:
    match effect:
        case effects.MayChallenge() if position.held[seat]:
            return best(
                challenges(position, seat, sorted(frozenset().union(*state.casinos) - state.casinos[seat]))
            )
        case effects.BuyJoker(price=price) if position.cash[seat] >= price and (
            state.undrawn or state.returned
        ):
            return best(pile(state, position, seat, price))
        case effects.LoseJoker() if position.jokers[seat]:
            worth = best(discards(position, seat)).value
        case effects.BetForCashbox(odds=odds):
            return for_prize(position, seat, game, odds, state.cashbox)
        case effects.Ladder(offer=offer, rungs=rungs):
            return best(ladder(position, seat, offer, rungs))
        case effects.Pay() | effects.Collect():
            worth = value(_transferred(state, position, seat, effect), seat)
        case effects.MissTurn():
            worth = value(position, seat) * (1 - TURN)
        case effects.RollAgain() | effects.FreeMove():
            worth = value(position, seat) * (1 + TURN)
        case _:
            money = round(effect.worth(state, seat, game))
            if not money:
                return None
            after = position.paid(None, seat, money) if money > 0 else settled(position, seat, None, -money)
            worth = value(after, seat)
    return Option(worth, Word.PASS, "best_field")


def _transferred(
    state: RoyalState, position: Position, seat: int, effect: effects.Pay | effects.Collect
) -> Position:
    due = effects.amount_due(state, seat, effect)
    if isinstance(effect, effects.Pay):
        for creditor in state.others(seat) if effect.to == "each_player" else (None,):
            position = settled(position, seat, creditor, due)
    elif effect.from_ == "bank":
        position = position.paid(None, seat, due)
    else:
        for debtor in state.others(seat):
            position = settled(position, debtor, seat, due)
    return position
