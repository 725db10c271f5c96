"""Frozen dataclasses that are quick to make. A move makes several, so they are a game's largest cost."""

from collections.abc import Callable
from dataclasses import MISSING, FrozenInstanceError, dataclass, fields
from functools import lru_cache
from operator import attrgetter
from typing import Any, ParamSpec, TypeVar, cast, dataclass_transform

T = TypeVar("T")
P = ParamSpec("P")


@dataclass_transform(frozen_default=True)
def frozen(cls: type[T]) -> type[T]:
    """Like `dataclass(frozen=True, slots=True)`, which would compile six methods for each class.

    There are over a hundred such classes, and that was a quarter of the game's start-up.
    """
    cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` makes one up, slowly
    made: Any = dataclass(slots=True, init=False, repr=False, eq=False)(cls)
    names = [one.name for one in fields(made)]
    values = attrgetter("__class__", *names)
    made.__init__ = _quick_init(made, names)
    made.__eq__ = lambda self, other: self.__class__ is other.__class__ and values(self) == values(other)
    made.__hash__ = lambda self: hash(values(self))
    made.__reduce__ = lambda self: (made, tuple(getattr(self, name) for name in names))
    made.__repr__, made.__setattr__, made.__delattr__ = _described, _refuse_change, _refuse_change
    return cast(type[T], made)


def _quick_init(cls: Any, names: list[str]) -> Any:
    """Fills each slot directly, as `set_seat(self, seat)`, where a dataclass asks `object.__setattr__`."""
    scope = {f"set_{name}": getattr(cls, name).__set__ for name in names}
    body = "; ".join(f"set_{name}(self, {name})" for name in names) or "pass"
    exec(f"def __init__(self, {', '.join(names)}): {body}", scope)
    init = scope["__init__"]
    init.__defaults__ = tuple(one.default for one in fields(cls) if one.default is not MISSING)
    return init


def _described(self: Any) -> str:
    values = ", ".join(f"{one.name}={getattr(self, one.name)!r}" for one in fields(self))
    return f"{type(self).__name__}({values})"


def _refuse_change(self: object, name: str, value: object = None) -> None:
    raise FrozenInstanceError(name)


def shared(cls: Callable[P, T]) -> Callable[P, T]:
    """Makes a frozen thing once and then hands it out again: for the few kinds that every turn needs."""
    return cast(Callable[P, T], lru_cache(maxsize=8192)(cls))
