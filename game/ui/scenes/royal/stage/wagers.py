"""What a bet is about, and both of its outcomes, in words."""

from typing import NamedTuple

from game.rules.royal.moves import Bet
from game.rules.royal.pieces import Casino
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.betting import PlaceBet
from game.rules.royal.steps.casinos import CasinoBet
from game.rules.royal.steps.challenge import ChallengeBet
from game.rules.royal.steps.prizes import LadderBet
from game.rules.royal.throws import THROWS
from game.text.translator import Translator


class Outcomes(NamedTuple):
    """They name the bettor, since the owner reads them too."""

    win: str
    lose: str
    jokers: str
    warning: str


def casino_of(wager: PlaceBet) -> Casino | None:
    return wager.casino if isinstance(wager, CasinoBet | ChallengeBet) else None


def outcomes(words: Translator, wager: PlaceBet, bet: Bet, state: RoyalState) -> Outcomes:
    throws = len(THROWS[wager.game])
    facts = {"pick": bet.pick, "ways": int(bet.pick.chance * throws), "throws": throws}
    facts |= {"seat": wager.seat, "rival": wager.rival}
    warning = ""
    if isinstance(wager, CasinoBet) and bet.stake:
        kind, facts = "casino", facts | {"prize": bet.odds * bet.stake, "stake": bet.stake}
        if bet.odds * bet.stake > state.cash[wager.rival]:
            warning = words("bet.owner_short", rival=wager.rival, cash=state.cash[wager.rival])
    elif bet.stake:
        kind, facts = "gamble", facts | {"prize": bet.odds * bet.stake, "stake": bet.stake}
    elif isinstance(wager, ChallengeBet):
        kind, facts = "challenge_bet", facts | {"casino": wager.casino}
    elif isinstance(wager, LadderBet):
        kind, facts = "ladder", facts | {"prize": wager.rungs[0].prize, "offer": wager.offer}
    else:
        kind, facts = "cashbox", facts | {"prize": state.cashbox}
    holders = [seat for seat in (wager.seat, wager.rival) if wager.jokers_of(state, seat)]
    jokers = words("bet.jokers", seat=holders[0], count=len(holders)) if holders else ""
    return Outcomes(words(f"bet.{kind}.win", **facts), words(f"bet.{kind}.lose", **facts), jokers, warning)
