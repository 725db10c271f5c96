"""The answers worth weighing, for each kind of question."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial

from game.bots.royal.sharp import auctions, fields
from game.bots.royal.sharp.bets import Duel, casino_bets, forfeited, likeliest, outlook, staked
from game.bots.royal.sharp.debts import with_open_debts
from game.bots.royal.sharp.options import Option, gaining
from game.bots.royal.sharp.position import Outset, Position, bit, position_of
from game.bots.royal.sharp.value import value
from game.bots.royal.steady import best_stake
from game.bots.royal.worth import expected_score
from game.rules.anchor.moves import Stake
from game.rules.anchor.round import PlaceStakes
from game.rules.model import Move, Word
from game.rules.royal.moves import Bet, Go, PlayJoker, Rival, Take
from game.rules.royal.picks import win_chance
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.auction import ChooseLot, MakeBid
from game.rules.royal.steps.betting import OfferJoker, PlaceBet
from game.rules.royal.steps.casinos import CasinoBet, GambleBet, OfferCasino
from game.rules.royal.steps.challenge import ChallengeBet, OfferChallenge, TakeCasino
from game.rules.royal.steps.choices import ChooseOption, NameRival
from game.rules.royal.steps.jokers import JokerTrap, OfferPile
from game.rules.royal.steps.movement import OfferFreeMove
from game.rules.royal.steps.prizes import CashboxBet, LadderBet
from game.rules.royal.steps.turn import RollOrAnnounce


def weighed(state: RoyalState, position: Position) -> Iterable[Option]:
    question = state.question
    assert question is not None
    seat = question.seat
    match question:
        case RollOrAnnounce():
            return [one for one in _announcing(state, position, seat) if one.move in question.choices]
        case OfferCasino():
            return fields.purchase(position, seat, question.casino)
        case OfferPile():
            return fields.pile(state, position, seat, question.price)
        case JokerTrap():
            return fields.discards(position, seat)
        case OfferChallenge():
            return fields.challenges(position, seat, question.casinos)
        case TakeCasino():
            return [
                gaining(position, seat, one, value(position.handed(bit(one), seat), seat), Take(one))
                for one in question.casinos
            ]
        case OfferFreeMove():
            return _free_moves(state, position, question)
        case OfferJoker():
            return _replays(state, position, question)
        case ChooseLot():
            return auctions.lots(position, question, auctions.debt_behind(state))
        case MakeBid():
            return auctions.bids(position, question, auctions.debt_behind(state))
        case CasinoBet():
            return casino_bets(position, seat, question.rival, question.game, question.stakes)
        case GambleBet():
            return fields.gambles(position, seat, question.game)
        case ChooseOption():
            prospects = fields.Prospects(state, position, seat)
            worths = [prospects.of_option(one.does, state.fields[seat]).value for one in question.options]
            return [
                Option(worth, move, "best_outcome")
                for worth, move in zip(worths, question.choices, strict=True)
            ]
        case NameRival(amount=None):
            return [
                Option(_after_a_throw(state, position, seat, state.fields[one]), Rival(one), "best_outcome")
                for one in question.rivals
            ]
        case PlaceStakes():
            stake, edge = best_stake(question)
            return [
                Option(
                    value(position, seat), stake, "own_edge" if edge > 0 else "bank_edge", {"edge": abs(edge)}
                )
            ]
        case LadderBet():
            return fields.ladder(position, seat, question.offer, question.rungs)
        case CashboxBet():
            return [fields.for_prize(position, seat, question.game, min(question.lines), state.cashbox)]
        case PlaceBet():
            odds = min(question.lines)
            bet = Bet(odds, likeliest(position.board_facts, question.game, odds)[1], question.least_stake)
            worth, ends_well = outlook(position, duel_of(state, position, question, bet, seat))
            return [Option(worth, bet, "best_pick", {"chance": ends_well})]
    score = partial(_score, seat=seat, outset=position.outset)
    return [Option(expected_score(state, move, score), move, "best_outcome") for move in question.choices]


def worth_of(state: RoyalState, position: Position, move: Move) -> float:
    """Return the worth of a legal move that `weighed` leaves out, such as a person's."""
    question = state.question
    assert question is not None
    seat = question.seat
    if isinstance(question, PlaceBet) and isinstance(move, Bet):
        return outlook(position, duel_of(state, position, question, move, seat))[0]
    if isinstance(move, Go):
        return fields.Prospects(state, position, seat).of_field(move.field).value
    if isinstance(question, PlaceStakes) and isinstance(move, Stake):
        lost = _expected_gain(question, best_stake(question)[0]) - _expected_gain(question, move)
        return value(position.paid(seat, state.banker, round(lost)), seat)
    if isinstance(question, RollOrAnnounce):
        return next(option.value for option in _announcing(state, position, seat) if option.move == move)
    return expected_score(state, move, partial(_score, seat=seat, outset=position.outset))


