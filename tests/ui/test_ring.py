"""A ring of any length is laid out in a window of any shape."""

from itertools import combinations
from types import SimpleNamespace

from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.api import load_board
from game.text.translator import Translator
from game.ui.core.boxes import Box
from game.ui.core.canvas import DESIGN, staged
from game.ui.scenes.royal.layout import THROW, RoyalLayout
from game.ui.scenes.royal.wide.terrace import EASEL, UPPER_ROW
from tests.records import record_of
from tests.ui.driver import Driver

PLAIN, CASINO = load_board("classic").track[:2]
ROUNDING = 0.01

# Whether each field is a casino.
rings = st.integers(8, 80).flatmap(lambda length: st.lists(st.booleans(), min_size=length, max_size=length))
# A window is the design's size in one direction, and at least that in the other.
stretches = st.floats(1, 1.25) | st.floats(1, 4)
shapes = stretches.flatmap(lambda by: st.sampled_from([(by, 1), (1, by)]))


def overlap(one, other):
    return min(one.clip(other).size) > ROUNDING


def holds(outer, inner):
    return outer.inflate(2 * ROUNDING, 2 * ROUNDING).contains(inner)


@settings(max_examples=150)
@given(rings, shapes, st.integers(2, 6))
@example([True] * 80, (1, 1), 6)
@example([True] * 40 + [False] * 40, (1, 1), 6)
@example([False] * 8, (4, 1), 2)
def test_fields_keep_apart_and_go_round_the_stage(casinos, shape, players):
    window = Box(0, 0, DESIGN[0] * shape[0], DESIGN[1] * shape[1])
    board = SimpleNamespace(track=[CASINO if casino else PLAIN for casino in casinos])
    layout = RoyalLayout(window, board, Translator(), players, "")
    tiles = layout.tiles
    assert len(tiles) == len(casinos)
    assert all(holds(window, tile) and min(tile.size) >= 16 for tile in tiles)
    assert not any(overlap(*two) for two in combinations([*tiles, layout.stage], 2))
    assert holds(tiles[0].unionall(tiles), layout.stage)

    on_stage = [*layout.cards, *(staged(window, box) for box in (THROW, UPPER_ROW, EASEL))]
    assert len(layout.cards) == players
    assert all(holds(layout.stage, box) for box in on_stage)
    assert not any(overlap(*two) for two in combinations(on_stage, 2))

    assert layout.stops == sorted(set(layout.stops))
    assert layout.stops[-1] < layout.circuit
    for field in range(len(tiles)):
        assert not any(box.collidepoint(layout.stop(field)) for box in (*tiles, layout.stage))


@settings(max_examples=25)
@given(rings, shapes, st.lists(st.integers(0, 79), min_size=3, max_size=6), st.booleans())
@example([False] * 8, (1, 1), [0] * 6, True)
@example([True] * 80, (1, 1), [79, 79, 0, 0, 1, 1], False)
def test_tokens_cover_no_field_and_none_hides_another(casinos, shape, places, together):
    fields = [
        {"casino": f"Casino {index}", "colour": "red"} if casino or index in (1, 2, 3) else "joker"
        for index, casino in enumerate(casinos)
    ]
    hands = {
        f"P{seat}": {"field": (places[0] if together else place) % len(fields)}
        for seat, place in enumerate(places)
    }
    board = {"extends": "classic", "track": [{"area": "dice", "fields": fields}]}
    record = record_of(board=board, players=list(hands), setup={"players": hands})
    frame = Driver(record, (round(160 * shape[0]), round(90 * shape[1]))).frame
    tiles = [frame.find(("field", index)).box for index in range(len(fields))]
    tokens = [frame.find(("token", seat)).box for seat in range(len(hands))]
    assert not any(overlap(token, tile) for token in tokens for tile in tiles)
    assert not any(one.collidepoint(other.center) for one, other in combinations(tokens, 2))


def test_a_name_and_its_call_end_before_the_pointer_of_the_card_on_the_right():
    record = record_of(board="duel", players=["Ada", "Grandma"], setup={"turn": "Grandma"})
    frame = Driver(record, DESIGN, language="de").frame
    pointer = frame.find(("player", 1)).box.x - 21
    name, call = (
        [one for one in frame.texts_drawn if one.text == text] for text in ("Grandma", "du bist dran")
    )
    assert max(name, key=lambda one: one.size).box.right < pointer and call[0].box.right < pointer
