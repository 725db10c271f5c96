"""A Casino Royal board, from its file and back."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any, Literal

from game.formats.anchor.board import read_squares, squares_data
from game.formats.options import (
    MOST_COUNT,
    options_data,
    read_rules,
    read_value,
    text_data,
    value_data,
)
from game.formats.pictures import read_icon, read_picture
from game.formats.reading.nodes import List, Map, Node, Scalar
from game.formats.reading.problems import Refused, mend
from game.formats.reading.reader import Entries, Reader
from game.formats.reading.syntax import CURLY_QUOTES, quoted
from game.rules.anchor.cloth import DICE
from game.rules.declaring import Money, Picture, Text
from game.rules.royal.board import RoyalBoard
from game.rules.royal.effects import DrawEvent
from game.rules.royal.picks import TRAITS, VALUES, Lines, Offer, read_offer, value_name
from game.rules.royal.pieces import (
    Casino,
    Effect,
    Effects,
    EventCard,
    Field,
    FieldType,
    Joker,
    When,
    reachable,
    read_joker,
)
from game.rules.royal.spec import FEWEST_FIELDS, MOST_FIELDS, RoyalRules
from game.rules.royal.throws import Game
from game.rules.spelling import keyword

KEYS = ("rules", "colours", "bets", "jokers", "field_types", "track", "when", "decks", "squares")
GAMES = [game.value for game in Game]
MOST_PLAYERS = 6
ALLOWED_WHEN = {
    "passing_start": ("pay", "collect", "miss_turn"),
    "doubles": ("pay", "collect", "miss_turn", "roll_again"),
}

_OF_CASINO = (
    ("price", Money | None),
    ("does", Effects),
    ("text", Text),
    ("picture", Picture),
    ("rent", Money | Literal["none"]),
)
_CASINO_KEYS = ("casino", "colour", *(key for key, _ in _OF_CASINO))
_LOOKS: dict[str, Callable[[Reader, Node], object]] = {
    "label": Reader.text,
    "icon": read_icon,
    "help": partial(Reader.text, lines=True),
    "text": partial(Reader.text, lines=True),
    "picture": read_picture,
}


def read_board(reader: Reader, entries: Entries, name: Text) -> RoyalBoard:
    return _BoardReader(reader, entries).board(name)


class _BoardReader:
    """Reads each section as far as it can, so that one mistake does not hide the others."""

    def __init__(self, reader: Reader, entries: Entries) -> None:
        self.reader = reader
        self.entries = entries
        self.rules: RoyalRules | None = None
        self.colours: dict[str, str] = {}
        self.bets: dict[Game, Lines] = {}
        self.jokers: dict[Joker, int] = {}
        self.types: dict[str, FieldType] = {}
        self.decks: dict[str, tuple[EventCard, ...]] = {}
        self.fields: list[tuple[Field, Node]] = []
        self.sections: dict[str, Entries] = {}
        self.track_is_whole = False

    def board(self, name: Text) -> RoyalBoard:
        reader = self.reader
        with reader.part():
            self.rules = self._rules()
        for section, read, known in (
            ("colours", self._colour, None),
            ("bets", self._lines, GAMES),
            ("jokers", self._joker, None),
            ("field_types", self._field_type, None),
            ("decks", self._deck, None),
        ):
            with reader.part():
                node = self.entries.get(section, Scalar(self.entries.node.place, ""))
                self.sections[section] = found = reader.entries(reader.limit(node), known)
                for key, value in found.items():
                    with reader.part():
                        reader.line(Scalar(found.keys_at[key].place, key, quoted=True))  # a name is a text
                        read(key, value)
        with reader.part():
            self._track(self.entries["track"])
        when, squares = When(), {}
        with reader.part():
            when = self._when()
        with reader.part():
            if "squares" in self.entries:
                squares = read_squares(reader, self.entries["squares"], DICE)
        self._check_bets()
        if self.rules is None or not self.track_is_whole:
            raise Refused([])
        track = tuple(field for field, _ in self.fields)
        parts = self.rules, self.colours, self.bets, self.jokers, self.types, track, when, self.decks, squares
        board = RoyalBoard(name, reader.currency, *parts)
        if not board.families and len(self.colours) == len(self.sections["colours"]):
            where = reader.blame(self.entries["track"], self.sections["rules"]["set_size"])
            reader.note(where, "no_set", size=self.rules.set_size)
        self._check_short_game(board)
        for effect, node in reader.effects if not reader.problems else ():
            if fault := effect.fault(board):
                facts = dict(fault.facts)
                facts |= mend(str(facts["text"]), facts.pop("among")) if "among" in facts else {}
                track_at = self.entries["track"] if fault.variant in ("no_target", "target_twice") else None
                reader.note(reader.blame(node, track_at), fault.variant, **facts)
        return board

    def _check_short_game(self, board: RoyalBoard) -> None:
        reader, rules, given = self.reader, board.rules, self.sections["rules"]
        if rules.dealt * rules.max_players > len(board.casinos):
            where = reader.blame(given["dealt"], self.entries["track"], given["max_players"])
            reader.note(
                where,
                "deal_too_large",
                dealt=rules.dealt,
                players=rules.max_players,
                casinos=len(board.casinos),
            )
        elif board.cost_of_deal > rules.starting_cash:
            where = reader.blame(given["dealt"], given["starting_cash"], given["casino_price"])
            reader.note(where, "deal_too_dear", cost=board.cost_of_deal, cash=rules.starting_cash)
        if (rules.lap_length or 0) > len(board.track):
            where = reader.blame(given["lap_length"], self.entries["track"])
            reader.note(where, "lap_too_long", length=rules.lap_length, fields=len(board.track))

    def _rules(self) -> RoyalRules:
        rules, self.sections["rules"] = read_rules(
            self.reader, RoyalRules, self.entries["rules"], MOST_PLAYERS
        )
        return rules

    def _colour(self, name: str, node: Node) -> None:
        self.colours[name] = self.reader.colour(node)

    def _lines(self, name: str, node: Node) -> None:
        game, reader = Game(name), self.reader
        entries = reader.entries(reader.limit(node), spell=_odds_name)

        def line(key: Node) -> tuple[int, tuple[Offer, ...]]:
            picks = reader.items(reader.limit(entries[_odds_name(reader.scalar(key).text)]))
            offers = reader.each(picks, lambda pick: self._offer(game, pick))
            return reader.odds(key), tuple(dict.fromkeys(offers))

        self.bets[game] = {
            odds: offers for odds, offers in reader.each(entries.keys_at.values(), line) if offers
        }

    def _offer(self, game: Game, node: Node) -> Offer:
        text = self.reader.scalar(node).bare
        if (offer := read_offer(game, text)) is None:
            if "," in text and all(read_offer(game, part) for part in text.split(",")):
                raise self.reader.fault(node, "list_needs_brackets", text=text)
            low, high = (value_name(game, VALUES[game][end]) for end in (0, -1))
            known = [*TRAITS[game], low, f"{low}-{high}", "run of 2", "any 2"]
            facts = {"known": known} if re.search("[0-9]", text) else mend(text, known)
            raise self.reader.fault(node, "no_such_pick", text=text, game=game, **facts)
        return offer

    def _joker(self, name: str, node: Node) -> None:
        key = self.sections["jokers"].keys_at[name]
        joker = joker_at(self.reader, key)
        if joker in self.jokers:
            raise self.reader.fault(key, "twice", text=joker)
        self.jokers[joker] = self.reader.whole(node, 0, MOST_COUNT)

    def _field_type(self, name: str, node: Node) -> None:
        reader = self.reader
        entries = reader.entries(node, ("label", "icon", "help", "text", "picture", "does"))
        looks: dict[str, Any] = {}
        for key in [key for key in entries if key != "does"]:
            with reader.part():
                looks[key] = _LOOKS[key](reader, entries[key])
        does = read_value(reader, Effects, entries["does"]) if "does" in entries else ()
        self.types[name] = FieldType(name, does, **looks)

    def _deck(self, name: str, node: Node) -> None:
        reader = self.reader
        self.decks[name] = cards = read_value(reader, tuple[EventCard, ...], node)
        if not cards:
            raise reader.fault(self.sections["decks"].keys_at[name], "empty_deck", text=name)
        if sum(card.copies for card in cards) > MOST_COUNT:
            raise reader.fault(node, "too_many_entries", limit=MOST_COUNT)
        for effect in reachable((effect for card in cards for effect in card.does), {}):
            if isinstance(effect, DrawEvent):
                reader.note(self._node_of(effect), "event_in_card")

    def _when(self) -> When:
        when: When = read_value(self.reader, When, self.entries["when"]) if "when" in self.entries else When()
        for key, known in ALLOWED_WHEN.items():
            for effect in getattr(when, key):
                if effect.keyword not in known:
                    self.reader.note(
                        self._node_of(effect), "not_in_when", text=effect.keyword, key=key, known=known
                    )
        return when

    def _node_of(self, effect: Effect) -> Node:
        return next(node for one, node in self.reader.effects if one is effect)

    def _track(self, node: Node) -> None:
        reader, count = self.reader, 0
        areas, whole_areas = reader.items(reader.limit(node)), 0
        for number, area in enumerate(areas):
            with reader.part():
                entries = reader.entries(area, ("area", "label", "fields"))
                nodes = reader.items(entries["fields"])
                count += len(nodes)
                game = Game(reader.choice(entries["area"], GAMES))
                label = reader.text(entries["label"]) if "label" in entries else None
                whole_areas += 1
                for at in nodes if count <= 2 * MOST_FIELDS else ():
                    with reader.part():
                        self.fields.append((replace(self._field(number, game, at), area_label=label), at))
        if whole_areas == len(areas) and not FEWEST_FIELDS <= count <= MOST_FIELDS:
            raise reader.fault(node, "track_length", count=count, least=FEWEST_FIELDS, most=MOST_FIELDS)
        self.track_is_whole = whole_areas == len(areas) and count == len(self.fields)

    def _field(self, area: int, game: Game, node: Node) -> Field:
        reader = self.reader
        self._refuse_bare_place(node)
        if not isinstance(node, Map):
            return Field(area, game, self._defined(node, "field_types", self.types))
        entries = reader.entries(node, _CASINO_KEYS)
        names = reader.text(entries["casino"])
        name = names.get("en") or next(iter(names.values()))
        for other, _ in self.fields:
            if isinstance(other.what, Casino) and keyword(other.what.name) == keyword(name):
                raise reader.fault(entries["casino"], "twice", text=name)
        colour = self._defined(
            entries["colour"], "colours", {name: name for name in self.sections.get("colours", ())}
        )
        own = [read_value(reader, kind, entries[key]) if key in entries else None for key, kind in _OF_CASINO]
        if own[-1] == 0:
            raise reader.fault(entries["rent"], "not_positive", key="rent")
        return Field(
            area, game, Casino(len(self.fields), name, colour, game), names, own[0], own[1] or (), *own[2:]
        )

    def _refuse_bare_place(self, node: Node) -> None:
        """A place that is given by its name alone, or in a form of the writer's own."""
        types = list(self.sections.get("field_types", ()))
        name = _meant_as_place(node, types)
        if name and "field_types" in self.sections:
            colour = next(iter(self.colours), "red")
            given, place = name, re.fullmatch(r"(.+?)(?:,| -| \() *(\w+)\)?", name)
            if place and keyword(place[2]) in self.colours:
                name, colour = place[1], keyword(place[2])
            form = f"{{casino: {quoted(name) if re.search('[,:#]', name) else name}, colour: {colour}}}"
            cause = "bare_place" if isinstance(node, Scalar) else "not_a_field"
            raise self.reader.fault(node, cause, text=given, form=form, types=types)

    def _defined(self, node: Node, section: str, values: dict[str, Any]) -> Any:
        """What `node` names in a section. If that entry is itself faulty, it has been reported."""
        if section in self.sections:
            name = self.reader.choice(node, self.sections[section], f"not_in_{section}")
            if name in values:
                return values[name]
        raise Refused([])

    def _check_bets(self) -> None:
        """Refuse a field that asks for a bet that the bet card lacks."""
        if "bets" not in self.sections:
            return
        card, reader = self.sections["bets"], self.reader
        sound = [game for game in Game if game in self.bets or not (game in card or game in card.meant)]
        casinos = [field.what for field, _ in self.fields if isinstance(field.what, Casino)]
        lacking: dict[tuple[Game, int | None], tuple[str, Node]] = {}
        for field, at in self.fields:
            if isinstance(field.what, Casino):
                if not (
                    self.bets.get(field.game) or field.rent_under(self.rules.rent if self.rules else None)
                ):
                    lacking.setdefault((field.game, None), (field.what.name, at))
            else:
                at = reader.blame(self.sections["field_types"][field.what.name], at)
            for effect in reachable(field.does, self.decks):
                for game, odds in effect.bets_needed(field.game, casinos):
                    if not self.bets.get(game) or (odds and odds not in self.bets[game]):
                        lacking.setdefault((game, odds), (field.what.name, at))
        for (game, needed), (name, at) in lacking.items():
            if game in sound:
                cause = "odds_lacking" if needed else "bets_lacking"
                reader.note(reader.blame(at, card.get(game)), cause, text=name, game=game, odds=needed)


