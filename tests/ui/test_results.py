"""The results' pages are legible and answer the pointer, for games short, long and crowded."""

from functools import cache

import pygame
import pytest

from game.analysis import story
from game.analysis.standings import standings
from game.api import Match, Record, Seat, Word, load_board
from game.rules.anchor.board import AnchorSetup
from game.text.translator import Translator
from game.ui.core.intents import Intent
from game.ui.kit.charts import spread, thinned, ticks
from game.ui.scenes.results.results import ResultsScene
from tests.playing import random_game
from tests.records import record_of
from tests.ui.driver import FRAME, Driver
from tests.ui.legibility import audit
from tests.ui.scenes import staged
from tests.ui.test_frames import state_of

TABS = ("story", "luck", "fairness")


def long_names():
    match = random_game(load_board("classic"), 6, 3)
    seats = tuple(Seat("W" * 15 + letter) for letter in "ABCDEF")
    return Match(Record(match.record.board, seats, 3, moves=match.record.moves))


def stopped(players, rounds, cash):
    seats = tuple(Seat(f"P{seat + 1}") for seat in range(players))
    setup = AnchorSetup(cash=dict.fromkeys(range(players), cash))
    match = Match(Record(load_board("anchor_and_sun"), seats, 1, setup=setup))
    while match.state.turns <= rounds:
        for _ in range(players - 1):
            match.play(match.state.read(f"stake hearts {cash // 20_000 * 10 + 10}"))
        match.play(Word.THROW)
        match.throw()
    match.play(Word.STOP)
    return match


GAMES = {
    "royal": cache(lambda: random_game(load_board("classic"), 4, 1)),
    "long names": long_names,
    "twelve": lambda: stopped(12, 6, 1000),
    "nothing thrown": lambda: stopped(2, 0, 1000),
    "forty rich players": lambda: stopped(40, 12, 900_000_000),
    "5000 rounds": lambda: stopped(2, 5000, 19_000),
}


def results(match, replay=None, **settings):
    driver = Driver(size=(1280, 720), **settings)
    driver.app.stack.push(ResultsScene(driver.app, match, driver.app.home, replay))
    driver.wait(0)
    driver.wait(FRAME)
    return driver


@pytest.mark.parametrize("game", GAMES)
def test_every_page_is_legible_and_every_tip_can_be_worded(game):
    driver = results(GAMES[game](), replay=lambda: None)
    assert audit(driver) == []
    driver.click("story")
    for tab in TABS:
        driver.click(("tab", tab))
        assert audit(driver) == [], tab
    for tally in story.tallies(driver.scene.match)[1:]:
        driver.click(("tally", tally.kind))
        assert audit(driver) == [], tally.kind


def test_a_page_is_worked_out_only_when_it_is_opened_and_the_replay_only_offered_if_there_is_one():
    watched = []
    driver = results(GAMES["royal"](), lambda: watched.append(True))
    driver.click("story")
    assert list(driver.scene.sheets) == ["story"]
    driver.click("done")
    driver.click("replay")
    assert watched
    assert "replay" not in results(GAMES["royal"]()).usable


def test_the_story_tells_what_everybody_held_after_a_turn():
    driver = results(GAMES["royal"]())
    driver.click("story")
    assert len(driver.frame.find(("money", 0)).tip().text.splitlines()) == 4
    driver.click(("line", 2))
    driver.click(("curve", "casinos"))
    tip = driver.frame.find(("casinos", 0)).tip()
    assert (tip.title, tip.text.splitlines()[0]) == ("At the start", "C: 0 casinos")


def test_of_twelve_lines_four_end_in_a_face_and_any_player_can_be_one_of_them():
    driver = results(stopped(12, 6, 1000))
    driver.click("story")
    for seat in range(12):
        driver.click(("player", seat))
        faces = [one for one in range(12) if ("line", one) in driver.usable]
        assert len(faces) == 4 and seat in faces


@pytest.mark.parametrize("language", ["en", "de", "nl"])
def test_the_porter_explains_luck_and_fairness_at_a_press(language):
    driver = results(GAMES["royal"](), language=language)
    driver.click("story")
    for tab in ("luck", "fairness"):
        driver.click(("tab", tab))
        driver.click("about")
        assert driver.shows("Explanation") and audit(driver) == []
        driver.click("close")


