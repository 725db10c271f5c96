"""Several events in a line or two."""

from collections.abc import Sequence
from itertools import dropwhile, islice

from game.rules.anchor import events as anchor
from game.rules.model import Event, PlayerJoined, PlayerLeft
from game.rules.royal import events as royal
from game.rules.royal.pieces import Casino
from game.text.sentences import is_told, tell
from game.text.translator import Translator

_MOST_TOLD = 2
# What says most about a turn comes first.
_TELLING = (
    (PlayerLeft, PlayerJoined, anchor.DroppedOut, royal.LapBegan, royal.LapBroken),
    (royal.CasinoPassed, anchor.FacesThrown),
    (royal.Moved,),
    (royal.Paid, anchor.Reckoned),
)


def summary(words: Translator, events: Sequence[Event]) -> str:
    def weight(index: int) -> int:
        return next(
            (rank for rank, kinds in enumerate(_TELLING) if isinstance(events[index], kinds)), len(_TELLING)
        )

    told = sorted((index for index, event in enumerate(events) if is_told(event)), key=weight)
    return " ".join(tell(words, events[index]) for index in sorted(told[:_MOST_TOLD]))


def since_last_turn(words: Translator, events: Sequence[Event], seat: int) -> str:
    """What others' turns have done to a player whose turn is the last to begin in `events`."""
    money, won, lost, broken = 0, list[Casino](), list[Casino](), False
    passed: list[Event] = []
    between: list[Event] = []
    earlier = dropwhile(lambda event: event.begins_turn is None, reversed(events))
    for event in islice(earlier, 1, None):
        passed.append(event)
        if event.begins_turn == seat:
            break
        if event.begins_turn is not None:
            between, passed = between + passed, []
    for event in between:
        match event:
            case royal.Paid(payer, payee, amount) | anchor.Settled(payer, payee, amount):
                money += amount * ((payee == seat) - (payer == seat))
            case royal.CasinoPassed(casino, giver, taker) if seat in (giver, taker):
                (won if taker == seat else lost).append(casino)
            case royal.LapBroken(runner) if runner == seat:
                broken = True
    parts = [
        money and words("recap.gained" if money > 0 else "recap.paid", amount=abs(money)),
        won and words("recap.won", casinos=words.listing(won, "and", 2)),
        lost and words("recap.lost", casinos=words.listing(lost, "and", 2)),
        broken and words("recap.broken"),
    ]
    return words("recap.line", parts=told) if (told := [part for part in parts if part]) else ""