def _meant_as_place(node: Node, types: list[str]) -> str | None:
    """Return the name of a field that seems meant as a place.

    None for one that is sound, or only misspelt.
    """
    if isinstance(node, List):
        return node.items[0].bare if node.items and isinstance(node.items[0], Scalar) else None
    if isinstance(node, Scalar):
        are_types = all(keyword(part) in types for part in re.split(", | - ", node.bare))
        is_type = are_types or "meant" in mend(keyword(node.bare), types)
        return None if is_type or node.empty else node.bare
    pairs = {key.bare: value for key, value in node.pairs if isinstance(key, Scalar)}
    meant = {key: mend(key.partition(":")[0], _CASINO_KEYS).get("meant") for key in pairs}
    strange = [key for key in pairs if not meant[key]]
    if not strange or "<<" in pairs or "casino" in meant.values():
        return None
    value = pairs[strange[0]]
    is_name = keyword(strange[0]) in ("name", "place", "label")
    return value.bare if is_name and isinstance(value, Scalar) else strange[0]


def _odds_name(key: str) -> str:
    return "".join(key.split()).strip(CURLY_QUOTES)


def joker_at(reader: Reader, node: Node) -> Joker:
    text = reader.scalar(node).bare
    if (joker := read_joker(text)) is None:
        raise reader.fault(node, "unknown_word", text=text, **mend(text, map(str, Joker)))
    return joker


