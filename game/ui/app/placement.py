"""Where the window opens. All lengths are the desktop's: pixels, or on a Mac its larger points."""

import ctypes
import sys
from collections.abc import Sequence

import pygame
from pygame import Rect

from game.storage.settings import Settings

SMALLEST = (960, 540)
_USUAL = Rect(0, 0, 1280, 720)
_SHARE = 0.8  # of the work area
_TITLE_BAR = 64  # as high as one is at 200%
_LEAST_TITLE_BAR = 16


def work_areas() -> list[Rect]:
    """Return each screen without its task bar or dock, the main one first.

    pygame cannot tell, but SDL can.
    """
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    areas = []
    for index, size in enumerate(pygame.display.get_desktop_sizes()):
        bounds = (ctypes.c_int * 4)(0, 0, *size)  # it stays so if SDL does not know
        sdl.SDL_GetDisplayUsableBounds(index, bounds)
        areas.append(Rect(*bounds))
    return areas


def opening_place(settings: Settings, screens: Sequence[Rect]) -> tuple[Rect, bool]:
    """The window's box, and whether it is then maximised. `screens` are the work areas."""
    if settings.width is None or settings.height is None:
        return _first_place(screens[0], settings.maximised)
    box = Rect(0, 0, max(settings.width, SMALLEST[0]), max(settings.height, SMALLEST[1]))
    box.center = screens[0].center
    if settings.left is not None and settings.top is not None:
        box.topleft = settings.left, settings.top
    if (screen := screen_of(box, screens)) is None:
        screen, box.center = screens[0], screens[0].center
    if screen.unionall(screens).contains(box) and box.top >= screen.top + _LEAST_TITLE_BAR:
        return box, settings.maximised
    if _below_title_bar(screen).contains(moved := box.clamp(_below_title_bar(screen))):
        return moved, settings.maximised
    return _first_place(screen, settings.maximised)


def _first_place(screen: Rect, maximised: bool) -> tuple[Rect, bool]:
    """Return the first window's box, and whether it is maximised.

    On a small screen it is maximised, and has a smaller box to be restored to.
    """
    share, room = _USUAL.fit(screen.scale_by(_SHARE)), _below_title_bar(screen)
    has_room = room.w >= _USUAL.w and room.h >= _USUAL.h
    return centred_on(
        screen, max(share.size, _USUAL.size if has_room else SMALLEST)
    ), maximised or not has_room


def _below_title_bar(screen: Rect) -> Rect:
    return Rect(screen.x, screen.y + _TITLE_BAR, screen.w, screen.h - _TITLE_BAR)


def screen_of(box: Rect, screens: Sequence[Rect]) -> Rect | None:
    return next((screen for screen in screens if screen.collidepoint(box.center)), None)


def centred_on(screen: Rect, size: tuple[int, int]) -> Rect:
    room = _below_title_bar(screen)
    return Rect(0, 0, min(size[0], room.w), min(size[1], room.h)).move_to(center=screen.center).clamp(room)
