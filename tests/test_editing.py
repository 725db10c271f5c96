"""Editing a board changes its file as little as can be, and never loses anything."""

import random
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.api import Refused, load_board
from game.editing.declarations import all_values, choices_of, effect_at
from game.editing.defaults import first_value, with_effect
from game.editing.document import BoardDocument
from game.editing.money import start_with
from game.editing.part import BoardPart
from game.editing.track import EditedTrack
from game.formats.boards import board_data, shipped_boards
from game.rules.declaring import Money, Text
from game.rules.royal.effects import EFFECTS
from game.rules.royal.pieces import Effect
from game.text.translator import Translator

AS_TYPED = """\
# My board
extends: classic
x-fine: &fine {amount: 50k}
Name:   'Mine'     # for now
rules:
    Starting Cash: 1.500.000
    min_players: 2

# What the fields do
field_types:
    tax: {does: [ {pay: *fine} ]}
    toll:
        does: {pay: *fine}   # the same

# The end
currency: €
"""
NAMES = ["No", "007", "東京", "Fish, Chips", "a: b", "#1", "'s", "{x}", "null", "Jail", "- x"]


def opened(folder, text=None, name=None):
    path = folder / "board.yaml"
    shutil.copy(shipped_boards()[name], path) if name else path.write_bytes(text.encode())
    return BoardPart(BoardDocument(path))


def text_of(board):
    return board.document.path.read_bytes().decode()


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("steps", "value", "old", "new"),
    [
        (("rules", "min_players"), 3, "min_players: 2", "min_players: 3"),
        (("rules", "rounds"), 9, "min_players: 2\n", "min_players: 2\n    rounds: 9\n"),
        (("currency",), "$", "currency: €", "currency: $"),
        (("field_types", "toll", "label"), "Toll", "# the same\n", "# the same\n        label: Toll\n"),
    ],
)
def test_only_what_is_changed_changes(tmp_path, steps, value, old, new, newline):
    board = opened(tmp_path, AS_TYPED.replace("\n", newline))
    BoardPart(board.document, steps).set(value)
    assert text_of(board) == AS_TYPED.replace(old, new).replace("\n", newline)


def test_a_value_that_an_alias_shares_is_changed_in_one_place(tmp_path):
    board = opened(tmp_path, AS_TYPED)
    board["field_types"]["toll"]["does"][0]["pay"]["amount"].set(100_000)
    types = board.document.board.field_types
    assert (types["toll"].does[0].amount, types["tax"].does[0].amount) == (100_000, 50_000)
    assert "# The end" in text_of(board) and "Starting Cash: 1.500.000" in text_of(board)


def test_an_inherited_entry_is_written_alone(tmp_path):
    board = opened(tmp_path, "extends: classic\n")
    board["field_types"]["joker"]["does"][0]["buy_joker"]["price"].set(50_000)
    assert (
        "challenge" not in text_of(board)
        and board.document.board.field_types["joker"].does[0].price == 50_000
    )


def test_a_moved_field_takes_its_comment_along(tmp_path):
    board = opened(tmp_path, name="home_town")
    before = sorted(text_of(board).splitlines())
    EditedTrack(board).move(5, 12)
    assert board.document.board.track[12].what.name == "Windmill"
    assert sorted(text_of(board).splitlines()) == before


def test_renaming_follows_through_to_what_sends_a_token_there(tmp_path):
    track = EditedTrack(board := opened(tmp_path, name="home_town"))
    track.rename([field.name for field in track.fields].index("Station"), "Halt")
    assert board.document.problems == [] and "{move: {to: Halt}}" in text_of(board)


@pytest.mark.parametrize(("cash", "chip", "price"), [(1500, 50, 100), (1000, 25, 75), (7, 1, 1)])
def test_all_money_is_scaled_at_once(tmp_path, cash, chip, price):
    start_with(board := opened(tmp_path, "extends: classic\n"), cash)
    scaled = board.document.board
    assert (scaled.rules.starting_cash, scaled.rules.chip, scaled.rules.casino_price) == (cash, chip, price)
    assert scaled.field_types["joker"].does[0].price == price


