"""Changing the track. Fields are counted from 0 round the whole ring, whatever their area."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from itertools import count, groupby
from typing import Any, NamedTuple

from game.editing.data import Data, as_mapping, at, put, rekeyed
from game.editing.declarations import all_values
from game.editing.part import BoardPart
from game.rules.declaring import Name, Text
from game.rules.spelling import keyword


class TrackField(NamedTuple):
    """`part` is its entry in the track."""

    area: str
    part: BoardPart

    @property
    def is_casino(self) -> bool:
        return isinstance(self.part.value, dict)

    @property
    def name(self) -> str:
        """What a `move` calls it."""
        if not self.is_casino:
            return keyword(self.part.value) if isinstance(self.part.value, str) else "?"
        names = self.part["casino"].read(Text) or {"": ""}
        return str(names.get("en") or next(iter(names.values())))

    @property
    def details(self) -> BoardPart:
        """Where its picture, its text and its effects are: a special field has those of its type."""
        return self.part if self.is_casino else BoardPart(self.part.document, ("field_types", self.name))


def free_name(name: str, taken: Collection[str], joint: str = " ") -> str:
    names = (name if number == 1 else f"{name}{joint}{number}" for number in count(1))
    return next(one for one in names if keyword(one) not in taken)


class EditedTrack:
    """`usual_picture` is the poster of a casino without one, by its name and its place among casinos."""

    def __init__(self, board: BoardPart, usual_picture: Callable[[str, int], str] = lambda *_: "") -> None:
        self.board, self.document, self.usual_picture = board, board.document, usual_picture

    @property
    def fields(self) -> list[TrackField]:
        return [
            TrackField(keyword(str(area["area"].value)), field)
            for area in self.board["track"].items
            for field in area["fields"].items
        ]

    @property
    def names(self) -> set[str]:
        return {keyword(field.name) for field in self.fields} | set(self.board["field_types"].entries)

    def _pairs(self) -> list[tuple[str, Any]]:
        return [(field.area, field.part.value) for field in self.fields]

    def _lay(self, pairs: list[tuple[str, Any]], data: Data | None = None) -> None:
        areas = groupby(self._keeping_posters(pairs), lambda pair: pair[0])
        track = [{"area": area, "fields": [value for _, value in run]} for area, run in areas]
        self.document.change(put(data or self.document.data, ("track",), track))

    def _keeping_posters(self, pairs: list[tuple[str, Any]]) -> Iterator[tuple[str, Any]]:
        """A casino's usual poster is written down if its new place would give it another."""
        casinos, numbers = [field for field in self.fields if field.is_casino], count()
        before = [field.part.value for field in casinos]
        for area, value in pairs:
            number = next(numbers) if isinstance(value, dict) else None
            if number is not None and value in before and "picture" not in value:
                was = before.index(value)
                shown = self.usual_picture(casinos[was].name, was)
                if shown != self.usual_picture(casinos[was].name, number):
                    yield area, value | {"picture": shown}
                    continue
            yield area, value

    def move(self, field: int, to: int) -> None:
        """It joins the area that it is moved into."""
        pairs = self._pairs()
        area = pairs[to][0]
        pairs.insert(to, (area, pairs.pop(field)[1]))
        self._lay(pairs)

    def remove(self, field: int) -> None:
        self._lay([pair for number, pair in enumerate(self._pairs()) if number != field])

    def add_after(self, field: int, name: str) -> None:
        pairs = self._pairs()
        pairs.insert(field + 1, (pairs[field][0] if pairs else "dice", self._new_casino(name)))
        self._lay(pairs)

    def copy(self, field: int) -> None:
        pairs, one = self._pairs(), self.fields[field]
        own = {"casino": free_name(one.name, self.names)}
        pairs.insert(field + 1, (one.area, one.part.value | own if one.is_casino else one.part.value))
        self._lay(pairs)

    def set_area(self, fields: range, area: str) -> None:
        pairs = enumerate(self._pairs())
        self._lay([(area if number in fields else own, value) for number, (own, value) in pairs])

    def areas(self) -> Iterator[range]:
        fields = self.fields
        for _, run in groupby(range(len(fields)), lambda number: fields[number].area):
            numbers = list(run)
            yield range(numbers[0], numbers[-1] + 1)

    def move_border(self, first: int, to: int) -> None:
        """The area that began with field `first` is to begin with field `to`."""
        fields = self.fields
        self.set_area(range(*sorted((first, to))), fields[first if to < first else first - 1].area)

    def _new_casino(self, name: str) -> Data:
        """It gets the colour that has the fewest casinos."""
        used = Counter(keyword(str(one.part["colour"].value)) for one in self.fields if one.is_casino)
        colours = [colour for colour in self.board["colours"].entries if colour in used] or ["red"]
        return {"casino": free_name(name, self.names), "colour": min(colours, key=used.__getitem__)}

    def make_casino(self, field: int, name: str) -> None:
        pairs = self._pairs()
        pairs[field] = pairs[field][0], self._new_casino(name)
        self._lay(pairs)

    def make_own_type(self, field: int, label: str) -> None:
        """A type that no other field has. It keeps the field's picture, text and effects."""
        one = self.fields[field]
        name = free_name(
            keyword(label), self.names - {keyword(one.name)} if one.is_casino else self.names, "_"
        )
        details = as_mapping(one.details.value)
        kept = {key: details[key] for key in details if key not in ("casino", "colour", "price", "label")}
        data = put(self.document.data, ("field_types", name), {"label": label} | kept)
        self.document.change(put(data, one.part.steps, name))

    def is_taken(self, field: int, name: str) -> bool:
        own = self.fields[field]
        others = {keyword(one.name) for one in self.fields} - {keyword(own.name)}
        return own.is_casino and keyword(name) in others

    def rename(self, field: int, name: str) -> None:
        """Whatever sends a token there follows. A type that is named after its label stays so."""
        one, data = self.fields[field], self.document.data
        if one.is_casino:
            data = put(self._with_poster_kept(field, name), one.part["casino"].steps, name)
            self.document.change(self._retargeted(data, one.name, name))
            return
        label, key = at(data, one.details["label"].steps), keyword(name)
        data = put(data, one.details["label"].steps, name)
        if (
            not isinstance(label, str)
            or keyword(label) != one.name
            or key in self.names
            or not key.isidentifier()
        ):
            self.document.change(data)
            return
        data = self._retargeted(data, one.name, key)
        data = put(data, ("field_types",), rekeyed(data["field_types"], one.name, key))
        pairs = zip(self.fields, self._pairs(), strict=True)
        self._lay([(area, key if own.name == one.name else value) for own, (area, value) in pairs], data)

    def _with_poster_kept(self, field: int, name: str) -> Data:
        """A casino's usual poster is written down, unless its new name has a poster of its own."""
        one, number = self.fields[field], sum(other.is_casino for other in self.fields[:field])
        shown, coming = self.usual_picture(one.name, number), self.usual_picture(name, number)
        data: Data = self.document.data
        if "picture" not in one.part.value and coming not in (shown, keyword(name)):
            data = put(data, one.part["picture"].steps, shown)
        return data

    def _retargeted(self, data: Data, old: str, new: str) -> Data:
        for option in all_values(self.board):
            if option.among == "fields" and keyword(option.part.read(Name) or "") == keyword(old):
                data = put(data, option.part.steps, new)
        return data
