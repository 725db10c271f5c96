"""What each kind of field offers, whether the player stands on it or only thinks of going there."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import fsum

from game.bots.royal.sharp.bets import Duel, casino_bets, forfeited, likeliest, outlook
from game.bots.royal.sharp.debts import raised, settled
from game.bots.royal.sharp.options import Option, best, gaining
from game.bots.royal.sharp.position import Position, bit
from game.bots.royal.sharp.rents import rents
from game.bots.royal.sharp.value import value
from game.rules.model import Word, within
from game.rules.royal import effects
from game.rules.royal.moves import Bet, Challenge, Discard
from game.rules.royal.pieces import Casino, Effect, Effects
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.challenge import ODDS
from game.rules.royal.steps.choices import cards_in, outcome_chances
from game.rules.royal.steps.prizes import Rung
from game.rules.royal.throws import Game
from game.rules.spelling import keyword

TURN = 0.03  # the share of a player's chance that a turn is worth
RUNGS = 4  # how far up a ladder sharp looks
_SAME_IN_EVERY_AREA = (effects.MayChallenge, effects.BuyJoker, effects.Ladder)  # and slow to weigh


def purchase(position: Position, seat: int, casino: Casino) -> Iterator[Option]:
    bought = position.paid(seat, None, position.board_facts.board.price_of(casino)).handed(bit(casino), seat)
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
    yield Option(value(position, seat), Word.PASS, "too_risky" if position.held[seat] else "too_dear")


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


class Prospects:
    """The best that a player can make of fields and effects. What offers the same is weighed once."""

    def __init__(self, state: RoyalState, position: Position, seat: int) -> None:
        self.state, self.position, self.seat = state, position, seat
        self.now = Option(value(position, seat), Word.PASS, "best_field")
        self._known: dict[object, Option] = {}

    def of_field(self, number: int, follows_moves: bool = True) -> Option:
        field = self.state.board.track[number]
        parts = [self._of_effect(effect, number, follows_moves) for effect in field.does]
        if isinstance(casino := field.what, Casino):
            owner = self.position.owner(bit(casino))
            key = casino if owner is None or casino in self.state.board.rented else (owner, field.game)
            if key not in self._known:
                self._known[key] = (
                    owner != self.seat and _visit(self.position, self.seat, casino, owner)
                ) or self.now
            if not parts:
                return self._known[key]
            parts.append(self._known[key])
        return self._together(parts)

    def of_effects(self, does: Effects, at: int, follows_moves: bool = True) -> Option:
        return self._together([self._of_effect(effect, at, follows_moves) for effect in does])

    def of_option(self, does: Effects, at: int, follows_moves: bool = True) -> Option:
        """Return a field as an option that can be compared.

        A free move counts as the best field that it reaches.
        """
        if effects.FreeMove() not in does:
            return self.of_effects(does, at, follows_moves)
        parts = [self.of_effects(does[:-1], at)]
        fields = sorted(set(range(len(self.state.board.track))) - {at, *self.state.applied})
        if fields and follows_moves and self.seat != self.position.lap:
            parts.append(best(self.of_field(number, follows_moves=False) for number in fields))
        return self._together(parts)

    def _together(self, parts: list[Option]) -> Option:
        gain = sum(part.value - self.now.value for part in parts)
        return best(parts or [self.now])._replace(value=max(0.0, min(1.0, self.now.value + gain)))

    def _by_chance(self, parts: Iterable[tuple[Option, float]]) -> Option:
        """Each part comes with its chance. Otherwise nothing happens."""
        gain = fsum(chance * (part.value - self.now.value) for part, chance in parts)
        return self.now._replace(value=self.now.value + gain)

    def _ahead(self, origin: int) -> float:
        """What the next throw from a field is worth."""
        totals = Counter(sum(throw.faces) for throw in self.state.board.throws)
        walks = (
            (self._of_walk(origin, total, True), ways / totals.total()) for total, ways in totals.items()
        )
        return self._by_chance(walks).value

    def _of_effect(self, effect: Effect, at: int, follows_moves: bool) -> Option:
        board = self.state.board
        match effect:
            case effects.MoveToken():
                return self._of_walk(at, effect.steps(board, at), follows_moves)
            case effects.Jump(to) if follows_moves and self.seat != self.position.lap:
                there = (at + effects.MoveToken(to=to).steps(board, at)) % len(board.track)
                return self.now._replace(value=self.now.value + self._ahead(there) - self._ahead(at))
            case effects.OfferChoice(options, secret):
                found = [self.of_option(option.does, at, follows_moves) for option in options]
                return self._by_chance((one, 1 / len(found)) for one in found) if secret else best(found)
            case effects.If():
                return self.of_option(effect.branch(self.state, self.seat), at, follows_moves)
            case effects.ThrowDie(outcomes):
                return self._by_chance(
                    (self.of_option(outcome.does, at, follows_moves), chance)
                    for outcome, chance in outcome_chances(outcomes).items()
                )
            case effects.DrawEvent(deck):
                cards, left = board.decks[keyword(deck)], Counter(cards_in(self.state, keyword(deck)))
                total = sum(
                    times * self.of_effects(cards[index].does, at, False).value
                    for index, times in left.items()
                )
                return self.now._replace(value=total / left.total())
        game = board.track[at].game
        key = effect if isinstance(effect, _SAME_IN_EVERY_AREA) else (effect, game)
        if key not in self._known:
            self._known[key] = _effect(self.state, self.position, self.seat, effect, game) or self.now
        return self._known[key]

    def _of_walk(self, origin: int, steps: int, to_its_end: bool) -> Option:
        board, position, parts = self.state.board, self.position, []
        if self.seat == position.lap:
            steps = max(steps, min(0, board.lap_start - origin))
            if origin + steps >= len(board.track):
                return self.now._replace(value=1.0)
            nearer = position._replace(to_go=max(1, position.to_go - steps))
            parts.append(self.now._replace(value=value(nearer, self.seat)))
        elif origin + steps >= len(board.track):
            parts.append(self.of_effects(board.when.passing_start, 0))
        if to_its_end and (there := (origin + steps) % len(board.track)) not in self.state.applied:
            parts.append(self.of_field(there, follows_moves=False))
        return self._together(parts)


def landings(state: RoyalState, position: Position, seat: int, numbers: Iterable[int]) -> dict[int, Option]:
    prospects = Prospects(state, position, seat)
    return {number: prospects.of_field(number) for number in numbers}


def gambles(position: Position, seat: int, game: Game) -> Iterator[Option]:
    facts, stakes = position.board_facts, position.board_facts.rules.stakes_for(position.cash[seat])
    yield Option(value(position, seat), Word.PASS, "bank_odds")
    for odds in facts.board.bets[game] if stakes else ():
        odds_on, pick = likeliest(facts, game, odds)
        for stake in sorted({within(stakes, stakes[-1] * share // 4) for share in (0, 1, 2, 4)}):
            won, lost = position.paid(None, seat, odds * stake), position.paid(seat, None, stake)
            worth, chance = outlook(position, Duel(seat, None, game, odds_on, won, lost))
            yield Option(worth, Bet(odds, pick, stake), "worth_a_stake", {"chance": chance})


def _visit(position: Position, seat: int, casino: Casino, owner: int | None) -> Option | None:
    rules, cash = position.board_facts.rules, position.cash[seat]
    if owner is None:
        return (
            best(purchase(position, seat, casino))
            if cash >= position.board_facts.board.price_of(casino)
            else None
        )
    if rent := rents(position.board_facts, position.held[owner]).get(bit(casino)):
        return Option(value(settled(position, seat, owner, rent), seat), Word.PASS, "best_field")
    if cash < rules.minimum_stake:
        return Option(value(raised(position, seat, rules.minimum_stake), seat), Word.PASS, "best_field")
    stakes = rules.stakes_for(cash)
    return best(casino_bets(position, seat, owner, casino.game, stakes))


def _effect(state: RoyalState, position: Position, seat: int, effect: Effect, game: Game) -> Option | None:
    match effect:
        case effects.MayChallenge() if state.may_challenge(seat):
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
        case effects.Gamble():
            return best(gambles(position, seat, game))
        case effects.MissTurn():
            worth = value(position, seat) * (1 - TURN) ** effect.turns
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
    due, chance = effects.amount_due(state, seat, effect), partial(value, position)
    if isinstance(effect, effects.Pay):
        creditors: dict[str, Sequence[int | None]] = {
            "each_player": state.others(seat),
            "rival": [min(state.others(seat), key=chance)],
        }
        for creditor in creditors.get(effect.to, [None]):
            position = settled(position, seat, creditor, due)
    elif effect.from_ == "rival":
        position = settled(position, max(state.others(seat), key=chance), seat, due)
    elif effect.from_ != "each_player":
        position = position.paid(None, seat, due)
    else:
        for debtor in state.others(seat):
            position = settled(position, debtor, seat, due)
    return position
