"""What a board's poster says: whom it is for, who gives it, and who and what is in it."""

from typing import NamedTuple

from game.people.names import printable
from game.rules.declaring import CastMember
from game.rules.model import Board
from game.rules.royal.pieces import Casino
from game.rules.royal.spec import BoardSpec
from game.text.translator import Translator

MOST_SIGHTS = 3
_LONGEST_GREETING = 32  # letters


class GiftTag(NamedTuple):
    greeting: str
    message: str
    giver: str


def is_gift(board: Board) -> bool:
    return bool(board.dedication or board.from_ or board.people)


def tag_of(words: Translator, board: Board) -> GiftTag:
    """A dedication's first line is its greeting, if it is short. Without one, the board tells of itself."""
    giver = words("gift.from", giver=words.line(board.from_)) if board.from_ else ""
    if not board.dedication:
        return GiftTag(words("gift.for_you"), words.line(board.about) if board.about else "", giver)
    dedication = words.own(board.dedication).strip()
    first, _, rest = dedication.partition("\n")
    if len(first) > _LONGEST_GREETING:
        return GiftTag("", dedication, giver)
    return GiftTag(first, rest.strip(), giver)


def line_up(board: Board) -> list[CastMember]:
    """Return the people from left to right, with the first in the middle."""
    people = list(board.people)
    return people[::2][::-1] + people[1::2]


def name_of(member: CastMember) -> str:
    return printable(member.name)


def has_royal_couple(board: Board) -> bool:
    return {member.costume for member in board.people[:2]} == {"king", "queen"}


def sights_of(board: BoardSpec) -> list[Casino]:
    """Return a few places from all round the ring. Those that name a picture come first."""
    pictured = [casino for casino in board.casinos if board.track[casino.field].picture]
    step = max(1, (len(pictured) - 1) // (MOST_SIGHTS - 1))
    return list(dict.fromkeys([*pictured[::step], *board.casinos]))[:MOST_SIGHTS]
