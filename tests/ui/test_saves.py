"""Continuing, listing, deleting, recovering and taking back, with the mouse."""

import time
from dataclasses import replace

import pygame
import pytest

from game.api import Match, Record, Seat, Word, load_record, record_text
from game.cli import main
from game.storage.saves.folder import backup_of, owner_file_of, saved_games, saves_folder
from game.storage.saves.writing import Save
from game.text.translator import Translator
from game.ui.app.application import App
from game.ui.scenes.menu.error_dialog import ErrorDialog
from game.ui.table.scene import TableScene
from game.views.saves import how_it_stands
from tests.saving import BOARDS, files_in, saved, under_way, whole_game
from tests.ui.driver import Driver
from tests.ui.legibility import audit
from tests.ui.royal import at_auction, record
from tests.ui.test_frames import state_of
from tests.ui.test_legibility import SIZE, WIDE


def at_list():
    driver = Driver()
    driver.click("saves")
    for _ in saved_games():
        driver.wait(0)
    return driver


def in_view(driver):
    return [index for index in range(len(saved_games())) if ("open", index) in driver.usable]


@pytest.mark.parametrize("board", BOARDS)
def test_continue_returns_to_the_very_question_and_passes_over_finished_games(board):
    game = under_way(board)
    path = saved(game)
    saved(whole_game("anchor_and_sun").record)
    driver = Driver()
    assert driver.usable[0] == "continue"
    driver.click("continue")
    assert repr(driver.settle()) == repr(Match(game).state.question)
    assert driver.table.controller.session.save.path == path


def test_a_branch_that_was_left_does_not_wait_until_it_is_opened_again():
    driver = Driver(under_way("anchor_and_sun"))
    driver.settle()
    left = driver.table.controller.session.save.path
    for key in ("menu", "go back", ("turn", 0), "confirm", "menu", "count now", "confirm"):
        driver.click(key)
        driver.settle()
    assert driver.finished
    driver.app.home()
    driver.wait(0)
    assert "continue" not in driver.usable
    driver = at_list()
    driver.click(("open", saved_games().index(left)))
    driver.app.home()
    driver.wait(0)
    driver.click("continue")
    assert driver.table.controller.session.save.path == left


def test_continue_in_mid_auction():
    first = Driver(at_auction())
    first.click("bid")
    question, moves = first.settle(), first.moves
    first.app.stack.clear()
    driver = Driver()
    driver.click("continue")
    assert (driver.settle(), driver.moves) == (question, moves)
    assert "bid" in driver.usable
    assert len(saved_games()) == 1


def test_take_back_reaches_the_save_and_ends_with_a_throw():
    driver = Driver(at_auction())
    before, question = driver.moves, driver.settle()
    driver.click("bid")
    driver.settle()
    driver.click("take back")
    assert (driver.settle(), driver.moves) == (question, before)
    assert [load_record(path).moves for path in saved_games()] == [before]
    driver = Driver(record())
    driver.click(Word.ROLL)
    driver.settle()
    assert "take back" not in driver.usable


def test_the_list_shows_players_board_date_and_standing():
    game = record({}, {"cash": 9_000_000})
    path = saved(game)
    driver = at_list()
    year = time.localtime(path.stat().st_mtime).tm_year
    for part in ("Ada, Ben, Cleo and Dirk", driver.app.words.own(game.board.name), str(year), "Ben leads"):
        assert driver.says(part)


def test_deleting_asks_first_and_spares_a_game_in_use():
    save = Save(under_way("anchor_and_sun"))
    driver = at_list()
    driver.click(("delete", 0))
    driver.click("confirm")
    assert driver.says("open in another window")
    save.close()
    driver.click(("delete", 0))
    driver.click("cancel")
    assert saved_games() == [save.path]
    driver.click(("delete", 0))
    driver.click("confirm")
    assert saved_games() == []
    driver.click("back")
    assert "continue" not in driver.usable


@pytest.mark.parametrize("damage", [(b"moves:", b"\0\0\0"), (b"seed: 1", b"seed: 7")])
def test_a_damaged_save_is_offered_for_recovery_and_kept(home, damage):
    game = under_way("anchor_and_sun")
    path = saved(game)
    path.write_bytes(path.read_bytes().replace(*damage))
    before, driver = files_in(home), at_list()
    assert driver.says("This save is damaged")
    driver.click(("open", 0))
    assert driver.moves == game.moves
    assert len(saved_games()) == 2
    assert before.items() <= files_in(home).items()


def test_a_damaged_save_can_be_removed_and_put_back(home):
    path = saved(under_way("anchor_and_sun"))
    path.write_bytes(b"\0")
    before, driver = (
        {file: file.read_bytes() for file in (path, backup_of(path), owner_file_of(path))},
        at_list(),
    )
    driver.click(("delete", 0))
    assert saved_games() == []
    assert sorted(files_in(home / "removed").values()) == sorted(before.values())
    driver.click("put back")
    assert before.items() <= files_in(home).items()
    assert ("open", 0) in driver.usable


def test_a_name_is_kept_beside_the_record_and_goes_with_it(home):
    path = saved(under_way("anchor_and_sun"))
    before = path.read_bytes()
    at_list().fill(("name", 0), "Zoë's {party}: #1")
    driver = at_list()
    assert driver.says("Zoë's {party}: #1")
    assert path.read_bytes() == before
    driver.click(("delete", 0))
    driver.click("confirm")
    assert files_in(home / "names") == {}


