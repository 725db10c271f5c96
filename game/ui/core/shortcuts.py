"""The keys that press a control by its name. None of them answers a question."""

import pygame

SHORTCUTS = {
    pygame.K_F1: "rules",
    pygame.K_w: "why",
    pygame.K_b: "bet card",
    pygame.K_h: "hint",
    pygame.K_BACKSPACE: "take back",
}
