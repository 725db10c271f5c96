"""The keys that press a control by its name. None of them answers a question."""

import pygame

SHORTCUTS = {
    pygame.K_F1: "rules",
    pygame.K_w: "why",
    pygame.K_b: "bet card",
    pygame.K_h: "hint",
    pygame.K_BACKSPACE: "take back",
}

LETTER_CONTROLS = [name for key, name in SHORTCUTS.items() if pygame.K_a <= key <= pygame.K_z]
WITH_CTRL = {pygame.K_z: ("take back", "undo"), pygame.K_y: ("redo",)}


def controls_for(event: pygame.Event) -> tuple[str, ...]:
    """The names of the controls that a key press stands for."""
    if event.mod & pygame.KMOD_ALT:
        return ()
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
        is_redo = event.key == pygame.K_z and event.mod & pygame.KMOD_SHIFT
        return WITH_CTRL.get(pygame.K_y if is_redo else event.key, ())
    return (SHORTCUTS[event.key],) if event.key in SHORTCUTS else ()


def is_full_screen_key(event: pygame.Event) -> bool:
    is_enter = event.key in (pygame.K_RETURN, pygame.K_KP_ENTER)
    return bool(event.key == pygame.K_F11 or (is_enter and event.mod & pygame.KMOD_ALT))


def repeat_held_keys() -> None:
    pygame.key.set_repeat(400, 50)