def board_data(board: RoyalBoard) -> dict[str, Any]:
    areas = [list(fields) for _, fields in groupby(board.track, lambda field: field.area)]
    more = {
        "when": options_data(board.when),
        "decks": {name: value_data(tuple[EventCard, ...], cards) for name, cards in board.decks.items()},
        "squares": squares_data(board.squares),
    }
    return {key: value for key, value in more.items() if value} | {
        "rules": options_data(board.rules, ("maximum_stake", "jokers_for")),
        "colours": dict(board.colours),
        "bets": {
            str(game): {f"{odds}:1": list(map(str, offers)) for odds, offers in lines.items()}
            for game, lines in board.bets.items()
        },
        "jokers": {str(joker): count for joker, count in board.jokers.items()},
        "field_types": {name: _type_data(kind) for name, kind in board.field_types.items()},
        "track": list(map(_area_data, areas)),
    }


def _area_data(area: list[Field]) -> dict[str, Any]:
    label = {"label": text_data(area[0].area_label)} if area[0].area_label else {}
    return {"area": str(area[0].game), **label, "fields": list(map(_field_data, area))}


def _type_data(kind: FieldType) -> dict[str, Any]:
    looks = {
        "label": kind.label and text_data(kind.label),
        "icon": kind.icon,
        "help": kind.help and text_data(kind.help),
        "text": kind.text and text_data(kind.text),
        "picture": kind.picture,
    }
    does = value_data(Effects, kind.does)
    return {key: value for key, value in looks.items() if value} | {"does": does}


def _field_data(field: Field) -> object:
    if isinstance(field.what, Casino):
        values = field.price, field.does or None, field.text, field.picture, field.rent
        own = {
            key: value_data(kind, value)
            for (key, kind), value in zip(_OF_CASINO, values, strict=True)
            if value is not None
        }
        return {"casino": text_data(field.names or {"": field.what.name}), "colour": field.what.colour} | own
    return field.what.name
