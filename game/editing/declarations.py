"""What the rules' and the effects' own declarations say about the values in a board."""

from collections.abc import Iterator
from dataclasses import MISSING, Field, is_dataclass
from enum import StrEnum
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin

from game.editing.part import BoardPart
from game.formats.options import keys_of
from game.formats.writing.data import as_mapping
from game.rules.anchor.board import AnchorBoard
from game.rules.anchor.cloth import AnchorRules
from game.rules.declaring import Money
from game.rules.royal.effects import EFFECTS
from game.rules.royal.pieces import Effect, Effects, EventCard, When
from game.rules.royal.spec import RoyalRules
from game.rules.spelling import keyword


class Declared(NamedTuple):
    """A declared value. Besides its `kind`, it may be one of the `words`, such as none."""

    part: BoardPart
    kind: Any
    words: tuple[str, ...] = ()
    default: Any = MISSING
    among: str = ""  # for a name: what it names

    @property
    def key(self) -> str:
        return str(self.part.steps[-1])


def _option(part: BoardPart, field: Field[Any]) -> Declared:
    kind, words = field.type, tuple[str, ...]()
    if get_origin(kind) in (Union, UnionType):
        kind, other = get_args(kind)
        words = ("none",) if other is NoneType else get_args(other)
    return Declared(part, kind, words, field.default, field.metadata.get("among", ""))


def options_of(part: BoardPart, cls: Any) -> list[Declared]:
    return [_option(part[key], field) for key, field in keys_of(cls).items()]


def rules_of(board: BoardPart) -> list[Declared]:
    return options_of(board["rules"], AnchorRules if board.document.game == AnchorBoard.game else RoyalRules)


def choices_of(kind: Any) -> list[str]:
    """Empty unless the kind is a choice of words."""
    if get_origin(kind) is Literal:
        return list(get_args(kind))
    return [member.value for member in kind] if isinstance(kind, type) and issubclass(kind, StrEnum) else []


def effect_at(part: BoardPart) -> tuple[type[Effect] | None, BoardPart]:
    """Return an effect's class if it is known, and its options."""
    name = keyword(str(next(iter(as_mapping(part.value)), part.value)))
    return EFFECTS.get(name), part[name]


def all_values(board: BoardPart) -> Iterator[Declared]:
    """Every declared value that the board gives, however deep."""
    lists = [kind["does"] for kind in board["field_types"].entries.values()]
    tops = [*rules_of(board), Declared(board["when"], When)]
    tops += [Declared(deck, tuple[EventCard, ...]) for deck in board["decks"].entries.values()]
    for area in board["track"].items:
        for field in area["fields"].items:
            tops += [Declared(field["price"], Money), Declared(field["rent"], Money, ("none",))]
            lists.append(field["does"])
    for option in (*tops, *(Declared(does, Effects) for does in lists)):
        yield from _below(option)


def _below(option: Declared) -> Iterator[Declared]:
    part, kind = option.part, option.kind
    if part.value is None:
        return
    if kind is Effect:
        kind, part = effect_at(part)
    if get_origin(kind) is tuple:
        inner = [Declared(item, get_args(kind)[0]) for item in part.items]
    else:
        inner = options_of(part, kind) if is_dataclass(kind) else []
    yield option
    for one in inner:
        yield from _below(one)
