"""Input does what the player meant, and never answers a question that they have not seen."""

import pygame
import pytest

from game.api import Bet, Bid, Word
from game.rules.royal.throws import Card, Die, Game, Wheel
from tests.ui.driver import FRAME, Driver, key_event, left_button
from tests.ui.royal import at_auction, at_bet, load_throws, record

SPEEDS = ("normal", "instant")


def answers(driver, since):
    return [move for move in driver.moves[since:] if isinstance(move, Word | Bet | Bid)]


def pass_time(driver, seconds):
    for _ in range(round(seconds / 0.05)):
        driver.wait(0.05)


@pytest.mark.parametrize("speed", SPEEDS)
@pytest.mark.parametrize("gap", [0, 0.1, 0.25, 0.45])
@pytest.mark.parametrize("button", ["bid", Word.PASS])
def test_a_double_click_does_not_answer_for_the_next_bidder(button, gap, speed):
    driver = Driver(at_auction(), speed=speed)
    played, spot, first = len(driver.moves), driver.pixel(button), driver.question.seat
    driver.click_at(spot)
    for _ in range(2):
        pass_time(driver, gap)
        driver.click_at(spot, after=0)
    assert driver.settle().seat != first
    assert len(answers(driver, played)) == 1
    driver.click(button)
    assert len(answers(driver, played)) == 2


def test_two_clicks_within_one_frame_are_one_answer():
    driver = Driver(at_auction())
    played, spot = len(driver.moves), driver.pixel("bid")
    driver.send(
        *[left_button(kind, spot) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)] * 2, after=1
    )
    assert len(answers(driver, played)) == 1


@pytest.mark.parametrize("speed", SPEEDS)
@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_SPACE])
def test_a_held_key_answers_once(key, speed):
    driver = Driver(at_auction(), speed=speed)
    played = len(driver.moves)
    for pause in (1, 0.6, *[0.03] * 30, 0.6):
        driver.send(key_event(pygame.KEYDOWN, key), after=pause)
    assert len(answers(driver, played)) == 1
    driver.send(key_event(pygame.KEYUP, key))
    driver.press(key)
    assert len(answers(driver, played)) == 2


@pytest.mark.parametrize("gap", [0.15, 0.3])
@pytest.mark.parametrize("how", ["click", "space"])
def test_skipping_an_animation_does_not_answer_what_follows(how, gap, monkeypatch):
    load_throws(monkeypatch, "dice 1 2")
    driver = Driver(record(), speed="relaxed")
    spot = driver.pixel(Word.ROLL)
    driver.click_at(spot)
    assert driver.shows("Animation")
    for _ in range(8):
        pass_time(driver, gap)
        if how == "click":
            driver.click_at(spot, after=0)
        else:
            driver.press(pygame.K_SPACE, after=0)
    assert Word.BUY in driver.usable
    assert answers(driver, 0) == [Word.ROLL]


def test_a_skip_that_comes_just_too_late_answers_nothing(monkeypatch):
    load_throws(monkeypatch, "dice 1 2")
    driver = Driver(record(), speed="fast")
    driver.click(Word.ROLL)
    driver.settle()
    driver.click(Word.BUY, after=0.1)
    assert answers(driver, 0) == [Word.ROLL]


def test_a_button_held_through_an_animation_answers_nothing_when_let_go(monkeypatch):
    load_throws(monkeypatch, "dice 1 2")
    driver = Driver(record(), speed="fast")
    spot = driver.pixel(Word.ROLL)
    driver.click_at(spot)
    driver.send(left_button(pygame.MOUSEBUTTONDOWN, spot), after=0.3)
    driver.settle()
    driver.send(left_button(pygame.MOUSEBUTTONUP, spot), after=1)
    assert answers(driver, 0) == [Word.ROLL]


def test_a_double_click_on_leave_does_not_confirm_itself(home):
    home.write_text("in the way of saving, so that leaving asks first")
    driver = Driver(record())
    driver.press(pygame.K_ESCAPE)
    spot = driver.pixel("leave")
    driver.click_at(spot)
    driver.click_at(spot, after=0.3)
    assert driver.table
    driver.click("confirm")
    assert not driver.table


@pytest.mark.parametrize("typed", ["0", "49999", "75000", "1550000", "-50000", "lots", "9" * 30, "٥", " "])
def test_an_illegal_stake_cannot_be_given(typed):
    driver = Driver(at_bet())
    played = driver.moves
    driver.fill("amount", typed)
    assert "bet" not in driver.usable
    assert driver.says(driver.frame.find("bet").tip().text)
    driver.click("bet")
    driver.press(pygame.K_RETURN)
    assert driver.moves == played
    driver.click("least")
    assert "bet" in driver.usable


def test_an_emptied_stake_cannot_be_given_and_stays_empty():
    driver = Driver(at_bet())
    driver.click("amount")
    driver.press(pygame.K_BACKSPACE)
    driver.press(pygame.K_RETURN)
    assert "bet" not in driver.usable
    assert driver.frame.find("amount").typing.text == ""


def test_an_illegal_bid_cannot_be_given():
    driver = Driver(at_auction())
    played = driver.moves
    driver.click("limit")
    driver.fill("amount", "100000")
    driver.click("bid")
    driver.click("bid for me")
    assert driver.moves == played


