"""Where the window opens. All lengths are the desktop's points, which may be larger than pixels."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from game.storage.settings import Settings

SMALLEST = (960, 540)
_USUAL = Rect(0, 0, 1280, 720)
_SHARE = 0.8  # of a screen. pygame cannot tell the work area, and this leaves room for any usual task bar
_BARS = 120  # the height of a title bar and a task bar


def find_screens() -> list[Rect]:
    """The main one first. pygame tells only their sizes, but can centre a hidden window on each."""
    screens = []
    for index, size in enumerate(pygame.display.get_desktop_sizes()):
        centred = pygame.WINDOWPOS_CENTERED | index
        probe = pygame.Window(size=size, position=(centred, centred), hidden=True, borderless=True)
        screens.append(Rect(probe.position, size))
        probe.destroy()
    return screens


def opening_place(settings: Settings, screens: Sequence[Rect]) -> tuple[Rect, bool]:
    """The window's box, and whether it is then maximised."""
    main = screens[0]
    if settings.width is None or settings.height is None:
        most = _USUAL.fit(main.scale_by(_SHARE))
        box = centred_on(main, max(most.size, _USUAL.size))
        return box, settings.maximised or box.h + _BARS > main.h
    size = max(settings.width, SMALLEST[0]), max(settings.height, SMALLEST[1])
    if settings.left is not None and settings.top is not None:
        box = Rect((settings.left, settings.top), size)
        if screen := screen_of(box, screens):
            on_desktop = screen.unionall(screens).contains(box) and box.top >= screen.top
            return box if on_desktop else centred_on(screen, size).move_to(center=box.center).clamp(
                screen
            ), settings.maximised
    box = centred_on(main, size)
    return box, settings.maximised or box.size != size


def screen_of(box: Rect, screens: Sequence[Rect]) -> Rect | None:
    return next((screen for screen in screens if screen.collidepoint(box.center)), None)


def centred_on(screen: Rect, size: tuple[int, int]) -> Rect:
    return Rect(0, 0, min(size[0], screen.w), min(size[1], screen.h)).move_to(center=screen.center)
