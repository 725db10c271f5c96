import sys
from functools import lru_cache

import pytest

from game.ui.art.drawings import rendered
from game.ui.core.paint.panels import panel
from game.ui.core.paint.svg import render_svg
from game.ui.core.text.lettering import render


def remembering(draw):
    remembered = lru_cache(maxsize=6000)(draw)

    def copy(*arguments):
        return remembered(*arguments).copy()

    copy.cache_clear = remembered.cache_clear  # for tests that change the fonts
    return copy


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """No power cut is staged at a window."""
    monkeypatch.setattr("os.fsync", lambda handle: None)


@pytest.fixture(autouse=True, scope="session")
def plain_pictures_are_remembered():
    """Tests draw the same drawings, texts and panels again and again.

    These functions depend on their arguments alone, and all of those are the key. The game's own caches
    stay as they are, so a wrong key of theirs still shows.
    """
    modules = [module for name, module in sys.modules.items() if name.startswith("game.ui.")]
    with pytest.MonkeyPatch.context() as patch:
        for draw in (render_svg, rendered, render, panel):
            stand_in = remembering(draw)
            for module in modules:
                if getattr(module, draw.__name__, None) is draw:
                    patch.setattr(module, draw.__name__, stand_in)
        yield
