"""A frame is a list of strokes. The screen paints only where that list differs from the last one.

Pixels cost far more than laying out does, and most of them stay the same even when a scene changes.
"""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

import pygame
from pygame import Rect

Area = tuple[int, int, int, int]
_Run = tuple[int, int, "_Run"] | None  # a stroke's two places, and the run before it
_NEAR = 80
_FUSS = 12_000  # pixels that take as long to paint as it takes to begin on another area


class Stroke(NamedTuple):
    """`paint(surface, *details)` must keep within `area`, and give the same pixels for equal details."""

    area: Area
    paint: Callable[..., object]
    details: tuple[Hashable, ...]
    solid: Area | None = None  # a large part through which nothing shows


class Screen:
    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self._shown: list[Stroke] | None = None

    def forget(self) -> None:
        """The surface may no longer hold the last frame."""
        self._shown = None

    def show(self, strokes: list[Stroke]) -> None:
        before, self._shown = self._shown, None  # an error leaves it half painted
        changes = [self.surface.get_rect()] if before is None else _merged(_changes(before, strokes))
        areas = [stroke.area for stroke in strokes]
        solids = [(index, stroke.solid) for index, stroke in enumerate(strokes) if stroke.solid]

        def repaint(clip: Rect, end: int) -> None:
            start = 0
            for index, solid in reversed(solids):
                if index < end and clip.colliderect(solid):
                    for part in _around(clip, clip.clip(solid)):
                        repaint(part, index)
                    start = index
                    break
            self.surface.set_clip(clip)
            for index in clip.collidelistall(areas[start:end]):
                stroke = strokes[start + index]
                stroke.paint(self.surface, *stroke.details)

        try:
            for change in changes:
                repaint(change, len(strokes))
        finally:
            self.surface.set_clip(None)
        self._shown = strokes


def _changes(before: list[Stroke], after: list[Stroke]) -> list[Rect]:
    same = 0
    for one, other in zip(before, after, strict=False):
        if one is not other and one != other:
            break
        same += 1
    before, after = before[same:], after[same:]
    stay_before, stay_after = _staying(before, after)
    return [*_showing(before, stay_before), *_showing(after, stay_after)]


def _staying(before: list[Stroke], after: list[Stroke]) -> tuple[set[int], set[int]]:
    """The most strokes that both lists have in the same order, by their places in each."""
    places = {stroke: place for place, stroke in enumerate(before)}
    ends: list[int] = []  # for each length, the earliest place in `before` at which such a run can end
    runs: list[_Run] = [None]
    for place, stroke in enumerate(after):
        if (was := places.get(stroke)) is not None:
            length = bisect_left(ends, was)
            ends[length : length + 1], runs[length + 1 : length + 2] = [was], [(was, place, runs[length])]
    staying: tuple[set[int], set[int]] = set(), set()
    run = runs[-1]
    while run:
        was, place, run = run
        staying[0].add(was)
        staying[1].add(place)
    return staying


def _showing(strokes: list[Stroke], but: set[int]) -> Iterator[Rect]:
    """The areas of all strokes that no later one hides."""
    solids: list[Rect] = []
    for place, stroke in reversed(list(enumerate(strokes))):
        if place not in but and not any(solid.contains(stroke.area) for solid in solids):
            yield Rect(stroke.area)
        if stroke.solid:
            solids.append(Rect(stroke.solid))


def _merged(changes: list[Rect]) -> list[Rect]:
    """Fewer areas that hold them all. They may overlap."""
    merged: list[Rect] = []
    for change in sorted(filter(None, changes), key=_pixels, reverse=True):
        for index in change.inflate(_NEAR, _NEAR).collidelistall(merged):
            area = merged[index]
            if _pixels(area.union(change)) <= _pixels(area) + _pixels(change) + _FUSS:
                area.union_ip(change)
                break
        else:
            merged.append(change)
    return merged


def _pixels(area: Rect) -> int:
    return area.w * area.h


def _around(area: Rect, hole: Rect) -> list[Rect]:
    strips = (
        Rect(area.x, area.y, area.w, hole.y - area.y),
        Rect(area.x, hole.y, hole.x - area.x, hole.h),
        Rect(hole.right, hole.y, area.right - hole.right, hole.h),
        Rect(area.x, hole.bottom, area.w, area.bottom - hole.bottom),
    )
    return [strip for strip in strips if strip]
