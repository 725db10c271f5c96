"""One bet from its choosing to its payment: what can be won and lost, and how it came out."""

from typing import Literal, NamedTuple

from game.rules.royal import events
from game.rules.royal.moves import Bet
from game.rules.royal.pieces import Casino
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.betting import PlaceBet
from game.rules.royal.steps.casinos import CasinoBet
from game.rules.royal.steps.challenge import ChallengeBet
from game.rules.royal.steps.prizes import CashboxBet, LadderBet
from game.rules.royal.throws import THROWS, Game
from game.text.translator import Translator, term
from game.views.royal.players import RoyalGame, completing
from game.views.sums import GREAT, MIDDLING, Sum, sums_of

Kind = Literal["casino", "challenge_bet", "cashbox", "ladder", "gamble"]  # its part of `bet` in the catalogue


class Wager(NamedTuple):
    """What a bet is about. Without a stake, `prize` can be won and `offer` lost."""

    kind: Kind
    seat: int
    rival: int | None
    game: Game
    casino: Casino | None = None
    prize: int = 0
    offer: int = 0


def wager_of(state: RoyalState, asked: PlaceBet) -> Wager:
    sides = asked.seat, asked.rival, asked.game
    match asked:
        case CasinoBet():
            return Wager("casino", *sides, asked.casino)
        case ChallengeBet():
            return Wager("challenge_bet", *sides, asked.casino, offer=asked.cash)
        case CashboxBet():
            return Wager("cashbox", *sides, prize=state.cashbox)
        case LadderBet():
            return Wager("ladder", *sides, prize=asked.rungs[0].prize, offer=asked.offer)
    return Wager("gamble", *sides)


def last_throw(game: RoyalGame) -> events.BetThrown:
    return next(one for one in reversed(game.events) if isinstance(one, events.BetThrown))


def wager_owed(game: RoyalGame, paid: events.Paid) -> Wager:
    """Return the wager that a debt is paid for, after an auction or a joker that was not played."""
    seat, state = last_throw(game).seat, game.shown
    place = state.board.track[state.fields[seat]]
    rival = next((one for one in (paid.payer, paid.payee) if isinstance(one, int) and one != seat), None)
    return Wager("casino", seat, rival, place.game, place.what if isinstance(place.what, Casino) else None)


def heading(words: Translator, state: RoyalState, wager: Wager) -> str:
    place = state.board.track[state.fields[wager.seat]].what
    return words(f"bet.{wager.kind}.title", seat=wager.seat, rival=wager.rival, place=wager.casino or place)


class Prospect(NamedTuple):
    """One of the two large figures. `sentence` has it in full, and names the bettor."""

    label: str
    sums: list[Sum]
    sentence: str


def amounts(wager: Wager, bet: Bet) -> tuple[int, int]:
    """Return the money that the bettor can win, and lose."""
    return (bet.odds * bet.stake, bet.stake) if bet.stake else (wager.prize, wager.offer)


def shortfall(state: RoyalState, wager: Wager, bet: Bet) -> int | None:
    """Return the owner's cash, if that cannot pay the win."""
    if wager.rival is not None and amounts(wager, bet)[0] > state.cash[wager.rival]:
        return state.cash[wager.rival]
    return None


def _challengers_risk(words: Translator, wager: Wager, sign: int = -1) -> list[Sum]:
    return sums_of(words, sign * wager.offer, True) if wager.offer else [Sum(words("bet.a_casino"))]


def outcomes(words: Translator, state: RoyalState, wager: Wager, bet: Bet) -> tuple[Prospect, Prospect]:
    throws, (prize, loss) = len(THROWS[wager.game]), amounts(wager, bet)
    facts = wager._asdict() | {"pick": bet.pick, "ways": int(bet.pick.chance * throws), "throws": throws}
    won, lost = (
        words(f"bet.{wager.kind}.{side}", **facts | {"prize": prize, "stake": loss})
        for side in ("win", "lose")
    )
    if wager.kind == "challenge_bet":
        gain, cost = [Sum(term(wager.casino, words))], _challengers_risk(words, wager)
        lost = words("bet.challenge_bet.lose_cash", **facts) if wager.offer else lost
    else:
        gain, cost = (
            sums_of(words, prize, True),
            sums_of(words, -loss) if loss else [Sum(words("bet.nothing"))],
        )
    label = "bet.win" if shortfall(state, wager, bet) is None else "bet.win_up_to"
    return Prospect(words(label), gain, won), Prospect(words("bet.lose"), cost, lost)