def test_a_pads_shoulders_turn_the_pages():
    driver = results(stopped(2, 1, 1000))
    driver.click("story")
    driver.app.input.act(Intent.PREVIOUS_TAB, driver.frame)
    driver.app.draw()
    assert driver.says("Was it fair?")


def test_a_round_that_was_not_thrown_does_not_count():
    match = stopped(3, 2, 1000)
    assert results(match).says("after 2 rounds")
    assert len(story.course(match).curves["money"]) == 3


def test_equal_players_share_a_place():
    setup = AnchorSetup(cash=dict(enumerate([1030, 980, 1020, 980, 1010, 970])))
    match = Match(Record(load_board("anchor_and_sun"), tuple(map(Seat, "ABCDEF")), 1, setup=setup))
    ranked = standings(match, Translator())
    assert [(one.seat, one.place) for one in ranked] == [(0, 1), (2, 2), (4, 3), (1, 4), (3, 4), (5, 6)]


def test_twelve_players_are_all_in_view_and_more_can_be_scrolled_to():
    driver = results(stopped(12, 2, 1000), language="de", larger_text=True)
    assert all(driver.says(f"P{seat + 1}") for seat in range(12))
    assert audit(driver) == []
    driver = results(stopped(16, 0, 1000))
    assert not driver.says("P16")
    driver.point(("standing", 0))
    driver.wheel(-2)
    assert driver.says("P16")


def test_a_winner_needs_no_set():
    match = Match(
        record_of(
            board="duel", players=["Ada", "Ben"], setup={"players": {"Ada": {"cash": 0}}}, moves=["stop"]
        )
    )
    driver = results(match)
    assert driver.says("Ben wins!")
    assert driver.says("Ahead at the end")
    assert "2nd, 0 casinos" in driver.frame.find(("standing", 0)).tip().text


@pytest.mark.parametrize("reduced", [False, True])
def test_the_fireworks_end_and_reduced_motion_has_none(reduced):
    scene = results(stopped(2, 0, 1000), reduced_motion=reduced).scene
    assert scene.update(5) != reduced
    assert not scene.update(0.1)


def test_an_enter_too_many_does_not_leave_the_poster():
    driver = results(stopped(2, 0, 1000))
    for _ in range(2):
        driver.press(pygame.K_RETURN, after=1.2)
    assert driver.shows("ResultsScene")
    for _ in range(30):
        driver.wait(0.1)
    for _ in range(2):
        driver.press(pygame.K_RETURN, after=0.6)
    assert driver.shows("PrizesScene")
    for _ in range(15):
        driver.wait(0.1)
    driver.press(pygame.K_RETURN)
    assert driver.shows("Menu")


def test_escape_leads_from_a_page_to_the_poster():
    driver = results(stopped(2, 0, 1000))
    driver.click("story")
    driver.press(pygame.K_ESCAPE)
    assert driver.says("P1 and P2 win!")


def test_thinning_keeps_the_ends_and_the_peaks():
    values = [5] * 5000
    values[1234], values[4321] = 9, 0
    kept = thinned(values, 120)
    assert {0, 1234, 4321, 4999} <= set(kept)
    assert len(kept) <= 242


def test_things_in_a_row_make_room_for_each_other_and_stay_inside():
    assert spread([0, 0, 100], [10, 20, 10], 0, 100) == [5, 20, 95]
    assert spread([100, 100], [10, 10], 0, 100) == [85, 95]


def test_axes_end_on_round_values():
    assert list(ticks(0, 4)) == [0, 1]
    assert list(ticks(1300, 4)) == [0, 500, 1000, 1500]
    assert list(ticks(1010, 3, 870)) == [850, 900, 950, 1000, 1050]


@pytest.mark.parametrize("name", ["results", "results-story", "results-luck", "review", "stop-won"])
def test_drawing_in_another_language_writes_no_state(name):
    driver = staged(name)
    before = state_of(driver.scene)
    driver.app.words = Translator("nl")
    driver.app.draw()
    assert state_of(driver.scene) == before
