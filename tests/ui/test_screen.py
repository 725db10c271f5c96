"""Painting only what has changed gives the picture that painting everything would."""

import pygame
from hypothesis import given
from hypothesis import strategies as st

from game.ui.core.paint.dirty_rects import Stroke, changes
from game.ui.core.paint.panels import block, shade
from game.ui.core.paint.renderer import Screen
from tests.ui.driver import plainly

SIZE = (900, 600)
WHOLE = (0, 0, *SIZE)


def patch(area, colour, solid=False):
    if solid:
        return Stroke(area, block, (colour, area), area)
    return Stroke(area, shade, ((*colour, 130), area))


GROUND = patch(WHOLE, (9, 40, 30), solid=True)
areas = st.tuples(st.integers(-50, 850), st.integers(-50, 550), *[st.sampled_from((1, 30, 200, 800))] * 2)
patches = st.builds(patch, areas, st.tuples(*[st.sampled_from((0, 90, 255))] * 3), st.booleans())


@st.composite
def frames(draw):
    """Several frames from the same few strokes, so that they stay, repeat and change places."""
    strokes = st.sampled_from(draw(st.lists(patches, min_size=1, max_size=8)))
    return [
        [GROUND, *frame] for frame in draw(st.lists(st.lists(strokes, max_size=8), min_size=2, max_size=4))
    ]


def shows(screen, strokes):
    return pygame.image.tobytes(screen.surface, "RGB") == plainly(strokes, SIZE)


@given(frames())
def test_any_frames_come_out_right(frames):
    screen = Screen(pygame.Surface(SIZE))
    for strokes in frames:
        screen.show(strokes)
        assert shows(screen, strokes)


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
    covered = Stroke((200, 200, 50, 50), painted.append, ())
    Screen(pygame.Surface(SIZE)).show([GROUND, covered, dialog])
    assert not painted
    assert changes([GROUND, dialog], [GROUND, covered, dialog]) == []