def _expected_gain(question: PlaceStakes, move: Stake) -> float:
    return float(sum(amount * question.board.squares[name].expected for name, amount in move.stakes))


def _score(state: RoyalState, seat: int, outset: Outset) -> float:
    """The chance of winning from a position that was reached by trying a move."""
    if state.winners:
        return float(seat in state.winners)
    position = position_of(state)
    position = with_open_debts(state, position._replace(outset=outset) if outset.strengths else position)
    return value(position, seat) * (1 - fields.TURN) ** state.skips[seat]


def _announcing(state: RoyalState, position: Position, seat: int) -> Iterator[Option]:
    length = len(state.board.track)
    running = value(position._replace(lap=seat, to_go=length - state.board.lap_start), seat)
    yield Option(
        (running + value(position, seat)) / 2 if state.board.rules.lap_card else running,
        Word.ANNOUNCE,
        "announce",
    )
    yield Option(_after_a_throw(state, position, seat, state.fields[seat]), Word.ROLL, "wait")


def _after_a_throw(state: RoyalState, position: Position, seat: int, origin: int) -> float:
    totals, prospects = (
        Counter(sum(throw.faces) for throw in state.board.throws),
        fields.Prospects(state, position, seat),
    )
    ahead = {total: prospects.of_field((origin + total) % len(state.board.track)) for total in totals}
    return sum(ways / totals.total() * ahead[total].value for total, ways in totals.items())


def _free_moves(state: RoyalState, position: Position, question: OfferFreeMove) -> Iterator[Option]:
    yield Option(value(position, question.seat), Word.PASS, "best_field")
    # Of fields that offer the same, one is enough: the alternative should be a different plan.
    seen = set()
    for number, option in fields.landings(state, position, question.seat, question.fields).items():
        if option.value not in seen:
            seen.add(option.value)
            yield option._replace(move=Go(number))


def _replays(state: RoyalState, position: Position, question: OfferJoker) -> Iterator[Option]:
    seat, wager, bet = question.seat, question.thrown.wager, question.thrown.bet
    yield Option(value(duel_of(state, position, wager, bet, seat).lost, seat), Word.ACCEPT, "save_joker")
    for joker in sorted(question.jokers, key=lambda joker: len(joker.games)):
        after = position.spent(seat, joker)
        worth, ends_well = outlook(after, duel_of(state, after, wager, bet, seat), seat == wager.seat)
        yield Option(worth, PlayJoker(joker), "replay", {"chance": ends_well})


def duel_of(state: RoyalState, position: Position, wager: PlaceBet, bet: Bet, seat: int) -> Duel:
    """A bet that has been chosen, as `seat` sees it."""
    bettor, game, odds_on = wager.seat, wager.game, win_chance(bet.pick)
    if isinstance(wager, CasinoBet):
        duel = staked(position, bettor, wager.rival, game, bet, odds_on)
    elif bet.stake:
        won, lost = position.paid(None, bettor, bet.odds * bet.stake), position.paid(bettor, None, bet.stake)
        duel = Duel(bettor, None, game, odds_on, won, lost)
    elif isinstance(wager, ChallengeBet):
        won, lost = position.handed(bit(wager.casino), bettor), forfeited(position, bettor, wager.rival)
        duel = Duel(bettor, wager.rival, game, odds_on, won, lost)
    else:
        prize = (
            fields.rung_worth(position, bettor, wager.rungs)
            if isinstance(wager, LadderBet)
            else state.cashbox
        )
        duel = Duel(bettor, None, game, odds_on, position.paid(None, bettor, prize), position)
    return duel if seat == bettor else Duel(seat, bettor, game, 1 - odds_on, duel.lost, duel.won)
