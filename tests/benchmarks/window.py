"""The window at 1920×1080 with software drawing. docs/benchmarks.md has the method."""

import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from tests.benchmarks import frames, starting, staying
from tests.benchmarks.scenarios import SCENARIOS


def _afresh(part, *arguments):
    """In a process of its own, so that no part finds the caches that another has filled."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(part, *arguments).result()


def measure():
    # No window shows unless a video driver is named, so it runs anywhere and no stray click disturbs it.
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
    for index, scenario in enumerate(SCENARIOS):
        for figure in _afresh(frames.measure, index):
            yield figure._replace(name=f"{scenario.game}: {figure.name}")
    yield from _afresh(staying.waiting)
    yield from starting.measure()
    yield from _afresh(staying.memory)
