"""What is said of a bet: its odds, both of its outcomes, and its throw."""

from collections.abc import Sequence
from typing import NamedTuple

from game.play.prompts.bet import PickDraft
from game.rules.royal.events import BetThrown
from game.rules.royal.moves import Bet
from game.rules.royal.picks import Offer, RunOf
from game.rules.royal.pieces import Casino
from game.rules.royal.spec import BoardSpec
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.betting import PlaceBet
from game.rules.royal.steps.casinos import CasinoBet
from game.rules.royal.steps.challenge import ChallengeBet
from game.rules.royal.steps.prizes import LadderBet
from game.rules.royal.throws import THROWS, Game
from game.text.translator import Translator, term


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


class OddsTab(NamedTuple):
    odds: int
    label: str
    chance: str
    tip: str


def odds_tabs(words: Translator, draft: PickDraft) -> list[OddsTab]:
    tabs = []
    for odds, offers in draft.lines.items():
        chance = (draft.pick if odds == draft.odds else offers[0].nth(0)).chance
        tip = words("bet.odds", odds=odds, chance=chance) + "\n" + words("bet.line", odds=odds, offers=offers)
        tabs.append(OddsTab(odds, f"{odds}:1", words.percent(chance, 0), tip))
    return tabs


def odds_line(words: Translator, bet: Bet) -> str:
    return words("bet.odds", odds=bet.odds, chance=bet.pick.chance)


def how_to_pick(words: Translator, draft: PickDraft) -> str:
    return words("bet.click_run" if isinstance(draft.offer, RunOf) else "bet.click_any", offer=draft.offer)


def throw_headline(words: Translator, seat: int, bet: Bet, thrown: BetThrown | None) -> str:
    """What is at stake, until the throw is at rest."""
    if thrown:
        return words("bet.won" if thrown.won else "bet.lost", seat=thrown.seat)
    return words("bet.staked" if bet.stake else "bet.free", seat=seat, pick=bet.pick, stake=bet.stake)


def throw_result(words: Translator, thrown: BetThrown) -> str:
    result = term(thrown.throw, words)
    return result[:1].upper() + result[1:]


class CardLine(NamedTuple):
    """A line of the bet card."""

    odds: str
    chances: str
    picks: str


def bet_card(words: Translator, board: BoardSpec) -> dict[Game, list[CardLine]]:
    def line(odds: int, offers: Sequence[Offer]) -> CardLine:
        chances = sorted(offer.nth(0).chance for offer in offers)
        span = "–".join(dict.fromkeys(map(words.percent, (chances[0], chances[-1]))))
        return CardLine(f"{odds}:1", span, words.listing(offers, "or"))

    return {game: [line(*one) for one in lines.items()] for game, lines in board.bets.items() if lines}
