"""The story of a game of Casino Royal."""

from fractions import Fraction
from typing import cast

from game.analysis.story.fairness import Tally, tally
from game.analysis.story.model import BetTotals, Course, Highlight, Luck, Moment, followed, numbered
from game.play.match import Match
from game.rules.model import GameOver
from game.rules.royal import events
from game.rules.royal.moves import Bet
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.betting import PlaceBet
from game.rules.royal.throws import RANKS, SUITS, THROWS, TWO_DICE, Card, Dice, Die, Game, Wheel

_KINDS = {events.SetMade: "set", events.LapBegan: "lap", events.LapBroken: "lap_broken"}


def course(match: Match) -> Course:
    story, turn = Course({"money": [], "casinos": []}), 0
    bets, passed = [], None
    gained: dict[int | None, int] = {}  # by taker, as both sides of a trade may make a set

    def note(state: RoyalState) -> None:
        story.note(money=state.cash, casinos=[len(held) for held in state.casinos])

    for move, event, state in followed(match):
        match event:
            case events.TurnBegan():
                note(state)
                turn += 1
            case events.Paid(_, int(payee), amount, events.Why.JACKPOT):
                story.highlights.append(Highlight("jackpot", turn, Moment(move, payee, event), amount))
            case events.CasinoPassed(casino, _, taker):
                passed = gained[taker] = casino.field
            case events.BetPlaced(seat, bet) if bet.stake:
                bets.append(Highlight("bet", turn, Moment(move, seat, event), bet.stake, state.fields[seat]))
            case events.SetMade(seat) | events.LapBegan(seat) | events.LapBroken(seat):
                kind = _KINDS[type(event)]
                where = {"set": gained.get(seat), "lap_broken": passed}.get(kind)
                story.highlights.append(Highlight(kind, turn, Moment(move, seat, event), field=where))
            case events.GameCounted(stopped=True):
                turn -= 1
            case GameOver(winners):
                story.highlights.append(Highlight("win", turn, Moment(move, winners[0], event)))
    if events.GameCounted(stopped=True) not in match.events:  # or else the last turn's beginning was the end
        note(cast(RoyalState, match.state))
    story.add_biggest(bets)
    return story


def luck(match: Match) -> list[Luck]:
    lucks = [Luck() for _ in match.state.cash]
    rival: int | None = None
    last: list[tuple[BetTotals, int, Fraction]] = []
    for move, event in numbered(match):
        match event:
            case events.BetPlaced():
                rival = cast(PlaceBet, match.asked[move - 1]).rival
            case events.BetThrown(seat, bet, _, won):
                last = _sides(lucks[seat], None if rival is None else lucks[rival], bet, won)
                for outcome, result, expected in last:
                    outcome.add(result, expected)
            case events.JokerReturned(why=events.Why.PLAYED):
                for outcome, result, _ in last:
                    outcome.annul(result)
    return lucks


def _sides(bettor: Luck, rival: Luck | None, bet: Bet, won: bool) -> list[tuple[BetTotals, int, Fraction]]:
    """What one throw brought each side, and what it would on average."""
    chance = bet.pick.chance
    if bet.stake and rival:
        result = bet.stake * (bet.odds if won else -1)
        expected = bet.stake * (chance * (bet.odds + 1) - 1)
        return [(bettor.staked, result, expected), (rival.staked, -result, -expected)]
    own = [(bettor.unstaked, int(won), chance)]
    return [*own, (rival.unstaked, int(not won), 1 - chance)] if rival else own


def tallies(match: Match) -> list[Tally]:
    moves = match.record.moves
    cards = [move for move in moves if isinstance(move, Card)]
    totals = [move.first + move.second for move in moves if isinstance(move, Dice)]
    return [
        tally("totals", totals, [dice.first + dice.second for dice in TWO_DICE]),
        tally("die", [move.value for move in moves if isinstance(move, Die)], _values(Game.DICE)),
        tally("ranks", [card.value for card in cards], RANKS),
        tally("suits", [card.suit for card in cards], SUITS),
        tally("wheel", [move.value for move in moves if isinstance(move, Wheel)], _values(Game.ROULETTE)),
    ]


def _values(game: Game) -> list[int]:
    return [throw.value for throw in THROWS[game]]
