"""The generated board schema agrees with the loader."""

import json
from dataclasses import MISSING

import pytest
import yaml
from jsonschema import Draft7Validator

from game.api import Refused, load_board
from game.formats.boards import board_data, shipped_boards
from game.formats.games import FORMATS
from game.formats.options import keys_of
from game.formats.pictures import built_in_icons
from game.formats.schema import board_schema
from game.rules.royal.effects import EFFECTS
from game.rules.royal.picks import TRAITS
from game.rules.royal.pieces import Joker
from game.storage.library import remix

SCHEMA = board_schema()
KEYS, PARTS, VALIDATOR = SCHEMA["properties"], SCHEMA["definitions"], Draft7Validator(SCHEMA)


class EditorsLoader(yaml.SafeLoader):
    """Editors read YAML 1.2, where a bare 2:1 is a text."""


EditorsLoader.add_constructor(
    "tag:yaml.org,2002:int", lambda loader, at: at.value if ":" in at.value else loader.construct_yaml_int(at)
)


def verdicts(text, folder):
    (folder / "mine.yaml").write_text(text, "utf-8")
    valid = VALIDATOR.is_valid(yaml.load(text, EditorsLoader))
    try:
        return valid, bool(load_board(folder / "mine.yaml"))
    except Refused:
        return valid, False


@pytest.mark.parametrize("name", shipped_boards())
def test_a_shipped_board_is_valid_as_written_and_resolved(name):
    VALIDATOR.validate(yaml.load(shipped_boards()[name].read_bytes(), EditorsLoader))
    VALIDATOR.validate(board_data(load_board(name)))


def test_the_words_are_the_loaders():
    Draft7Validator.check_schema(SCHEMA)
    common = {"format", "id", "extends", "game", "name", "currency", "about", "look"}
    common |= {"dedication", "from", "people"}
    assert set(KEYS) == common.union(*(layout.keys for layout in FORMATS.values()))
    assert set(KEYS["game"]["enum"]) == set(FORMATS)
    assert set(KEYS["jokers"]["properties"]) == set(Joker)
    assert PARTS["built_in_icon"]["enum"] == built_in_icons()
    for part, board in (("royal_rules", "classic"), ("anchor_rules", "anchor_and_sun")):
        assert set(PARTS[part]["properties"]) == set(keys_of(load_board(board).rules))
    for game, traits in TRAITS.items():
        pick = KEYS["bets"]["properties"][game]["additionalProperties"]["anyOf"][1]
        assert set(pick["anyOf"][0]["enum"]) == set(traits)


def test_the_effects_and_their_options_are_the_loaders():
    *plain, with_options = PARTS["effect"]["anyOf"]
    described = {one["const"]: {} for one in plain} | with_options["properties"]
    assert set(described) == set(EFFECTS)
    for name, effect in EFFECTS.items():
        options = keys_of(effect)
        assert set(described[name].get("properties", ())) == set(options)
        assert described[name].get("required", []) == [k for k in options if options[k].default is MISSING]


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("rules: {starting_cash: 1.5M, maximum_stake: none, jokers_for: bettor}", True),
        ("bets: {cards: {1:1: [red, J-A, 7], 2:1: run of 4}}", True),
        ("field_types: {tax: {does: {collect: {amount: 50k, per: joker, from: each_player}}}}", True),
        ("field_types: {tax: {does: [{pay: {amount: 0, to: each_player}}, {move: {by: -2}}]}}", True),
        ("nmae: Mine", False),
        ("rules: {max_players: 7}", False),
        ("rules: {chip: lots}", False),
        ("rules: {jokers_for: owner}", False),
        ("colours: {red: reddish}", False),
        ("bets: {dice: {3:2: [even]}}", False),
        ("bets: {dice: {1:1: [red], 2:1: [any 2]}}", False),
        ("jokers: {poker: 1}", False),
        ("field_types: {tax: {icon: unicorn}}", False),
        ("field_types: {tax: {does: [teleport]}}", False),
        ("field_types: {tax: {does: [{pay: {to: bank}}]}}", False),
        ("field_types: {tax: {does: [{collect: {amount: 0, from: attic}}]}}", False),
        ("squares: {sun: {net: lots}}", False),
        ("game: anchor_and_sun\ntrack: []", False),
    ],
)
def test_schema_and_loader_agree(text, right, tmp_path):
    assert verdicts(f"extends: classic\n{text}", tmp_path) == (right, right)


@pytest.mark.parametrize(
    "text", ["name: Mine", "game: casino_royal", "extends: anchor_and_sun\nsquares: {sun: {net: [1]}}"]
)
def test_an_incomplete_board_fails_in_both(text, tmp_path):
    assert verdicts(text, tmp_path) == (False, False)


def test_a_remix_points_at_the_schema_beside_it():
    copy = remix(shipped_boards()["classic"], "Mine", "")
    name = copy.read_text("utf-8").splitlines()[0].partition("$schema=")[2]
    assert json.loads((copy.parent / name).read_bytes()) == SCHEMA


def test_every_rule_and_option_is_described():
    effects = PARTS["effect"]["anyOf"][-1]["properties"].values()
    for part in (PARTS["royal_rules"], PARTS["anchor_rules"], *effects):
        assert all(one["description"].endswith(".") for one in (part, *part["properties"].values()))
