"""A gamepad that SDL itself takes for a real one."""

import ctypes
from functools import cache
from pathlib import Path

import pygame

from tests.ui.driver import PAUSE

A, B, X, Y, SELECT, _, START, _, RIGHT_STICK, LB, RB, UP, DOWN, LEFT, RIGHT = range(15)
STICK_X, _, _, SCROLL, LT, RT = range(6)
_MOST_STEPS = 14


@cache
def sdl():
    """The library that pygame has loaded, from its wheel."""
    package = Path(pygame.__file__).parent
    folders = package.parent / "pygame_ce.libs", package / ".dylibs", package
    files = (file for folder in folders for name in ("libSDL2-2*", "SDL2.dll") for file in folder.glob(name))
    library = ctypes.CDLL(str(next(files)))
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    library.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    return library


class Pad:
    """`presses` counts what the player has had to do."""

    def __init__(self, driver):
        sdl()
        self.driver, self.presses = driver, 0
        driver.app.pads.listen()
        self._stick = ctypes.c_void_p(sdl().SDL_JoystickOpen(sdl().SDL_JoystickAttachVirtual(1, 6, 15, 0)))
        for trigger in (LT, RT):
            sdl().SDL_JoystickSetVirtualAxis(self._stick, trigger, -32768)
        self._deliver()

    def _deliver(self, after=0.0):
        events = pygame.event.get()
        self.driver.send(*(one for one in events if one.type >= pygame.JOYAXISMOTION), after=after)

    def unplug(self):
        if self._stick:
            own = sdl().SDL_JoystickInstanceID(self._stick)
            ids = [sdl().SDL_JoystickGetDeviceInstanceID(index) for index in range(sdl().SDL_NumJoysticks())]
            sdl().SDL_JoystickDetachVirtual(ids.index(own))
            self._stick = None
            self._deliver()

    def hold(self, button, is_down=True, after=0.0):
        sdl().SDL_JoystickSetVirtualButton(self._stick, button, int(is_down))
        self._deliver(after)

    def press(self, *buttons, after=PAUSE):
        for button in buttons:
            self.presses += 1
            self.hold(button, after=after)
            self.hold(button, False)

    def tilt(self, axis, share):
        sdl().SDL_JoystickSetVirtualAxis(self._stick, axis, round(share * 32767))
        self._deliver()

    def pull(self, trigger):
        self.presses += 1
        self.tilt(trigger, 1)
        self.tilt(trigger, -1)

    @property
    def focused(self):
        return self.driver.app.focus.focused

    def go_to(self, key):
        """Steer with the cross, as somebody who sees the screen would."""
        tried = set()
        for _ in range(_MOST_STEPS):
            if self.focused == key:
                return
            frame = self.driver.frame
            here, there = frame.find(self.focused), frame.find(key)
            assert there, f"{key!r} is not on the screen, which has {self.driver.usable}"
            x, y = pygame.Vector2(there.box.center) - (here or there).box.center
            ways = [DOWN if y > 0 else UP, RIGHT if x > 0 else LEFT][:: 1 if abs(y) > there.box.h / 2 else -1]
            way = next((one for one in (*ways, UP, DOWN, LEFT) if (self.focused, one) not in tried), RIGHT)
            tried.add((self.focused, way))
            self.press(way, after=0)
        raise AssertionError(f"{key!r} is out of reach")

    def choose(self, key):
        self.go_to(key)
        self.press(A)
