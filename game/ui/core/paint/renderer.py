"""Paints a frame, which is a list of draw commands, only where it differs from the last frame."""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import filterfalse
from typing import NamedTuple

import pygame
from pygame import Rect

Area = tuple[int, int, int, int]
_Run = tuple[int, int, "_Run"] | None  # a command's index in each list, and the run before it
_NEAR = 80
_OVERHEAD = 12_000  # pixels that take as long to paint as it takes to begin on another area


class DrawCommand(NamedTuple):
    """`paint(surface, *details)` must keep within `area`, and give the same pixels for equal details."""

    area: Area
    paint: Callable[..., object]
    details: tuple[Hashable, ...]
    solid: Area | None = None  # a large part through which nothing shows


class PaintAtOnce(list[DrawCommand]):
    """Paints each command in place of keeping it, so that a picture's layers are not all held at once."""

    def __init__(self, surface: pygame.Surface) -> None:
        self._surface = surface

    def append(self, command: DrawCommand) -> None:
        command.paint(self._surface, *command.details)


def changes(before: list[DrawCommand], after: list[DrawCommand]) -> list[Rect]:
    """Areas outside which the two pictures are the same. They may overlap."""
    same = 0
    for one, other in zip(before, after, strict=False):
        if one is not other and one != other:
            break
        same += 1
    before, after = before[same:], after[same:]
    stay_before, stay_after = _staying(before, after)
    return merged([*_showing(before, stay_before), *_showing(after, stay_after)])


def _staying(before: list[DrawCommand], after: list[DrawCommand]) -> tuple[set[int], set[int]]:
    """The most commands that both lists have in the same order, by their places in each."""
    places = {command: place for place, command in enumerate(before)}
    ends: list[int] = []  # for each length, the earliest place in `before` at which such a run can end
    runs: list[_Run] = [None]
    for place, command in enumerate(after):
        if (was := places.get(command)) is not None:
            length = bisect_left(ends, was)
            ends[length : length + 1], runs[length + 1 : length + 2] = [was], [(was, place, runs[length])]
    staying: tuple[set[int], set[int]] = set(), set()
    run = runs[-1]
    while run:
        was, place, run = run
        staying[0].add(was)
        staying[1].add(place)
    return staying


def _showing(commands: list[DrawCommand], but: set[int]) -> Iterable[Rect]:
    """The areas of all commands that no later one hides."""
    areas: list[Area] = []
    for place, command in enumerate(commands):
        if command.solid:
            areas = list(filterfalse(Rect(command.solid).contains, areas))
        if place not in but:
            areas.append(command.area)
    return map(Rect, areas)


def merged(areas: list[Rect]) -> list[Rect]:
    """Fewer areas that hold them all."""
    fewer: list[Rect] = []
    left = sorted(filter(None, areas), key=pixels)
    while left:
        area = left.pop()
        for index in area.inflate(_NEAR, _NEAR).collidelistall(fewer):
            if pixels(fewer[index].union(area)) <= pixels(fewer[index]) + pixels(area) + _OVERHEAD:
                fewer[index].union_ip(area)
                area = fewer[index]
                break
        else:
            fewer.append(area)
        left = list(filterfalse(area.contains, left))
    return fewer


def pixels(area: Rect) -> int:
    return area.w * area.h


class Renderer:
    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self._shown: list[DrawCommand] | None = None

    def forget(self) -> None:
        """The surface may no longer hold the last frame."""
        self._shown = None

    def show(self, commands: list[DrawCommand]) -> None:
        stale = [self.surface.get_rect()] if self._shown is None else changes(self._shown, commands)
        self._shown = None  # an error would leave it half painted
        _paint(self.surface, commands, stale)
        self._shown = commands


def _paint(surface: pygame.Surface, commands: list[DrawCommand], parts: list[Rect]) -> None:
    """Paint only within `parts`, and skip what a solid command hides."""
    if not (parts := list(filter(None, parts))):
        return
    near = parts[0].unionall(parts).collidelistall([command.area for command in commands])
    commands = [commands[index] for index in near]
    areas = [Rect(command.area) for command in commands]
    solids = [(index, command.solid) for index, command in enumerate(commands) if command.solid]
    try:
        for part in parts:
            for clip, start, end in _layers(part, solids, len(commands)):
                surface.set_clip(clip)
                for index in clip.collidelistall(areas[start:end]):
                    command = commands[start + index]
                    command.paint(surface, *command.details)
    finally:
        surface.set_clip(None)


def _layers(clip: Rect, solids: list[tuple[int, Area]], end: int) -> Iterator[tuple[Rect, int, int]]:
    """Yield, from the bottom up: where to paint which of the commands before `end`."""
    for index, solid in reversed(solids):
        if index < end and clip.colliderect(solid):
            for strip in _around(clip, clip.clip(solid)):
                yield from _layers(strip, solids, index)
            yield clip, index, end
            return
    yield clip, 0, end


def _around(area: Rect, hole: Rect) -> list[Rect]:
    strips = (
        Rect(area.x, area.y, area.w, hole.y - area.y),
        Rect(area.x, hole.y, hole.x - area.x, hole.h),
        Rect(hole.right, hole.y, area.right - hole.right, hole.h),
        Rect(area.x, hole.bottom, area.w, area.bottom - hole.bottom),
    )
    return [strip for strip in strips if strip]
