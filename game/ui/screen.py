"""Painting strokes, and only where the picture changes: pixels cost more than laying out does."""

from collections.abc import Iterator

import pygame
from pygame import Rect

from game.ui.strokes import Area, Stroke, changes, merged, pixels

_LARGE = 0.7  # of the screen: a change for which a draft is worth a look
_DRAFT_STEPS = 6


class Screen:
    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self._shown: list[Stroke] | None = None
        self._draft: Screen | None = None

    def forget(self) -> None:
        """The surface may no longer hold the last frame."""
        self._shown = None

    def drop_draft(self) -> None:
        """It holds on to all the pictures that it was painted with."""
        self._draft = None

    def show(self, strokes: list[Stroke]) -> None:
        stale = self._stale(strokes)
        self._shown = None  # an error would leave it half painted
        _paint(self.surface, strokes, self._copy_from_draft(strokes, stale))
        self._shown = strokes

    def drafting(self, strokes: list[Stroke]) -> Iterator[None]:
        """A chore: paint a guess at a coming frame out of sight, to copy what was guessed right."""
        whole = self.surface.get_rect()
        draft = self._draft = self._draft or Screen(pygame.Surface(whole.size, 0, self.surface))
        stale, height = draft._stale(strokes), whole.h // _DRAFT_STEPS + 1
        # Only a finished draft can be used, by a frame or by another draft.
        self._draft = None
        for top in range(0, whole.h, height):
            yield
            _paint(draft.surface, strokes, [area.clip(0, top, whole.w, height) for area in stale])
        draft._shown, self._draft = strokes, draft

    def _stale(self, strokes: list[Stroke]) -> list[Rect]:
        return [self.surface.get_rect()] if self._shown is None else changes(self._shown, strokes)

    def _copy_from_draft(self, strokes: list[Stroke], stale: list[Rect]) -> list[Rect]:
        """Returns what is still to be painted."""
        work = sum(map(pixels, stale))
        if not self._draft or work < _LARGE * pixels(self.surface.get_rect()):
            return stale
        wrong = [
            miss.clip(stale[i]) for miss in self._draft._stale(strokes) for i in miss.collidelistall(stale)
        ]
        if sum(map(pixels, wrong)) > work / 3:
            return stale
        self.surface.blits([(self._draft.surface, area, area) for area in stale], doreturn=False)
        return merged(wrong)


def _paint(surface: pygame.Surface, strokes: list[Stroke], parts: list[Rect]) -> None:
    """Within each part, and nothing that a solid stroke hides there."""
    if not (parts := list(filter(None, parts))):
        return
    near = parts[0].unionall(parts).collidelistall([stroke.area for stroke in strokes])
    strokes = [strokes[index] for index in near]
    areas = [Rect(stroke.area) for stroke in strokes]
    solids = [(index, stroke.solid) for index, stroke in enumerate(strokes) if stroke.solid]
    try:
        for part in parts:
            for clip, start, end in _layers(part, solids, len(strokes)):
                surface.set_clip(clip)
                for index in clip.collidelistall(areas[start:end]):
                    stroke = strokes[start + index]
                    stroke.paint(surface, *stroke.details)
    finally:
        surface.set_clip(None)


def _layers(clip: Rect, solids: list[tuple[int, Area]], end: int) -> Iterator[tuple[Rect, int, int]]:
    """From the bottom up: where to paint which of the strokes before `end`."""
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
