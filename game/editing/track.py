"""Changing the track. Fields are counted from 0 round the whole ring, whatever their area."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import count, groupby
from typing import Any, NamedTuple

from game.editing.declarations import all_values
from game.editing.part import BoardPart
from game.formats.writing.data import GONE, Data, as_mapping, at, each_text, put, rekeyed, with_text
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
    def area_label(self) -> BoardPart:
        return BoardPart(self.part.document, (*self.part.steps[:2], "label"))

    @property
    def details(self) -> BoardPart:
        """Where its picture, its text and its effects are: a special field has those of its type."""
        return self.part if self.is_casino else BoardPart(self.part.document, ("field_types", self.name))


class _Laid(NamedTuple):
    """A field to be laid. Neighbours with the same `run` and `area` make one area of the file."""

    run: int
    area: str
    value: Any
    label: Any = None  # of its area


def _english(names: Any) -> str:
    """Return the name by which effects know a casino."""
    return str(names.get("en") or next(iter(names.values())) if isinstance(names, dict) else names)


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

    def _laid(self, data: Data | None = None) -> list[_Laid]:
        data = data or self.document.data
        return [
            _Laid(int(one.part.steps[1]), one.area, at(data, one.part.steps), one.area_label.value)
            for one in self.fields
        ]

    def _lay(self, laid: list[_Laid], data: Data | None = None, is_removal: bool = False) -> None:
        old, track, data = self.board["track"].items, [], data or self.document.data
        for (run, area), group in groupby(self._keeping_posters(laid, data), lambda one: one[:2]):
            entry, fields = as_mapping(old[run].value) if 0 <= run < len(old) else {}, list(group)
            spelt = entry["area"] if keyword(str(entry.get("area"))) == area else area
            label = {"label": fields[0].label} if fields[0].label else {}
            track.append(entry | {"area": spelt, **label, "fields": [one.value for one in fields]})
        self.document.change(put(data, ("track",), track), is_removal)

    def _keeping_posters(self, laid: list[_Laid], data: Data) -> Iterator[_Laid]:
        """Each casino keeps its poster, though its new place would give it another."""
        casinos, numbers = [field for field in self.fields if field.is_casino], count()
        before = [at(data, field.part.steps) for field in casinos]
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
            goal = next(fitting, _Laid(-1, last[3], None, *last[5:]))
        joins_earlier = field > 0 and self._laid()[field - 1].run == moved.run
        history.set_note("move", to=[name, field, to, moved.area, joins_earlier, moved.label])
        laid.insert(to, goal._replace(value=moved.value))
        self._lay(laid)

    def remove(self, field: int) -> None:
        """Remove a field. Whatever sent a token there now sends it to the next."""
        data = self._leading_to(self.after(field).name, field, self.document.data)
        self._lay([one for number, one in enumerate(self._laid(data)) if number != field], data, True)

    def after(self, field: int) -> TrackField:
        return self.fields[(field + 1) % len(self.fields)]

    def is_only_target(self, field: int) -> bool:
        """Whether an effect sends a token to this field, and no other has its name."""
        names = [keyword(one.name) for one in self.fields]
        return names.count(names[field]) == 1 and bool(self._targets(names[field]))

    def _leading_to(self, name: str, field: int, data: Data) -> Data:
        """Return the data with `name` as the target of the effects that would lose theirs with `field`."""
        old = self.fields[field].name
        is_lost = keyword(name) != keyword(old) and self.is_only_target(field)
        return self._retargeted(data, old, name) if is_lost else data

    def _exchange(self, field: int, value: Any, data: Data) -> None:
        """Put another casino or type in a field's place. Tokens are still sent to that place."""
        name = _english(value["casino"]) if isinstance(value, dict) else value
        led = self._leading_to(name, field, self.document.data)
        laid = self._laid(led)
        laid[field] = laid[field]._replace(value=value)
        for target in self._targets(self.fields[field].name):
            if at(data, target.steps):
                data = put(data, target.steps, at(led, target.steps))
        self._lay(laid, data)

    def set_type(self, field: int, name: str) -> None:
        self._exchange(field, name, self.document.data)

    def add_after(self, field: int, name: str) -> None:
        self.insert_after(field, self._new_casino(name))

    def insert_after(self, field: int, value: Any, data: Data | None = None) -> None:
        self.insert_after_each([field], value, data)

    def insert_after_each(self, fields: Iterable[int], value: Any, data: Data | None = None) -> None:
        laid = self._laid()
        for field in sorted(fields, reverse=True):
            before = laid[field] if laid else _Laid(0, "dice", None)
            laid.insert(field + 1, before._replace(value=value))
        self._lay(laid, data)

    def copy(self, field: int) -> None:
        laid, one = self._laid(), self.fields[field]
        value = each_text(one.part.value, str)  # without its origin, so that its comments stay where they are
        own = {"casino": free_name(one.name, self.names)}
        laid.insert(field + 1, laid[field]._replace(value=value | own if one.is_casino else value))
        self._lay(laid)

    def set_area(self, fields: range, area: str) -> None:
        """A whole area stays one of its own. Part of one joins a neighbour that has this game."""
        laid = self._laid()
        own = laid[fields[0]]
        is_whole = (len(fields) > 1 or bool(own.label)) and fields in self.areas()
        beside = [
            laid[n] for n in (fields[0] - 1, fields[-1] + 1) if 0 <= n < len(laid) and laid[n].area == area
        ]
        goal = own if is_whole else next(iter(beside), _Laid(-1, area, None))
        joined = [] if is_whole else [one.run for one in beside if one.label == goal.label]
        self._lay(
            [
                goal._replace(area=area, value=one.value) if number in fields or one.run in joined else one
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
        one, data, history = self.fields[field], self.document.data, self.document.history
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
        self._exchange(field, casino, data)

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
        self._exchange(field, name, data)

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
        new = _english(names)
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

    def _targets(self, name: str) -> list[BoardPart]:
        """Return the options of effects, however deep, that name this field."""
        named = (option.part for option in all_values(self.board) if option.among == "fields")
        return [part for part in named if keyword(part.read(Name) or "") == keyword(name)]

    def _retargeted(self, data: Data, old: str, new: str) -> Data:
        for target in self._targets(old) if old != new else ():
            data = put(data, target.steps, new)
        return data
