"""Gamepads, in SDL's controller layout. Any number may come and go, and each of them can act."""

from collections.abc import Iterator
from dataclasses import dataclass

import pygame
from pygame._sdl2 import controller

from game.ui.core.intents import REPEATING, Intent

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Intent.CHOOSE,
    pygame.CONTROLLER_BUTTON_B: Intent.BACK,
    pygame.CONTROLLER_BUTTON_X: Intent.OTHER,
    pygame.CONTROLLER_BUTTON_Y: Intent.EXTRA,
    pygame.CONTROLLER_BUTTON_START: Intent.MENU,
    pygame.CONTROLLER_BUTTON_BACK: Intent.RING,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Intent.PREVIOUS_TAB,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Intent.NEXT_TAB,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Intent.EXPLAIN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Intent.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Intent.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Intent.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Intent.DOWN,
}
_AXES = {  # below zero, and above it
    pygame.CONTROLLER_AXIS_LEFTX: (Intent.LEFT, Intent.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Intent.UP, Intent.DOWN),
    pygame.CONTROLLER_AXIS_RIGHTY: (Intent.PAGE_UP, Intent.PAGE_DOWN),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (Intent.LESS, Intent.LESS),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (Intent.MORE, Intent.MORE),
}
_PUSHED, _LET_GO = 24_000, 12_000  # of 32,767; the gap keeps a trembling stick from counting twice
_FIRST_REPEAT, _REPEAT = 0.4, 0.09  # seconds
EVENTS = range(pygame.JOYAXISMOTION, pygame.FINGERDOWN)  # SDL numbers all of a pad's events in this block


@dataclass
class _Held:
    intent: Intent
    wait: float = _FIRST_REPEAT


class Pads:
    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}  # by SDL's id
        self._held: dict[tuple[int, str, int], _Held] = {}  # by pad, "button" or "axis", and its number

    @staticmethod
    def listen() -> None:
        """SDL then announces each pad, also those that are plugged in already."""
        controller.init()

    @property
    def is_held(self) -> bool:
        return bool(self._held)

    def intent_of(self, event: pygame.Event) -> Intent | None:
        if event.type == pygame.CONTROLLERDEVICEADDED and controller.is_controller(event.device_index):
            pad = controller.Controller(event.device_index)
            self._open[pad.as_joystick().get_instance_id()] = pad
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open.pop(event.instance_id, None)
            self._held = {part: held for part, held in self._held.items() if part[0] != event.instance_id}
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in _BUTTONS:
            return self._push((event.instance_id, "button", event.button), _BUTTONS[event.button])
        elif event.type == pygame.CONTROLLERBUTTONUP:
            self._held.pop((event.instance_id, "button", event.button), None)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            part = event.instance_id, "axis", event.axis
            if abs(event.value) >= _PUSHED:
                return self._push(part, _AXES[event.axis][event.value > 0])
            if abs(event.value) < _LET_GO:
                self._held.pop(part, None)
        return None

    def _push(self, part: tuple[int, str, int], intent: Intent) -> Intent | None:
        if part in self._held and self._held[part].intent is intent:
            return None
        self._held[part] = _Held(intent)
        return intent

    def repeats(self, seconds: float) -> Iterator[Intent]:
        for held in self._held.values():
            held.wait -= seconds
            if held.wait <= 0 and held.intent in REPEATING:
                held.wait = _REPEAT
                yield held.intent

    def stop_repeating(self) -> None:
        """What is held for one question must not run on into the next."""
        for held in self._held.values():
            held.wait = float("inf")
