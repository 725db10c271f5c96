"""Frozen dataclasses that are quick to make. A move makes several, so they are a game's largest cost."""

from collections.abc import Callable
from dataclasses import MISSING, dataclass, fields
from functools import lru_cache
from typing import Any, ParamSpec, TypeVar, cast, dataclass_transform

T = TypeVar("T")
P = ParamSpec("P")


@dataclass_transform(frozen_default=True)
def frozen(cls: type[T]) -> type[T]:
    made: Any = dataclass(frozen=True, slots=True)(cls)
    plain = all(one.init and not one.kw_only and one.default_factory is MISSING for one in fields(made))
    if plain and fields(made) and not hasattr(made, "__post_init__"):
        made.__init__ = _quick_init(made)
    return cast(type[T], made)


def _quick_init(cls: Any) -> Any:
    """Fills each slot directly, as `set_seat(self, seat)`, where a dataclass asks `object.__setattr__`."""
    names = [one.name for one in fields(cls)]
    scope = {f"set_{name}": getattr(cls, name).__set__ for name in names}
    body = "; ".join(f"set_{name}(self, {name})" for name in names)
    exec(f"def __init__(self, {', '.join(names)}): {body}", scope)
    init = scope["__init__"]
    init.__defaults__, init.__qualname__ = cls.__init__.__defaults__, cls.__init__.__qualname__
    return init


def shared(cls: Callable[P, T]) -> Callable[P, T]:
    """Makes a frozen thing once and then hands it out again: for the few kinds that every turn needs."""
    return cast(Callable[P, T], lru_cache(maxsize=8192)(cls))
