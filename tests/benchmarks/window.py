"""The window at 1920×1080 with software drawing. docs/developing/benchmarks.md has the method."""

import os

from tests.benchmarks import frames, starting, staying
from tests.benchmarks.meters import afresh
from tests.benchmarks.scenarios import SCENARIOS


def measure():
    # No window shows unless a video driver is named, so it runs anywhere and no stray click disturbs it.
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
    for index, scenario in enumerate(SCENARIOS):
        for figure in afresh(frames.measure, index):
            yield figure._replace(name=f"{scenario.game}: {figure.name}")
    yield from afresh(staying.waiting)
    yield from starting.measure()
    yield from afresh(staying.memory)
