"""A frame is a list of strokes. The screen paints only where that list differs from the last one.

Pixels cost far more than laying out does, and most of them stay the same even when a scene changes.
"""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame
from pygame import Rect

Area = tuple[int, int, int, int]
_NEAR = 24  # changes that are this many pixels apart are painted in one go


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
    common = set(before).intersection(after)
    if [one for one in before if one in common] != [one for one in after if one in common]:
        common = set()  # in another order they may cover each other differently
    return [Rect(one.area) for one in (*before, *after) if one not in common]


def _merged(changes: list[Rect]) -> list[Rect]:
    """Areas that hold all the changes and lie apart, so that nothing is painted twice."""
    merged: list[Rect] = []
    for change in sorted(filter(None, changes), key=lambda area: -area.w * area.h):
        while (near := change.inflate(_NEAR, _NEAR).collidelist(merged)) >= 0:
            change.union_ip(merged.pop(near))
        merged.append(change)
    return merged


def _around(area: Rect, hole: Rect) -> list[Rect]:
    strips = (
        Rect(area.x, area.y, area.w, hole.y - area.y),
        Rect(area.x, hole.y, hole.x - area.x, hole.h),
        Rect(hole.right, hole.y, area.right - hole.right, hole.h),
        Rect(area.x, hole.bottom, area.w, area.bottom - hole.bottom),
    )
    return [strip for strip in strips if strip]
