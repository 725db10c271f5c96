"""An error message in a system box, for when the game's own window cannot open."""

import pygame


def alert(title: str, text: str) -> None:
    pygame.display.message_box(title, text, message_type="error")