def test_a_player_who_owes_more_than_they_have_does_not_lead():
    match = Match(at_auction())
    said = how_it_stands(Translator().at(match.record), match)
    assert said == "Ben owes DM\u00a02,500,000 and has DM\u00a00"


def test_a_newer_format_says_so():
    path = saved(under_way("anchor_and_sun"))
    for file in (path, backup_of(path)):
        file.write_bytes(file.read_bytes().replace(b"format: 1", b"format: 2\nnovelty: yes", 1))
    driver = at_list()
    assert driver.says("A newer version")
    assert {("open", 0), ("delete", 0)}.isdisjoint(driver.usable)


def test_a_folder_that_cannot_be_written_warns_while_play_goes_on(home):
    home.write_text("in the way")
    driver = Driver(at_auction())
    assert driver.says("cannot be saved")
    driver.click("bid")
    driver.wait(10)
    driver.resize()
    assert driver.says("Not being saved")
    home.unlink()
    driver.click(Word.PASS)
    driver.resize()
    assert not driver.says("Not being saved")
    assert load_record(saved_games()[0]).moves == driver.moves


def play(monkeypatch, path, act):
    """`play PATH` through the real loop. `act` is called before each frame, with the app and its number."""
    step, frames = App.step, iter(range(100))

    def acting(app, seconds, events=()):
        act(app, next(frames))
        return step(app, seconds, events)

    monkeypatch.setattr(App, "step", acting)
    monkeypatch.setattr(App, "use_spare_time", lambda app: None)
    monkeypatch.setattr(pygame.display, "quit", lambda: None)  # other tests share the display
    return main(["play", str(path)])


def make_next_move(app):
    table = app.stack.scenes[0]
    table.answer(whole_game("anchor_and_sun").record.moves[len(table.match.record.moves)])


@pytest.mark.parametrize("is_save", [False, True], ids=["elsewhere", "in saves"])
def test_play_writes_only_into_saves(tmp_path, monkeypatch, is_save):
    game, given = under_way("anchor_and_sun"), tmp_path / "given"
    given.mkdir()
    (given / "game.yaml").write_text(record_text(game), encoding="utf-8")
    source, before = saved(game) if is_save else given / "game.yaml", files_in(given)
    assert play(monkeypatch, source, lambda app, _: (make_next_move(app), app.quit())) == 0
    (path,) = saved_games()
    assert (path == source) == is_save
    assert len(load_record(path).moves) > len(game.moves)
    assert files_in(given) == before


def test_an_unexpected_error_logs_keeps_the_save_and_says_where(home, monkeypatch):
    game, shown = under_way("anchor_and_sun"), []

    def fail(table, frame):
        raise ZeroDivisionError("in drawing")

    def act(app, number):
        if number == 0:
            make_next_move(app)
            monkeypatch.setattr(TableScene, "draw", fail)
        elif isinstance(app.stack.top, ErrorDialog):
            app.draw()
            shown.extend(texts_drawn.text for texts_drawn in app.frame.texts_drawn)
            app.quit()

    path = saved(game)
    assert play(monkeypatch, path, act) == 0
    assert "ZeroDivisionError: in drawing" in (home / "log.txt").read_text()
    assert str(home / "log.txt") in "".join(shown)
    assert str(saves_folder()) in "".join(shown)
    assert len(load_record(path).moves) > len(game.moves)


def test_the_apology_can_be_read_and_leads_home():
    driver, folder = Driver(), "C:\\Users\\Maximiliane Groß\\AppData\\Roaming\\casino-royal\\"
    text = driver.app.words("crash.text", saves=f"{folder}saves", log=f"{folder}log.txt")
    driver.app.start_afresh(ErrorDialog(driver.app, text))
    assert audit(driver, SIZE) == []
    driver.click("home")
    assert driver.shows("Menu")


@pytest.mark.parametrize(
    ("board", "names"),
    [("classic", WIDE), ("anchor_and_sun", [f"{WIDE[0][:14]}{seat}" for seat in range(40)])],
    ids=["six long names", "forty players"],
)
def test_the_list_the_question_and_the_replay_can_be_read(board, names):
    game = Record(whole_game(board).record.board, tuple(map(Seat, names)), 1)
    damaged = saved(replace(game, seed=2))
    damaged.write_bytes(b"")
    path = saved(game)
    driver = at_list()
    row = saved_games().index(path)
    faults = audit(driver, SIZE)
    driver.click(("delete", row))
    faults += audit(driver)
    driver.click("cancel")
    driver.click(("replay", row))
    assert faults + audit(driver) == []


def test_drawing_the_list_writes_no_state_and_a_save_is_read_once_it_is_near_the_view():
    for seed in range(15):
        saved(replace(under_way("anchor_and_sun"), seed=seed, moves=[]))
    driver = at_list()
    assert in_view(driver) == [0, 1, 2]
    driver.click("older")
    assert in_view(driver) == [3, 4, 5]
    driver.scene.scroll.first = 4
    before = state_of(driver.scene)
    driver.app.resize(pygame.Surface((900, 700)))
    driver.app.draw()
    assert state_of(driver.scene) == before
    for _ in range(3):
        driver.wait(0)
    assert in_view(driver) == [12, 13, 14]
