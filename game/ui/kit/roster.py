"""The seats while they are being edited: names and guests."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, count

from game.formats.seats import Seat
from game.rules.model import Rules
from game.storage.guest_book.people import key_of_name
from game.ui.art.guests import GUESTS, guest_name


class Roster:
    def __init__(self, last: Iterable[Seat]) -> None:
        self.seats = list(last)
        self._benched: list[Seat] = []  # those for whom the chosen board has no room

    def fit(self, rules: Rules) -> None:
        taken = self._guests()
        everybody = self.seats + [seat for seat in self._benched if seat.token not in taken]
        room = rules.max_players or len(everybody)
        self.seats, self._benched = everybody[:room], everybody[room:]
        self.add(max(0, rules.min_players - len(self.seats)))

    def guest(self, index: int) -> int:
        token = self.seats[index].token
        return index if token is None else token

    def _guests(self) -> list[int]:
        return [self.guest(index) for index in range(len(self.seats))]

    def add(self, players: int) -> None:
        for _ in range(players):
            taken = self._guests()
            self.seats.append(Seat("", token=next(guest for guest in count() if guest not in taken)))

    def change(self, index: int, seat: Seat) -> None:
        self.seats[index] = seat

    def next_guest(self, index: int) -> None:
        taken, guests = self._guests(), max(len(GUESTS), len(self.seats) + 1)
        free = (guest % guests for guest in count(taken[index] + 1) if guest % guests not in taken)
        self.seats[index] = replace(self.seats[index], token=next(free))

    def seat_of(self, name: str) -> int | None:
        """Where the person who has typed this name sits."""
        key = key_of_name(name)
        return next(
            (at for at, one in enumerate(self.seats) if not one.bot and key_of_name(one.name) == key), None
        )

    def place_for(self, guest: int, rules: Rules) -> int | None:
        """A person's seat without a name, or a new one, or at a full table a computer's."""
        unnamed = [at for at, seat in enumerate(self.seats) if not seat.name.strip()]
        free = sorted(
            (at for at in unnamed if not self.seats[at].bot), key=lambda at: self.guest(at) != guest
        )
        new = [] if len(self.seats) == rules.max_players else [len(self.seats)]
        return next(iter(free + new + unnamed), None)

    def seat(self, index: int, name: str, guest: int) -> None:
        """They get their own face, unless another person with a name has it."""
        self.add(index + 1 - len(self.seats))
        guests = self._guests()
        if guest in guests and (holder := guests.index(guest)) != index:
            if self.seats[holder].name.strip() and not self.seats[holder].bot:
                guest = guests[index]
            else:
                self.seats[holder] = replace(self.seats[holder], token=guests[index])
        self.seats[index] = Seat(name, token=guest)

    def vacate(self, index: int) -> None:
        self.seats[index] = replace(self.seats[index], name="")

    def named(self) -> tuple[Seat, ...]:
        """A seat without a name takes its guest's, or an absent guest's if somebody has typed that.

        A second Ann becomes "Ann 2".
        """
        typed = [" ".join(seat.name.split()) for seat in self.seats]
        claimed, guests = {name.casefold() for name in typed}, self._guests()
        absent = (guest_name(guest) for guest in range(len(GUESTS)) if guest not in guests)
        taken: set[str] = set()
        seats = []
        for seat, own, guest in zip(self.seats, typed, guests, strict=True):
            free = (name for name in chain([guest_name(guest)], absent) if name.casefold() not in claimed)
            name = given = own or next(free, guest_name(guest))
            for repeat in count(2):
                if name.casefold() not in taken:
                    break
                name = f"{given} {repeat}"
            taken.add(name.casefold())
            seats.append(replace(seat, name=name))
        return tuple(seats)
