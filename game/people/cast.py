"""A board's own people, as persons who can be seated."""

from collections.abc import Sequence
from itertools import cycle

from game.people.names import tidied
from game.people.person import GUESTS, Person
from game.people.portrait import FacePhoto, usual_costume
from game.rules.declaring import CastMember


def persons_of(cast: Sequence[CastMember]) -> list[Person]:
    """Those who name no guest get the tokens that are left."""
    named = {member.guest for member in cast}
    spare = cycle(number for number, guest in enumerate(GUESTS) if guest not in named)
    return [
        Person("", tidied(one.name), GUESTS.index(one.guest) if one.guest else next(spare), _portrait(one))
        for one in cast
    ]


def _portrait(member: CastMember) -> FacePhoto | None:
    return FacePhoto(member.picture, member.costume or usual_costume(member.name)) if member.picture else None
