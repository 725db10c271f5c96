"""Folders of small photos, and dropping them on the window."""

import pygame
from PIL import Image


def photo_folder(folder, count=0, names=()):
    """No two of its photos are alike."""
    folder.mkdir(parents=True, exist_ok=True)
    for number, name in enumerate([*names, *(f"IMG_{2041 + number}.jpg" for number in range(count))]):
        photo = Image.new("RGB", (64, 48), (60 + 7 * number, 150, 230 - 5 * number))
        photo.paste((40, 110 + 4 * number, 60), (0, 30, 64, 48))
        photo.save(folder / name)
    return folder


def drop_events(*paths):
    """As SDL sends them."""
    files = (pygame.Event(pygame.DROPFILE, file=str(path)) for path in paths)
    return pygame.Event(pygame.DROPBEGIN), *files, pygame.Event(pygame.DROPCOMPLETE)
