from functools import lru_cache
from io import BytesIO

import pygame
import pytest


@pytest.fixture(autouse=True, scope="session")
def drawings_are_remembered():
    """SDL spends a third of these tests on the same few drawings. The game's own caches stay as they are."""
    load = pygame.image.load_sized_svg
    remembered = lru_cache(maxsize=2000)(lambda markup, size: load(BytesIO(markup), size))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pygame.image, "load_sized_svg", lambda file, size: remembered(file.read(), size).copy())
        yield
