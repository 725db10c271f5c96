"""What a player means, whatever the device. A new one needs only a function like `intent_of_key`."""

from enum import Enum, auto
from typing import Literal

import pygame

Device = Literal["mouse", "keys", "pad", "touch"]


class Intent(Enum):
    CHOOSE = auto()
    BACK = auto()
    NEXT = auto()
    PREVIOUS = auto()
    LEFT = auto()  # on a slider, less
    RIGHT = auto()  # and more
    UP = auto()
    DOWN = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    FULL_SCREEN = auto()
    EXPLAIN = auto()  # lets the focus visit whatever pointing explains
    # A scene gives these their meaning, with `Frame.bind`.
    PREVIOUS_TAB = auto()  # a pad's shoulders
    NEXT_TAB = auto()
    LESS = auto()  # its triggers
    MORE = auto()
    OTHER = auto()  # its X: the second most wanted thing
    EXTRA = auto()  # its Y: at a table, the hint
    MENU = auto()  # its Start
    # These press a control by its name. None of them answers a question.
    RULES = auto()
    WHY = auto()
    BET_CARD = auto()
    RING = auto()
    HINT = auto()
    TAKE_BACK = auto()
    UNDO = auto()
    REDO = auto()


DIRECTIONS = {Intent.LEFT: (-1, 0), Intent.RIGHT: (1, 0), Intent.UP: (0, -1), Intent.DOWN: (0, 1)}
PAGING = {Intent.PAGE_UP: 3, Intent.PAGE_DOWN: -3}  # in turns of the wheel
TABBING = {Intent.NEXT: 1, Intent.PREVIOUS: -1}
REPEATING = (*DIRECTIONS, *PAGING, *TABBING, Intent.LESS, Intent.MORE)  # while their key is held
CONTROLS = {
    Intent.RULES: ("rules",),
    Intent.WHY: ("why",),
    Intent.BET_CARD: ("bet card",),
    Intent.RING: ("ring", "log"),
    Intent.EXTRA: ("hint",),
    Intent.MENU: ("menu",),
    Intent.HINT: ("hint",),
    Intent.TAKE_BACK: ("take back",),
    Intent.UNDO: ("take back", "undo"),
    Intent.REDO: ("redo",),
}

SHORTCUTS = {
    pygame.K_F1: Intent.RULES,
    pygame.K_w: Intent.WHY,
    pygame.K_b: Intent.BET_CARD,
    pygame.K_r: Intent.RING,
    pygame.K_h: Intent.HINT,
    pygame.K_BACKSPACE: Intent.TAKE_BACK,
}
WITH_CTRL = {pygame.K_z: Intent.UNDO, pygame.K_y: Intent.REDO}
LETTER_CONTROLS = [CONTROLS[one][0] for key, one in SHORTCUTS.items() if pygame.K_a <= key <= pygame.K_z]
_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_KEYS = {
    **dict.fromkeys((*_ENTER, pygame.K_SPACE), Intent.CHOOSE),
    pygame.K_ESCAPE: Intent.BACK,
    pygame.K_TAB: Intent.NEXT,
    pygame.K_LEFT: Intent.LEFT,
    pygame.K_RIGHT: Intent.RIGHT,
    pygame.K_UP: Intent.UP,
    pygame.K_DOWN: Intent.DOWN,
    pygame.K_PAGEUP: Intent.PAGE_UP,
    pygame.K_PAGEDOWN: Intent.PAGE_DOWN,
    pygame.K_F11: Intent.FULL_SCREEN,
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), Intent.LESS),
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), Intent.MORE),
}
_SHIFTED = {Intent.NEXT: Intent.PREVIOUS, Intent.UNDO: Intent.REDO}


def in_latin(event: pygame.Event) -> pygame.Event:
    """On a Russian or a Greek layout, a key counts as the Latin letter that has its place."""
    if event.key > pygame.K_DELETE and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        return pygame.Event(event.type, event.dict | {"key": pygame.K_a + event.scancode - pygame.KSCAN_A})
    return event


def intent_of_key(event: pygame.Event) -> Intent | None:
    intent = _KEYS.get(event.key)
    if event.mod & pygame.KMOD_ALT:
        return Intent.FULL_SCREEN if event.key in _ENTER else intent
    has_command = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
    intent = intent or (WITH_CTRL if has_command else SHORTCUTS).get(event.key)
    return _SHIFTED.get(intent, intent) if intent and event.mod & pygame.KMOD_SHIFT else intent


def repeat_held_keys() -> None:
    pygame.key.set_repeat(400, 50)