def test_every_effect_begins_as_one_that_can_be_played(tmp_path):
    board = opened(tmp_path, "extends: classic\n")
    for kind in EFFECTS.values():
        for variant in kind.one_of or [""]:
            part = board["field_types"]["tax"]["does"][0]
            board.document.change(with_effect(part, kind, variant, Translator(), is_new=False))
            assert isinstance(board.document.board.field_types["tax"].does[0], kind)


def test_an_edit_from_outside_is_never_overwritten(tmp_path):
    board = opened(tmp_path, AS_TYPED)
    board["name"].set("First")
    board.document.path.write_text(outside := "extends: classic\nname: Theirs\n", newline="")
    board["name"].set("Second")
    assert board.document.was_overtaken
    board.document.reload()
    assert board["name"].value == "Theirs"
    board.document.undo()
    assert text_of(board) == outside


def test_a_file_that_does_not_parse_is_left_alone(tmp_path):
    board = opened(tmp_path, broken := 'extends: classic\nname: "Mine\n')
    board["currency"].set("€")
    assert text_of(board) == broken and board.document.problems[0].place.line == 2


@pytest.mark.parametrize("text", ["2024-02-30", "2024-01-01 25:00:00", "0x_", "0b_", "._", "1e999", "="])
def test_a_text_that_looks_like_a_date_or_a_number_stays(tmp_path, text):
    board = opened(tmp_path, before := f"extends: classic\nname: Old\nabout: {text}\n")
    board["name"].set("New")
    assert text_of(board) == before.replace("Old", "New") + f"id: {board['id'].value}\n"


def test_a_new_deck_has_a_line_for_each_card(tmp_path):
    board = opened(tmp_path, "extends: classic\n")
    for text in ("One", "Two"):
        board["decks"]["news"].append({"text": text})
    assert "  news:\n    - {text: One}\n    - {text: Two}\n" in text_of(board)


def random_edit(board, rng):
    track, words = EditedTrack(board), Translator()
    here, there = (rng.randrange(max(1, len(track.fields))) for _ in range(2))
    option, name = rng.choice(list(all_values(board))), rng.choice(NAMES)
    edits = [
        lambda: start_with(board, rng.choice([1500, 999, 10**9])),
        board.document.undo,
        board.document.redo,
    ]
    if track.fields:
        edits += [
            lambda: track.move(here, there),
            lambda: track.add_after(here, name),
            lambda: track.remove(here),
            lambda: track.copy(here),
            lambda: track.rename(here, name),
            lambda: track.make_special(here) if track.fields[here].is_casino else track.set_apart(here, name),
            lambda: track.fields[here].is_casino or track.make_casino(here, name),
            lambda: track.move_border(here, there),
        ]
    if rng.random() < 0.6:
        rng.choice(edits)()
    elif option.kind is Effect and effect_at(option.part)[0]:
        kind = rng.choice(list(EFFECTS.values()))
        board.document.change(
            with_effect(option.part, kind, (*kind.one_of, "")[0], words, rng.random() < 0.5)
        )
    elif option.kind == Text:
        option.part.set(name)
    elif option.kind == Money or choices_of(option.kind):
        option.part.set(first_value(option, words))


def as_texts(value):
    if isinstance(value, dict):
        return {key: as_texts(one) for key, one in value.items()}
    return [*map(as_texts, value)] if isinstance(value, list) else value if value is None else str(value)


@settings(max_examples=12)
@given(
    st.sampled_from(["lunch_break", "harbour_fair", "classic", "anchor_and_sun", None]), st.integers(0, 2**32)
)
def test_any_edits_leave_a_file_that_says_what_was_meant_and_can_all_be_undone(tmp_path, name, seed):
    board, rng = opened(tmp_path, AS_TYPED, name), random.Random(seed)
    document, original, change = board.document, text_of(board), board.document.change

    def checked(data, is_removal=False):
        change(data, is_removal)
        inherited = document.data.get("field_types", {})  # a type that is inherited cannot be taken away
        meant = as_texts(data) | (
            {"field_types": inherited | as_texts(data["field_types"])} if inherited else {}
        )
        assert document.data == meant

    document.change = checked
    for _ in range(8):
        random_edit(board, rng)
        try:
            assert board_data(load_board(document.path)) == board_data(document.board)
        except Refused as refused:
            assert refused.problems == document.problems
    while document.undoable:
        document.undo()
    assert text_of(board) == original
