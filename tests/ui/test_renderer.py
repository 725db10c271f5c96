"""Painting only what has changed gives the picture that painting everything would."""

import pygame
from hypothesis import given
from hypothesis import strategies as st

from game.ui.core.paint.panels import block, shade
from game.ui.core.paint.renderer import DrawCommand, Renderer, changes
from tests.ui.driver import plainly

SIZE = (900, 600)
WHOLE = (0, 0, *SIZE)


def patch(area, colour, solid=False):
    if solid:
        return DrawCommand(area, block, (colour, area), area)
    return DrawCommand(area, shade, ((*colour, 130), area))


GROUND = patch(WHOLE, (9, 40, 30), solid=True)
areas = st.tuples(st.integers(-50, 850), st.integers(-50, 550), *[st.sampled_from((1, 30, 200, 800))] * 2)
patches = st.builds(patch, areas, st.tuples(*[st.sampled_from((0, 90, 255))] * 3), st.booleans())


@st.composite
def frames(draw):
    """Several frames from the same few strokes, so that they stay, repeat and change places."""
    commands = st.sampled_from(draw(st.lists(patches, min_size=1, max_size=8)))
    return [
        [GROUND, *frame] for frame in draw(st.lists(st.lists(commands, max_size=8), min_size=2, max_size=4))
    ]


def shows(renderer, commands):
    return pygame.image.tobytes(renderer.surface, "RGB") == plainly(commands, SIZE)


@given(frames())
def test_any_frames_come_out_right(frames):
    renderer = Renderer(pygame.Surface(SIZE))
    for commands in frames:
        renderer.show(commands)
        assert shows(renderer, commands)


def test_only_what_has_moved_or_changed_places_is_painted():
    token, moved = (patch((x, 20, 30, 30), (255, 0, 0)) for x in (20, 700))
    others = [patch((x, 400, 30, 30), (0, 0, 255)) for x in range(0, 800, 100)]
    assert changes([GROUND, token, *others], [GROUND, token, *others]) == []
    assert sorted(map(tuple, changes([GROUND, token, *others], [GROUND, moved, *others]))) == [
        token.area,
        moved.area,
    ]
    assert changes([GROUND, token, *others], [GROUND, *others, token]) == [token.area]


def test_nothing_is_painted_under_a_solid_stroke():
    painted, dialog = [], patch((100, 100, 500, 400), (0, 90, 0), solid=True)
    covered = DrawCommand((200, 200, 50, 50), painted.append, ())
    Renderer(pygame.Surface(SIZE)).show([GROUND, covered, dialog])
    assert not painted
    assert changes([GROUND, dialog], [GROUND, covered, dialog]) == []
