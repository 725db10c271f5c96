"""The prizes after a game, and tonight's standings across games."""

from dataclasses import replace

import pygame
import pytest

from game import clock
from game.api import Match, Seat, Word
from game.play.duration import rematch
from game.play.match import guests_of
from game.storage.sitting import SittingStore
from tests.records import record_of
from tests.ui.driver import Driver
from tests.ui.legibility import audit
from tests.ui.test_results import results, stopped


def anchor(players=("Ada", "Ben", "Cleo"), seed=1, faces="sun sun hearts"):
    """The first banks. With these faces the second wins, and the third loses."""
    moves = ["stake sun 100", "stake anchor 80", "throw", f"faces {faces}"]
    return record_of(
        board="anchor_and_sun", players=list(players), seed=seed, setup={"banker": players[0]}, moves=moves
    )


def to_prizes(driver):
    driver.click("prizes")
    while not driver.scene.review.timeline:
        driver.wait(0.1)
    return driver


def finish(record):
    """Count a game in a new window, and go on to its prizes."""
    driver = Driver(record, size=(1280, 720))
    driver.settle()
    if not driver.finished:
        driver.table.answer(Word.STOP)
        driver.settle()
    return to_prizes(driver)


def points(driver):
    return {one.name: [score and score.points for score in one.scores] for one in driver.scene.tonight.totals}


def test_points_follow_people_through_seats_games_and_windows():
    assert points(finish(anchor())) == {"Ben": [2], "Ada": [1], "Cleo": [0]}
    setup = {"turn": "Cleo", "players": {"Cleo": {"field": 22, "casinos": ["Bahamas"]}, "Daan": {"cash": 0}}}
    royal = record_of(
        board="classic", players=["Cleo", "Daan", "Ben"], setup=setup, moves=["roll", "dice 1 2", "pass"]
    )
    driver = finish(royal)
    assert points(driver) == {"Ben": [2, 1], "Cleo": [0, 2], "Ada": [1, None], "Daan": [None, 0]}
    assert driver.says("Tonight")
    assert audit(driver) == []


def test_a_game_counts_once_and_an_old_result_not_at_all():
    finish(anchor())
    assert points(finish(anchor(faces="anchor anchor hearts"))) == {"Cleo": [2], "Ada": [1], "Ben": [0]}
    old = anchor(seed=2)
    assert finish(replace(old, moves=[*old.moves, Word.STOP])).says("This game")
    assert len(SittingStore().read().games) == 1


@pytest.mark.parametrize(("hours", "games"), [(0.2, 1), (9, 0)])
def test_a_sitting_outlasts_a_break_but_not_a_night(monkeypatch, hours, games):
    SittingStore().enter("game", [])
    later = clock.now() + hours * 3600
    monkeypatch.setattr(clock, "now", lambda: later)
    assert len(SittingStore().read().games) == games


def test_a_damaged_sitting_begins_afresh_and_so_does_one_by_hand():
    store = SittingStore()
    store.enter("game", [])
    for path in (store.path, store.backup):
        path.write_text("{")
    driver = finish(anchor())
    assert points(driver)["Ben"] == [2]
    driver.click("afresh")
    assert audit(driver) == []
    driver.click("confirm")
    assert driver.says("This game")
    assert not store.read().games


def test_play_again_keeps_the_table():
    driver = finish(anchor())
    before = driver.scene.match.record
    driver.click("again")
    after = driver.table.match.record
    assert (after.seats, after.board, after.moves) == (before.seats, before.board, [])


def test_faces_stay_when_somebody_has_left():
    assert guests_of(rematch(anchor(), frozenset({0}))) == [1, 2]


@pytest.mark.parametrize("game", [(2, 0, 1000), (12, 6, 1000), (13, 2, 900_000_000)])
def test_everybody_has_a_legible_prize_on_some_page(game):
    match = stopped(*game)
    seats = tuple(Seat("W" * 14 + one.name[1:]) for one in match.record.seats)
    match = Match(replace(match.record, seats=seats))
    driver, seen = to_prizes(results(match, language="de", larger_text=True)), []
    while len(seen) < len(match.record.seats):
        if seen:
            driver.click("page")
        assert audit(driver) == []
        seen += [one.key[1] for one in driver.frame.controls if one.key[0] == "prize"]
    assert sorted(seen) == list(range(len(match.record.seats)))
    driver.point(("prize", seen[-1]))
    driver.wait(1)
    assert driver.says(
        next(one.fact for one in driver.scene.views(driver.scene.words) if one.seat == seen[-1])
    )
    driver.press(pygame.K_ESCAPE)
    assert driver.shows("ResultsScene")
