"""Runs draw commands, only where the picture has changed: pixels cost more than layout does."""

from collections.abc import Iterator

import pygame
from pygame import Rect

from game.ui.core.paint.dirty_rects import Area, DrawCommand, changes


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
    """From the bottom up: where to paint which of the commands before `end`."""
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
