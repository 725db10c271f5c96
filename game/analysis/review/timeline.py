"""The chances turn by turn, and the turns in which they changed most."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.analysis import story
from game.analysis.story.model import Highlight, Moment
from game.play.match import Match
from game.rules.anchor.events import FacesThrown
from game.rules.model import Event
from game.rules.royal import events

TURNING_POINTS = 3
LEAST_SWING = 0.05

Chances = Sequence[float]

# What says most about a turn comes first.
_KINDS = ("win", "lap_broken", "lap", "set", "out", "casino", "jackpot", "bet_won", "bet_lost")


class TurningPoint(NamedTuple):
    """In one turn, `seat`'s chance went from `before` to `after`. Most of that came with move `move`."""

    seat: int
    before: float
    after: float
    move: int  # counted from 1
    highlight: Highlight


class Timeline:
    """`chances` and `turns` hold one entry for the start, and one after each move."""

    def __init__(self, match: Match, chances: Sequence[Chances], turns: Sequence[int]) -> None:
        self._match, self._chances = match, chances
        course = story.course(match)
        self._highlights = [one for one in course.highlights if one.kind in _KINDS]
        # A turn that was only begun, to stop the game in it, goes with the one before.
        last = max(1, len(course.curves["money"]) - 1)
        self.ends = [min(bisect_left(turns, turn + 1), len(turns) - 1) for turn in range(last)]
        """How many moves had been made after each turn. Turn 0 is the start."""
        self.ends.append(len(turns) - 1)
        self.by_turn = [chances[end] for end in self.ends]
        greatest = self._greatest(self._swing)
        self.turning_points = [self.turning_point(turn, self._mover(turn)) for turn in greatest]

    def turning_points_of(self, seat: int) -> list[TurningPoint]:
        """Return the turns that changed this seat's chance most."""
        turns = self._greatest(lambda turn: abs(self._changes(turn)[seat]))
        return [self.turning_point(turn, seat) for turn in turns]

    def _greatest(self, swing: Callable[[int], float]) -> list[int]:
        turned = [turn for turn in range(1, len(self.by_turn)) if swing(turn) >= LEAST_SWING]
        return sorted(sorted(turned, key=lambda turn: -swing(turn))[:TURNING_POINTS])

    def _changes(self, turn: int) -> list[float]:
        return [now - then for then, now in zip(self.by_turn[turn - 1], self.by_turn[turn], strict=True)]

    def _swing(self, turn: int) -> float:
        return max(map(abs, self._changes(turn)))

    def _mover(self, turn: int) -> int:
        """Of two players, one gains just what the other loses. The gain is told."""
        changes = self._changes(turn)
        return max(range(len(changes)), key=lambda seat: (round(abs(changes[seat]), 6), changes[seat]))

    def turning_point(self, turn: int, seat: int) -> TurningPoint:
        changes, chances = self._changes(turn), self._chances
        moves = range(self.ends[turn - 1] + 1, self.ends[turn] + 1)
        move = max(moves, key=lambda move: (chances[move][seat] - chances[move - 1][seat]) * changes[seat])
        told = [one._replace(turn=turn) for one in self._highlights if one.moment.move in moves]
        told += self._lesser_moments(turn, moves)
        if told:
            highlight = min(told, key=lambda one: (_KINDS.index(one.kind), one.moment.seat != seat))
        else:
            is_round = any(isinstance(event, FacesThrown) for event in self._match.history[move - 1])
            kind = ("good" if changes[seat] > 0 else "bad") + ("_round" if is_round else "_turn")
            highlight = Highlight(kind, turn, Moment(move, seat, Event()))
        return TurningPoint(seat, self.by_turn[turn - 1][seat], self.by_turn[turn][seat], move, highlight)

    def _lesser_moments(self, turn: int, moves: range) -> Iterator[Highlight]:
        last_bet = None  # a joker may have undone an earlier throw
        for move in moves:
            for event in self._match.history[move - 1]:
                match event:
                    case events.CasinoPassed(casino, _, int(taker)):
                        yield Highlight("casino", turn, Moment(move, taker, event), field=casino.field)
                    case events.BetThrown(seat, _, _, won):
                        last_bet = Highlight(
                            "bet_won" if won else "bet_lost", turn, Moment(move, seat, event)
                        )
        if last_bet:
            yield last_bet