def _is_turned(game: RoyalGame, wager: Wager) -> bool:
    """Figures are the bettor's, unless a computer bets against a person."""
    seats = game.match.record.seats
    return wager.rival is not None and bool(seats[wager.seat].bot) and not seats[wager.rival].bot


def prospects(game: RoyalGame, wager: Wager, bet: Bet) -> tuple[Prospect, Prospect]:
    """Return what is won and what is lost, for the side whose figure the verdict will show."""
    words = game.words
    win, lose = outcomes(words, game.shown, wager, bet)
    if not _is_turned(game, wager):
        return win, lose
    prize, stake = amounts(wager, bet)
    gain, cost = (
        (sums_of(words, stake, True), sums_of(words, -prize))
        if stake
        else (_challengers_risk(words, wager, 1), win.sums)
    )
    return Prospect(words("bet.win"), gain, lose.sentence), Prospect(words("bet.lose"), cost, win.sentence)


def decides_a_set(state: RoyalState, wager: Wager) -> bool:
    if wager.kind != "challenge_bet" or wager.rival is None:
        return False
    makes, breaks = (
        completing(state.board, state.casinos[wager.seat]),
        state.board.set_breakers(state.casinos[wager.rival]),
    )
    return wager.casino in (*makes, *breaks)


def joker_holders(state: RoyalState, asked: PlaceBet) -> list[int]:
    return [seat for seat in (asked.seat, asked.rival) if seat is not None and asked.jokers_of(state, seat)]


class BetVerdict(NamedTuple):
    """`size` runs from 0 for a trifle to 1 for the starting cash. A side of None is the house."""

    winner: int | None
    loser: int | None
    sums: list[Sum]
    is_good: bool  # news, for the side whose figure is shown
    caption: str
    size: float


def verdict(game: RoyalGame, wager: Wager, thrown: events.BetThrown, paid: int | None = None) -> BetVerdict:
    """`paid` replaces what was due."""
    words, rules = game.words, game.shown.board.rules
    winner, loser = (wager.seat, wager.rival) if thrown.won else (wager.rival, wager.seat)
    is_turned = _is_turned(game, wager)
    is_good, amount = (
        thrown.won != is_turned,
        amounts(wager, thrown.bet)[not thrown.won] if paid is None else paid,
    )
    size = min(1.0, amount / max(rules.starting_cash, rules.chip))
    if wager.kind == "challenge_bet":
        said = words("bet.won" if thrown.won else "bet.held", seat=winner)
        caption = words("bet.cash_lost", seat=loser, amount=amount) if amount else ""
        return BetVerdict(winner, loser, [Sum(said)], is_good, caption, MIDDLING)
    if not amount or (wager.kind == "ladder" and not thrown.won):  # nothing is paid
        caption = words("bet.forfeited", amount=amount) if amount else ""
        return BetVerdict(winner, loser, [Sum(words("bet.missed"))], False, caption, 0)
    between_two = wager.rival is not None and (is_turned or not thrown.won)
    caption = (
        words("bet.owes" if paid is None else "bet.pays", seat=loser, rival=winner) if between_two else ""
    )
    size = max(GREAT, size) if wager.kind == "cashbox" else size
    return BetVerdict(
        winner, loser, sums_of(words, amount if is_good else -amount, True), is_good, caption, size
    )


def at_stake(words: Translator, wager: Wager, thrown: events.BetThrown, seat: int) -> Prospect:
    """Return what the loser of a throw loses unless they play a joker, and what the joker would do."""
    bet, is_bettor = thrown.bet, seat == wager.seat
    amount, chance = amounts(wager, bet)[is_bettor], bet.pick.chance if is_bettor else 1 - bet.pick.chance
    sentence = words("joker.again", throw=thrown.throw, chance=words.percent(chance, 0))
    if wager.kind == "challenge_bet":
        risk = _challengers_risk(words, wager) if is_bettor else [Sum(term(wager.casino, words))]
        return Prospect(words("bet.lose"), risk, sentence)
    if amount:
        return Prospect(words("bet.lose"), sums_of(words, -amount), sentence)
    return Prospect(words("bet.miss"), sums_of(words, wager.prize), sentence)
