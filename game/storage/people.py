"""`people.json`, and the stores that keep something for each person in it.

A rename or a merge is one write to `people.json`. The other stores follow it whenever they are read, so a
kill cannot leave them at odds. They keep a copy of each person, from which a lost `people.json` is refilled.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from game.people.person import People, Person
from game.people.portrait import COSTUMES, FacePhoto
from game.storage.home import home
from game.storage.store import JsonStore, checked


def parse_person(id: object, name: object, face: object) -> Person:
    return Person(checked(id, str), checked(name, str), checked(face, int))


class PeopleStore(JsonStore[People]):
    def __init__(self) -> None:
        super().__init__(home() / "people.json")

    def empty(self) -> People:
        return People()

    def parse(self, content: dict[str, Any]) -> People:
        by_id = {id: parse_person(**one) for id, one in content["by_id"].items()}
        for id, (picture, costume) in content.get("portraits", {}).items():
            portrait = FacePhoto(checked(picture, str), costume if costume in COSTUMES else COSTUMES[0])
            by_id[id] = replace(by_id[id], portrait=portrait)
        return People(by_id, checked(content["former_names"], dict), checked(content["merged"], dict))

    def data_of(self, content: People) -> dict[str, Any]:
        portraits = {id: one.portrait for id, one in content.by_id.items() if one.portrait}
        return super().data_of(content) | ({"portraits": portraits} if portraits else {})

    def salvage(self, damaged: bytes, backup: People | None) -> People:
        return backup or People()


@dataclass
class ByPerson:
    """The content of a `ByPersonStore`. A change to `people` is written to `people.json`."""

    people: People = field(default_factory=People, kw_only=True, compare=False, repr=False)

    def follow_people(self) -> None:
        """Take over their names and faces, and put together what belongs to those who have become one."""
        raise NotImplementedError


T = TypeVar("T", bound=ByPerson)


class ByPersonStore(JsonStore[T]):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.people = PeopleStore()

    def read(self) -> T:
        content = super().read()
        content.people = self.people.read()
        content.follow_people()
        return content

    @contextmanager
    def changing(self) -> Iterator[T]:
        """The people are locked last and written first, so no id reaches the disk before its person."""
        with super().changing() as content, self.people.changing() as content.people:
            content.follow_people()
            yield content
            content.follow_people()

    def data_of(self, content: Any) -> dict[str, Any]:
        return {key: value for key, value in super().data_of(content).items() if key != "people"}
