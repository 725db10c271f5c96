"""Changing the track. Fields are counted from 0 round the whole ring, whatever their area."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from itertools import count, groupby
from typing import Any, NamedTuple

from game.editing.declarations import all_values
from game.editing.part import BoardPart
from game.formats.writing.data import GONE, Data, as_mapping, each_text, put, rekeyed, with_text
from game.rules.declaring import Name, Text
from game.rules.spelling import keyword

_OF_BOTH = ("picture", "text", "does")  # a casino and a field type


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


class _Laid(NamedTuple):
    """A field to be laid. Neighbours with the same `run` and `area` make one area of the file."""

    run: int
    area: str
    value: Any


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
        return {keyword(field.name) for field in self.fields} | self._types

    def _laid(self) -> list[_Laid]:
        return [_Laid(int(field.part.steps[1]), field.area, field.part.value) for field in self.fields]

    def _lay(self, laid: list[_Laid], data: Data | None = None, is_removal: bool = False) -> None:
        old, track = self.board["track"].items, []
        for (run, area), fields in groupby(self._keeping_posters(laid), lambda one: one[:2]):
            entry = as_mapping(old[run].value) if 0 <= run < len(old) else {}
            spelt = entry["area"] if keyword(str(entry.get("area"))) == area else area
            track.append(entry | {"area": spelt, "fields": [one.value for one in fields]})
        self.document.change(put(data or self.document.data, ("track",), track), is_removal)

    def _keeping_posters(self, laid: list[_Laid]) -> Iterator[_Laid]:
        """Each casino keeps its poster, though its new place would give it another."""
        casinos, numbers = [field for field in self.fields if field.is_casino], count()
        before = [field.part.value for field in casinos]
        for one in laid:
            number = next(numbers) if isinstance(one.value, dict) else None
            if number is not None and one.value in before:
                name = casinos[was := before.index(one.value)].name
                usual = self.usual_picture(name, was), self.usual_picture(name, number)
                one = one._replace(value=self._with_poster(one.value, *usual))
            yield one

    def _with_poster(self, casino: Data, usual: str, coming: str) -> Data:
        """Return the casino with its poster written down, unless that is the usual one."""
        history, picture = self.document.history, casino.get("picture")
        if picture is None and usual != coming:
            history.set_note("poster", usual, to=True)
            return casino | {"picture": usual}
        if picture == coming != usual and history.note("poster", picture):
            return {key: value for key, value in casino.items() if key != "picture"}
        return casino

    def move(self, field: int, to: int) -> None:
        """Move a field.

        It joins the area that it is moved into. Moved straight back, it gets its own again.
        """
        laid, history, name = self._laid(), self.document.history, self.fields[field].name
        goal, moved = laid[to], laid.pop(field)
        if (last := history.note("move")) and last[:3] == [name, to, field]:
            neighbours = laid[max(0, to - 1) : to + 1]
            fitting = (one for one in neighbours[:: 1 if last[4] else -1] if one.area == last[3])
            goal = next(fitting, _Laid(-1, last[3], None))
        joins_earlier = field > 0 and self._laid()[field - 1].run == moved.run
        history.set_note("move", to=[name, field, to, moved.area, joins_earlier])
        laid.insert(to, goal._replace(value=moved.value))
        self._lay(laid)

    def remove(self, field: int) -> None:
        self._lay([one for number, one in enumerate(self._laid()) if number != field], is_removal=True)

    def add_after(self, field: int, name: str) -> None:
        laid = self._laid()
        before = laid[field] if laid else _Laid(0, "dice", None)
        laid.insert(field + 1, before._replace(value=self._new_casino(name)))
        self._lay(laid)

    def copy(self, field: int) -> None:
        laid, one = self._laid(), self.fields[field]
        value = each_text(one.part.value, str)  # without its origin, so that its comments stay where they are
        own = {"casino": free_name(one.name, self.names)}
        laid.insert(field + 1, laid[field]._replace(value=value | own if one.is_casino else value))
        self._lay(laid)

    def set_area(self, fields: range, area: str) -> None:
        """A whole area stays one of its own. Part of one joins a neighbour that has this game."""
        laid = self._laid()
        is_whole = len(fields) > 1 and fields in self.areas()
        beside = [
            laid[at].run
            for at in (fields[0] - 1, fields[-1] + 1)
            if 0 <= at < len(laid) and laid[at].area == area
        ]
        run = laid[fields[0]].run if is_whole else next(iter(beside), -1)
        joined = [] if is_whole else beside
        self._lay(
            [
                _Laid(run, area, one.value) if number in fields or one.run in joined else one
                for number, one in enumerate(laid)
            ]
        )

    def areas(self) -> Iterator[range]:
        laid = self._laid()
        for _, run in groupby(range(len(laid)), lambda number: laid[number].run):
            numbers = list(run)
            yield range(numbers[0], numbers[-1] + 1)

    def move_border(self, first: int, to: int) -> None:
        """The area that began with field `first` is to begin with field `to`."""
        laid = self._laid()
        growing = laid[first if to < first else first - 1]
        for number in range(*sorted((first, to))):
            laid[number] = growing._replace(value=laid[number].value)
        self._lay(laid)

    def _new_casino(self, name: str) -> Data:
        """Make a casino in the colour that has the fewest."""
        used = Counter(keyword(str(one.part["colour"].value)) for one in self.fields if one.is_casino)
        colours = [colour for colour in self.board["colours"].entries if colour in used] or ["red"]
        return {"casino": free_name(name, self.names), "colour": min(colours, key=used.__getitem__)}

    def make_casino(self, field: int, name: str) -> None:
        """A special field that was a casino becomes that again. Any other is kept, to come back to."""
        one, laid, data, history = self.fields[field], self._laid(), self.document.data, self.document.history
        was, details = history.note("casino", one.name), as_mapping(one.details.value)
        if was and "label" in details and sum(other.name == one.name for other in self.fields) == 1:
            kept = {key: details[key] for key in _OF_BOTH if key in details}
            whole = {"casino": details["label"]} | was["rest"] | kept
            casino = {key: whole[key] for key in was["keys"] if key in whole} | whole
            if "icon" not in details and "help" not in details:
                data = put(data, one.details.steps, GONE)
            if not data["field_types"]:
                data = put(data, ("field_types",), GONE)
        else:
            casino = self._new_casino(name)
            history.set_note("special", casino, to=one.name)
        laid[field] = laid[field]._replace(value=casino)
        self._lay(laid, data)

    def make_special(self, field: int) -> None:
        one, history = self.fields[field], self.document.history
        unposted = {key: value for key, value in one.part.value.items() if key in ("casino", "colour")}
        earlier = history.note("special", unposted) if one.part.value == unposted else None
        data, name = self.document.data, earlier
        if name not in self.board["field_types"].entries:
            name = free_name(keyword(one.name), self.names - {keyword(one.name)} | self._types, "_")
            details = {key: value for key, value in one.part.value.items() if key in _OF_BOTH}
            rest = {key: value for key, value in one.part.value.items() if key not in ("casino", *_OF_BOTH)}
            history.set_note("casino", name, to={"rest": rest, "keys": list(one.part.value)})
            data = put(data, ("field_types", name), {"label": one.part["casino"].value} | details)
        laid = self._laid()
        laid[field] = laid[field]._replace(value=name)
        self._lay(laid, data)

    @property
    def _types(self) -> set[str]:
        return set(self.board["field_types"].entries)

    def set_apart(self, field: int, label: str) -> None:
        """Give a special field a type that no other has, with all that it had."""
        one = self.fields[field]
        name = free_name(keyword(label), self.names, "_")
        data = put(
            self.document.data, ("field_types", name), {"label": label} | as_mapping(one.details.value)
        )
        self.document.change(put(data, one.part.steps, name))

    def is_taken(self, field: int, name: str) -> bool:
        own = self.fields[field]
        others = {keyword(one.name) for one in self.fields} - {keyword(own.name)}
        return own.is_casino and keyword(name) in others

    def rename(self, field: int, name: str, language: str = "") -> None:
        """Rename a field in the language that is shown. Whatever sends a token there follows."""
        if self.fields[field].is_casino:
            self._rename_casino(field, name, language)
        else:
            self._rename_type(self.fields[field], name, language)

    def _rename_casino(self, field: int, name: str, language: str) -> None:
        """Rename a casino. It keeps its poster, unless its new name has one of its own."""
        one, number = self.fields[field], sum(other.is_casino for other in self.fields[:field])
        names = with_text(one.part["casino"].value, language, name)
        new = str(names.get("en") or next(iter(names.values())) if isinstance(names, dict) else names)
        casino, coming = one.part.value | {"casino": names}, self.usual_picture(new, number)
        if "picture" in casino or coming != keyword(new):
            casino = self._with_poster(casino, self.usual_picture(one.name, number), coming)
        self.document.change(self._retargeted(put(self.document.data, one.part.steps, casino), one.name, new))

    def _rename_type(self, one: TrackField, name: str, language: str) -> None:
        """A type that is named after its label stays so."""
        label, key, history = one.details["label"].value, keyword(name), self.document.history
        data = put(self.document.data, one.details["label"].steps, with_text(label, language, name))
        is_named_after = isinstance(label, str) and keyword(label) == one.name
        if not is_named_after or key in self.names or not key.isidentifier():
            self.document.change(data)
            return
        if was := history.note("casino", one.name):
            history.set_note("casino", key, to=was)
        data = self._retargeted(data, one.name, key)
        data = put(data, ("field_types",), rekeyed(data["field_types"], one.name, key))
        for other in self.fields:
            if not other.is_casino and other.name == one.name:
                data = put(data, other.part.steps, key)
        self.document.change(data)

    def _retargeted(self, data: Data, old: str, new: str) -> Data:
        for option in all_values(self.board):
            if (
                old != new
                and option.among == "fields"
                and keyword(option.part.read(Name) or "") == keyword(old)
            ):
                data = put(data, option.part.steps, new)
        return data
