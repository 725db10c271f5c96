"""A person, and everybody whom a player's folder knows. Seats, stars and the guest book hold their ids."""

from dataclasses import dataclass, field, replace
from hashlib import blake2b
from itertools import count

from game.bots.characters import CHARACTERS
from game.people.names import key_of_name, tidied
from game.people.portrait import FacePhoto, pictured

GUESTS = tuple(CHARACTERS)  # a face, or a seat's token, is an index into these


def guest_key(guest: int) -> str:
    """Return the name of a guest's drawings, character and part of the catalogue."""
    return GUESTS[guest % len(GUESTS)]


def guest_name(guest: int) -> str:
    return guest_key(guest).capitalize()


@dataclass(frozen=True)
class Person:
    """The `id` is empty where a file from before ids names somebody."""

    id: str
    name: str
    face: int
    portrait: FacePhoto | None = field(default=None, compare=False, repr=False)

    @property
    def look(self) -> int:
        """The face as the art takes it."""
        return pictured(self.face, self.portrait)


@dataclass
class People:
    """No two have the same name at a time."""

    by_id: dict[str, Person] = field(default_factory=dict)
    former_names: dict[str, list[str]] = field(default_factory=dict)  # by id, as `key_of_name` gives them
    merged: dict[str, str] = field(default_factory=dict)  # by id: whom that person has become

    def get(self, id: str) -> Person | None:
        return self.by_id.get(self.merged.get(id, id))

    def named(self, name: str) -> Person | None:
        """Return who has this name now."""
        key = key_of_name(name)
        return next((one for one in self.by_id.values() if key_of_name(one.name) == key), None)

    def person_for(self, name: str, face: int) -> Person:
        """Return who has this name now, or else a new person, who is not added."""
        return self.named(name) or Person(self._new_id(name), tidied(name), face)

    def find(self, seated: Person) -> Person | None:
        """Return who was meant by a seat, however long ago it was taken.

        Its id counts only for somebody who has had its name. Without an id it means the name's first bearer.
        """
        own = self.get(seated.id or _id_of(seated.name, 0))
        if own and self._has_had(own, seated.name):
            return own
        if (bearer := self.named(seated.name)) or seated.id == self._new_id(seated.name):
            return bearer
        return next((one for one in self.by_id.values() if self._has_had(one, seated.name)), None)

    def enrol(self, seated: Person) -> Person:
        """Return who was meant by a seat, and add them if they are new."""
        person = self.find(seated) or self.person_for(seated.name, seated.face)
        return self.by_id.setdefault(person.id, person)

    def adopt(self, copy: Person) -> Person:
        """Return the person of whom a store keeps this copy, and add them if they are missing."""
        if not copy.id:
            return self.enrol(copy)
        return self.get(copy.id) or self.named(copy.name) or self.by_id.setdefault(copy.id, copy)

    def recognise(self, seated: Person, person: Person) -> None:
        """Note that a seat from before ids was this person's, unless its name is somebody's."""
        if not seated.id and not self.find(seated):
            self.former_names.setdefault(person.id, []).append(key_of_name(seated.name))

    def set_face(self, person: Person, face: int) -> Person:
        now = replace(self.adopt(person), face=face)
        self.by_id[now.id] = now
        return now

    def set_portrait(self, person: Person, portrait: FacePhoto | None) -> None:
        now = replace(self.enrol(person), portrait=portrait)
        self.by_id[now.id] = now

    def rename(self, person: Person, name: str) -> Person:
        """Return the person under the new name. If somebody else has it, the two become one."""
        person = self.adopt(person)
        if not tidied(name):
            return person
        stays = self.named(name) or person
        now = replace(stays, name=tidied(name), portrait=stays.portrait or person.portrait)
        names = [*self.former_names.pop(person.id, []), key_of_name(person.name)]
        self.former_names[now.id] = sorted({*self.former_names.get(now.id, []), *names})
        self.by_id[now.id] = now
        if now.id != person.id:
            del self.by_id[person.id]
            earlier = [id for id, into in self.merged.items() if into == person.id]
            self.merged |= dict.fromkeys([person.id, *earlier], now.id)
        return now

    def _has_had(self, person: Person, name: str) -> bool:
        return key_of_name(name) in (key_of_name(person.name), *self.former_names.get(person.id, []))

    def _new_id(self, name: str) -> str:
        return next(id for id in (_id_of(name, number) for number in count()) if not self.get(id))


def _id_of(name: str, number: int) -> str:
    """An id follows from a person's first name, so two windows give a newcomer the same one."""
    return blake2b(f"{number} {key_of_name(name)}".encode(), digest_size=8).hexdigest()
