"""A face from a photo, and how it reaches the art: along with the number of a guest."""

from typing import NamedTuple, Self, get_args

from game.rules.declaring import Costume

COSTUMES: tuple[Costume, ...] = get_args(Costume)
_FOR_ANYBODY: tuple[Costume, ...] = ("captain", "chef", "gardener", "magician", "painter", "pilot")


class FacePhoto(NamedTuple):
    """`picture` is a `data:` address that holds the face alone."""

    picture: str
    costume: Costume


def usual_costume(name: str) -> Costume:
    """Return what somebody wears who has not chosen. It is the same every time."""
    return _FOR_ANYBODY[sum(map(ord, name)) % len(_FOR_ANYBODY)]


class _Pictured(int):
    """A guest's number, for the token, the voice and the style, that is drawn with a photo.

    It does not equal the bare number, so that no cache of pictures mistakes one for the other.
    """

    portrait: FacePhoto

    def __new__(cls, guest: int, portrait: FacePhoto) -> Self:
        made = super().__new__(cls, guest)
        made.portrait = portrait
        return made

    def __reduce__(self) -> tuple[type[Self], tuple[int, FacePhoto]]:
        return type(self), (int(self), self.portrait)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Pictured) and (int(self), self.portrait) == (int(other), other.portrait)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((int(self), self.portrait))


def pictured(guest: int, portrait: FacePhoto | None) -> int:
    """Return the guest as the art takes them. `int` gives the bare number again, to compare or to store."""
    return _Pictured(guest, portrait) if portrait else int(guest)


def portrait_of(guest: int) -> FacePhoto | None:
    return guest.portrait if isinstance(guest, _Pictured) else None