def by_wheel(driver):
    driver.point("slider")
    driver.wheel(2)


@pytest.mark.parametrize(
    ("choose", "stake"),
    [
        (lambda driver: (driver.click("more"), driver.click("more", after=0.1)), 150_000),
        (lambda driver: (driver.click("most"), driver.click("less")), 1_450_000),
        (lambda driver: driver.drag("slider", 0.1, 1.5), 1_500_000),
        (lambda driver: driver.drag("slider", 0.9, -0.5), 50_000),
        (lambda driver: driver.fill("amount", "350000"), 350_000),
        (lambda driver: driver.fill("amount", "1,200,000"), 1_200_000),
        (lambda driver: (driver.click("amount"), driver.type("200000")), 200_000),
        (by_wheel, 150_000),
    ],
    ids=["twice", "steps", "slider up", "slider down", "typed", "with commas", "still typing", "wheel"],
)
def test_the_stake_is_what_was_chosen(choose, stake):
    driver = Driver(at_bet())
    choose(driver)
    driver.click("bet")
    assert driver.moves[2].stake == stake


@pytest.mark.parametrize(
    ("game", "odds", "clicked", "pick"),
    [
        (Game.DICE, 2, [Die(6), Die(3)], "3+6"),
        (Game.CARDS, 2, [Card(14, "clubs")], "J-A"),
        (Game.CARDS, 3, [Card(7, "hearts")], "hearts"),
        (Game.ROULETTE, 2, [Wheel(20)], "13-24"),
        (Game.ROULETTE, 5, [Wheel(10), Wheel(0)], "10-15"),
    ],
)
def test_a_pick_is_made_on_the_numbers_themselves(game, odds, clicked, pick):
    driver = Driver(at_bet(game))
    meant = driver.table.match.state.read(f"bet {odds}:1 {pick} 50000")
    driver.click(("odds", odds))
    for throw in clicked:
        driver.click(("pick", throw))
    driver.click("bet")
    assert driver.moves[2] == meant


def test_a_bet_offers_the_players_last_choice_again():
    others = ["roll", "dice 1 1", "pass"] * 3
    moves = ["bet 5:1 4 200000", "die 1", *others, "roll", "dice 1 1"]
    position = record({}, {"casinos": ["Reno", "San Juan"]}, moves=["roll", "dice 1 2", *moves])
    driver = Driver(position)
    driver.click("bet")
    assert answers(driver, len(position.moves)) == [position.moves[2]]


def test_a_game_can_be_begun_and_played_with_the_keyboard():
    driver = Driver()
    for _ in driver.usable:
        if driver.app.focus.focused != ("play", "casino_royal"):
            driver.press(pygame.K_TAB)
    driver.press(pygame.K_RETURN)
    driver.press(pygame.K_RETURN)
    assert Word.ROLL in driver.settle().choices
    played = len(driver.moves)
    for _ in range(len(driver.usable) + 1):
        driver.press(pygame.K_TAB)
    driver.press(pygame.K_SPACE)
    assert answers(driver, played) == [Word.ROLL]


def test_resizing_in_a_bet_and_while_typing_loses_nothing():
    driver = Driver(at_bet())
    driver.click(("odds", 5))
    driver.click(("pick", Die(4)))
    driver.click("amount")
    driver.type("35")
    driver.resize((800, 600))
    driver.type("0000")
    driver.resize((900, 380))
    driver.click("bet")
    assert str(driver.moves[2]) == "bet 5:1 4 350000"


def test_resizing_keeps_the_cursor_and_the_selection():
    driver = Driver(at_bet())
    driver.click("amount")
    driver.resize((800, 600))
    driver.type("50000")
    driver.press(pygame.K_HOME)
    driver.resize((640, 360))
    driver.type("2")
    assert driver.frame.find("amount").typing.text == "250,000"


def test_resizing_or_pausing_in_an_animation_loses_nothing():
    driver = Driver(at_bet(Game.ROULETTE), speed="fast")
    driver.click("bet")
    driver.wait(FRAME)
    spin, t = driver.scene, driver.scene.t
    driver.resize((512, 384))
    driver.press(pygame.K_ESCAPE, after=0)
    assert driver.shows("Pause")
    driver.click("resume")
    assert (driver.scene, spin.t) == (spin, t)
    assert driver.settle().seat == 1
    assert driver.table.shown.cash == driver.table.match.state.cash


def test_a_tip_goes_when_the_pointer_leaves_the_window():
    driver = Driver(record())
    before = driver.picture()
    driver.point("menu")
    driver.wait()
    assert driver.picture() != before
    driver.send(pygame.Event(pygame.WINDOWLEAVE))
    driver.wait(FRAME)
    assert driver.picture() == before


def test_a_press_and_its_release_in_one_frame_draw_once(monkeypatch):
    driver, drawn = Driver(), []
    menu, pixel, draw = driver.scene, driver.pixel("settings"), driver.app.draw
    driver.wait()
    monkeypatch.setattr(driver.app, "draw", lambda: drawn.append(driver.scene) or draw())
    driver.click_at(pixel, after=0)
    assert drawn == [driver.scene] != [menu]
