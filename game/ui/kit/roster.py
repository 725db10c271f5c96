"""The seats while they are being edited: names and guests."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, count

from game.formats.seats import Seat, identified
from game.people.names import key_of_name, tidied, unused_name
from game.people.person import GUESTS, People, Person, guest_name
from game.people.portrait import FacePhoto, pictured, portrait_of
from game.rules.model import Rules


class Roster:
    def __init__(self, last: Iterable[Seat]) -> None:
        self.seats = list(last)
        self._benched: list[Seat] = []  # those for whom the chosen board has no room
        self._offered: set[str] = set()  # the names of a board's people, who sat down unasked
        self._lent: set[FacePhoto | None] = set()  # their photos
        self._tied: set[FacePhoto | None] = set()  # photos that came with a name, and go with it

    def fit(self, rules: Rules) -> None:
        taken = self._guests()
        everybody = self.seats + [seat for seat in self._benched if seat.token not in taken]
        room = rules.max_players or len(everybody)
        self.seats, self._benched = everybody[:room], everybody[room:]
        self.add(max(0, rules.min_players - len(self.seats)))

    def show_photos(self, people: People) -> None:
        """Give the people who are seated their own photos, which the settings do not keep."""
        for index, seat in enumerate(self.seats):
            if not seat.bot and (person := people.named(seat.name)):
                self._show(index, person)

    def _show(self, index: int, person: Person) -> None:
        self.seats[index] = self.seats[index].showing(person.portrait)
        self._tied.add(person.portrait)

    def offer(self, cast: Sequence[Person]) -> None:
        """Give the free seats to a board's people. Those whom the board before brought get up again."""
        for name in self._offered:
            if (index := self.seat_of(name)) is not None:
                self.vacate(index)
        self.seats = [seat.showing(None) if seat.portrait in self._lent else seat for seat in self.seats]
        self._lent = {person.portrait for person in cast}
        free = [
            at for at, seat in enumerate(self.seats) if not (tidied(seat.name) or seat.bot or seat.picture)
        ]
        seated = list(zip(free, [one for one in cast if self.seat_of(one.name) is None], strict=False))
        for index, person in seated:
            self.seat(index, person)
        self._offered = {person.name for _, person in seated}
        for person in cast:  # one who sat here already may lack the photo
            if (index := self.seat_of(person.name)) is not None and not self.seats[index].picture:
                self._show(index, person)

    def guest(self, index: int) -> int:
        """Return a seat's guest as the art takes them, with the seat's photo."""
        return pictured(self._guests()[index], self.seats[index].portrait)

    def _guests(self) -> list[int]:
        return [at if seat.token is None else seat.token for at, seat in enumerate(self.seats)]

    def add(self, players: int) -> None:
        for _ in range(players):
            taken = self._guests()
            self.seats.append(Seat("", token=next(guest for guest in count() if guest not in taken)))

    def change(self, index: int, seat: Seat) -> None:
        is_another = key_of_name(seat.name) != key_of_name(self.seats[index].name)
        self.seats[index] = seat.showing(None) if is_another and seat.portrait in self._tied else seat

    def set_guest(self, index: int, guest: int) -> None:
        """Give a seat this face, which may be `pictured`. Whoever had the guest gets the seat's old one."""
        guests, portrait, guest = self._guests(), portrait_of(guest), int(guest)
        if guest in guests:
            holder = guests.index(guest)
            self.seats[holder] = replace(self.seats[holder], token=guests[index])
        self.seats[index] = replace(self.seats[index], token=guest).showing(portrait)

    def seat_of(self, name: str) -> int | None:
        """Where the person who has typed this name sits."""
        key = key_of_name(name)
        return next(
            (at for at, one in enumerate(self.seats) if not one.bot and key_of_name(one.name) == key), None
        )

    def place_for(self, guest: int, rules: Rules) -> int | None:
        """A person's seat without a name, or a new one, or at a full table a computer's."""
        unnamed = [at for at, seat in enumerate(self.seats) if not tidied(seat.name)]
        free = sorted(
            (at for at in unnamed if not self.seats[at].bot), key=lambda at: int(self.guest(at)) != guest
        )
        new = [] if len(self.seats) == rules.max_players else [len(self.seats)]
        return next(iter(free + new + unnamed), None)

    def seat(self, index: int, person: Person) -> None:
        """Seat a person with their own face, unless another person with a name has it."""
        self.add(index + 1 - len(self.seats))
        guests, guest = self._guests(), person.face
        if guest in guests and (holder := guests.index(guest)) != index:
            if tidied(self.seats[holder].name) and not self.seats[holder].bot:
                guest = guests[index]
            else:
                self.seats[holder] = replace(self.seats[holder], token=guests[index])
        self.seats[index] = Seat(person.name, token=guest, person=person.id or None)
        self._show(index, person)

    def vacate(self, index: int) -> None:
        self.seats[index] = replace(self.seats[index], name="", person=None).showing(None)

    def named(self) -> tuple[Seat, ...]:
        """Return the seats with different names. One without takes its guest's, or an absent guest's."""
        typed = [tidied(seat.name) for seat in self.seats]
        claimed, guests = set(map(key_of_name, typed)), self._guests()
        absent = (guest_name(guest) for guest in range(len(GUESTS)) if guest not in guests)
        seats: list[Seat] = []
        for seat, own, guest in zip(self.seats, typed, guests, strict=True):
            free = (name for name in chain([guest_name(guest)], absent) if key_of_name(name) not in claimed)
            name = unused_name(own or next(free, guest_name(guest)), (one.name for one in seats))
            seats.append(replace(seat, name=name, person=seat.person if name == own else None))
        return tuple(seats)

    def for_table(self, people: People) -> tuple[Seat, ...]:
        """Return the seats as a record has them: named, and each person's with their id."""
        return identified(self.named(), people)
