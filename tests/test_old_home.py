"""What worked in release 1.0.0 (commit dddd39f) still does: a player's folder, and the Python examples.

The fixtures are that release's own, and are never written again.
"""

import json
import re
import shutil
from pathlib import Path

import pytest

from game import api
from game.api import Match, PlaceBet, PlaceStakes, Seat, load_record
from game.formats.pictures.addresses import address_of
from game.formats.pictures.photos import lossless
from game.formats.pictures.svg import svg_as_png
from game.storage.library import library
from game.storage.saves.folder import saved_games
from game.storage.saves.recovery import open_save
from game.storage.saves.writing import Save
from game.storage.settings import Settings, load_settings
from tests.saving import files_in, position

FIXTURES = Path(__file__).parent / "fixtures" / "format-1"
# For each save: where that release stood, and what it threw when these decisions followed.
EXPECTED = json.loads((FIXTURES / "home.json").read_bytes())
SAVES = {expected["game"]: name for name, expected in EXPECTED.items()}
EXAMPLES = re.findall(r"```python\n(.*?)```", (FIXTURES / "python.md").read_text("utf-8"), re.DOTALL)
SEATS = (Seat("Zoë", token=2), Seat("Ben", token=0), Seat("Cleo", "steady", 1))


@pytest.fixture(autouse=True)
def as_written(home):
    shutil.copytree(FIXTURES / "home", home)
    return files_in(home)


def as_json(record):
    return json.loads(json.dumps(position(record)))


def test_both_saves_are_listed():
    assert {path.name for path in saved_games()} == {*EXPECTED}


@pytest.mark.parametrize(("game", "asks"), [("casino_royal", PlaceBet), ("anchor_and_sun", PlaceStakes)])
def test_a_save_resumes_in_place_and_goes_on_with_the_same_throws(home, as_written, game, asks):
    path, expected = home / "saves" / SAVES[game], EXPECTED[SAVES[game]]
    opened = open_save(path)
    assert opened.problem is None
    match = Match(opened.record)
    assert match.record.seats == SEATS
    assert isinstance(match.state.question, asks)
    assert match.state.question.seat == expected["asked"]
    assert as_json(match.record).items() >= expected["position"].items()

    save = Save(match.record, path)
    assert save.path == path
    assert files_in(home) == as_written

    decisions, throws = iter(expected["decisions"]), []
    while len(throws) < len(expected["throws"]):
        if match.state.question.by_chance:
            throws.append(str(match.due()))
            match.throw()
        else:
            match.play(match.state.read(next(decisions)))
        save.keep(match.record)
    save.close()
    assert throws == expected["throws"]
    assert path.read_bytes().startswith(as_written[path])
    assert as_json(load_record(path)).items() >= expected["then"].items()


def test_the_board_has_both_icons_in_the_library_and_in_its_save(home, as_written):
    (own,) = [file for file in library("casino_royal") if file.own]
    assert own.refused is None
    kite = address_of(lossless(svg_as_png(as_written[home / "boards" / "kite.svg"], 1024)))
    for board in (own.board, load_record(home / "saves" / SAVES["casino_royal"]).board):
        assert board.name == {"": "Seaside"}
        assert [board.field_types[name].icon for name in ("espresso", "tip_jar")] == ["ship", kite]
    assert files_in(home) == as_written


def test_every_setting_is_kept(home, as_written):
    assert load_settings() == Settings(
        speed="fast",
        reduced_motion=True,
        volume=35,
        muted=True,
        full_screen=True,
        width=1600,
        height=900,
        language="nl",
        larger_text=True,
        seats={"casino_royal": SEATS, "anchor_and_sun": (Seat("Zoë"), Seat("", "sharp"))},
    )
    assert files_in(home) == as_written


@pytest.mark.parametrize("example", EXAMPLES, ids=["rules", "bot", "record"])
def test_the_examples_of_that_release_run_unchanged(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(example, {"__name__": "__main__"})


def test_every_name_on_its_page_is_still_public():
    tables = (FIXTURES / "python.md").read_text("utf-8").partition("## Names")[2]
    first_cells = " ".join(re.findall(r"^\|(.*?)\|", tables, re.MULTILINE))
    names = {*re.findall(r"`(\w+)`", first_cells), *re.findall(r"`([A-Z]\w+)`", tables)} - {"None"}
    assert {"load_board", "Discard", "BankerThrows"} <= names <= {*api.__all__}
