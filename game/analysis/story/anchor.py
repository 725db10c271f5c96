"""The story of a game of Anker en Zon."""

from collections import Counter
from fractions import Fraction
from typing import cast

from game.analysis.story.fairness import Tally, tally
from game.analysis.story.model import Course, Highlight, Luck, Moment, followed
from game.play.match import Match
from game.rules.anchor import events
from game.rules.anchor.cloth import Cloth
from game.rules.model import GameOver


def course(match: Match) -> Course:
    """A round that was ended before its throw is no part of it."""
    story, turn = Course({"money": []}), 0
    bets: list[Highlight] = []
    wins = []
    for move, event, state in followed(match):
        match event:
            case events.FacesThrown():
                story.note(money=state.cash)
                turn += 1
            case events.Staked(seat, stakes):
                total = sum(amount for _, amount in stakes)
                bets.append(Highlight("bet", turn + 1, Moment(move, seat, event), total))
            case events.RoundEnded():
                gains = [now - was for now, was in zip(state.cash, story.curves["money"][-1], strict=True)]
                if best := max(gains):
                    wins.append(Highlight("round_win", turn, Moment(move, gains.index(best), event), best))
            case events.DroppedOut(seat):
                story.highlights.append(Highlight("out", turn, Moment(move, seat, event)))
            case GameOver(winners):
                story.highlights.append(Highlight("win", turn, Moment(move, winners[0], event)))
                bets = [bet for bet in bets if bet.turn <= turn]
    story.note(money=match.state.cash)
    story.add_biggest(bets)
    story.add_biggest(wins)
    return story


def winnings_by_square(match: Match, seat: int) -> Counter[str]:
    """As a player and as the banker."""
    won: Counter[str] = Counter()
    banker = None
    for event in match.events:
        if isinstance(event, events.FacesThrown):
            banker = event.banker
        elif isinstance(event, events.Reckoned) and seat in (event.seat, banker):
            won.update({part.square: -part.result if seat == banker else part.result for part in event.parts})
    return won


def luck(match: Match) -> list[Luck]:
    rates = {name: square.expected for name, square in cast(Cloth, match.record.board).squares.items()}
    lucks, banker = [Luck() for _ in match.state.cash], 0
    for event in match.events:
        match event:
            case events.FacesThrown():
                banker = event.banker
            case events.Reckoned(seat, parts, total):
                expected = sum((part.stake * rates[part.square] for part in parts), Fraction(0))
                lucks[seat].staked.add(total, expected)
                lucks[banker].staked.add(-total, -expected)
            case events.BankerShort(_, seat, unpaid):
                lucks[seat].staked.won -= unpaid
                lucks[banker].staked.won += unpaid
    return lucks


def tallies(match: Match) -> list[Tally]:
    cloth = cast(Cloth, match.record.board)
    throws = [event.faces for event in match.events if isinstance(event, events.FacesThrown)]
    return [
        tally("faces", [face for faces in throws for face in faces], cloth.squares),
        tally("alike", map(_alike, throws), sorted(_alike(throw.faces) for throw in cloth.throws)),
    ]


def _alike(faces: tuple[str, ...]) -> int:
    return max(map(faces.count, faces))
