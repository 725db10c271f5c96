"""Trading at the table, and how the other friendly rules are shown."""

import random

import pygame
import pytest

from game.api import Trade
from game.bots import bot
from game.bots.royal import trading
from game.play.driver import Ask, MakeMove, TurnDriver
from game.play.offers import QUIET_ROUNDS, MakeOffer
from game.play.session import Session
from tests.records import record_of
from tests.ui.driver import PAUSE, Driver, left_button
from tests.ui.pad import RB, RT, A, Pad, X
from tests.ui.test_replay import rested, watching

RENO, SAN_REMO = ("casino", 3), ("casino", 25)
WITH_A_COMPUTER = "Ada", {"name": "Ben", "bot": "steady"}, "Cleo"
HANDS = {"Ada": {"casinos": ["Bahamas", "Macau"]}, "Ben": {"casinos": ["Reno", "San Remo"]}}
RULES = {"trading": True, "allowance": 200_000, "cash_challenge": 200_000}
LATER = 2  # seconds


def friendly(players=("Ada", "Ben", "Cleo"), hands=HANDS, moves=(), rules=RULES, **setup):
    board = {"extends": "classic", "rules": rules}
    setup["players"] = hands
    return record_of(format=1, board=board, players=players, seed=1, setup=setup, moves=moves)


def seated(record):
    driver = Driver(record)
    driver.settle()
    return driver


def click(driver, *keys):
    for key in keys:
        driver.click(key, after=LATER)


def wait_for(driver, key):
    while key not in driver.usable:
        driver.wait(0.01)


def test_a_counter_offer_is_struck_and_both_can_undo_it():
    driver = seated(friendly())
    click(driver, "trade", SAN_REMO, "more")
    assert driver.says("Set for Ada")
    click(driver, "offer", "more", "offer", "accept")
    driver.settle()
    assert driver.moves == [Trade(0, 1, (), (25,), 100_000)]
    assert "announce" in map(str, driver.usable)
    click(driver, "take back")
    assert driver.says("both agree")
    driver.press(pygame.K_ESCAPE)
    assert driver.moves
    click(driver, "take back", "confirm")
    assert driver.moves == []


def test_a_double_click_on_offer_does_not_accept():
    driver = seated(friendly())
    click(driver, "trade", RENO, "offer")
    driver.click("accept", after=0.3)
    assert driver.moves == []
    click(driver, "cancel")
    assert driver.asks


def test_somebody_else_may_offer_and_the_other_side_may_pay():
    driver = seated(friendly())
    click(driver, "trade", ("side", 0), ("player", 2), RENO, "payer", "more", "offer", "accept")
    assert driver.moves == [Trade(2, 1, (), (3,), 50_000)]


@pytest.mark.parametrize(("goal", "is_laid"), [(("player", 1), True), ("cancel", False)])
def test_a_poster_stays_where_it_is_dragged(goal, is_laid):
    driver = seated(friendly())
    click(driver, "trade")
    start, end = driver.pixel(RENO), driver.pixel(goal)
    driver.send(left_button(pygame.MOUSEBUTTONDOWN, start), after=PAUSE)
    driver.point_at(end)
    driver.send(left_button(pygame.MOUSEBUTTONUP, end))
    assert ("offer" in driver.usable) == is_laid


def test_a_pad_strikes_a_bargain():
    driver = seated(friendly())
    pad = Pad(driver)
    try:
        pad.press(X, RB, RB)
        pad.choose(SAN_REMO)
        pad.pull(RT)
        pad.press(X, A, after=LATER)
    finally:
        pad.unplug()
    assert driver.moves == [Trade(0, 1, (), (25,), 50_000)]


def test_the_runner_cannot_trade():
    hands = {"Ben": {"casinos": ["Reno", "Sun City", "Deauville"]}}
    driver = seated(friendly(hands=hands, lap="Ben"))
    assert "trade" not in driver.usable
    assert "Ben is on the lap" in driver.frame.find("trade").tip().text


def test_a_computer_says_why_not_and_what_it_would_take(monkeypatch):
    counter = Trade(0, 1, (13,), (25,), 300_000)
    monkeypatch.setattr(trading, "reply", lambda *_: trading.Reply(False, "gives_a_set", counter))
    driver = seated(friendly(WITH_A_COMPUTER))
    click(driver, "trade", SAN_REMO, "offer")
    wait_for(driver, "accept")
    assert driver.says("That gives you a set! I would take this.")
    click(driver, "accept")
    driver.settle()
    assert driver.moves == [counter]
    click(driver, "take back")
    assert driver.moves == []


@pytest.mark.parametrize(("answer", "is_struck"), [("accept", True), ("cancel", False)])
def test_a_computers_offer_takes_one_click(monkeypatch, answer, is_struck):
    offer = Trade(1, 0, (25,), (13,), 50_000)
    monkeypatch.setattr(trading, "propose", lambda *_: offer)
    monkeypatch.setattr("game.play.offers._FIRST_AFTER", 0)
    driver = Driver(friendly(WITH_A_COMPUTER, turn="Ben"))
    wait_for(driver, "accept")
    click(driver, answer)
    assert (offer in driver.moves) == is_struck
    assert not driver.shows("Bargaining")


def test_computers_offer_seldom_and_never_the_same_twice(monkeypatch):
    wishes, rng = iter([1, 1, 2]), random.Random(1)
    monkeypatch.setattr("game.play.driver.secrets.randbits", lambda _: 1)
    monkeypatch.setattr(trading, "propose", lambda *_: Trade(1, 0, (next(wishes),)))
    record = friendly(WITH_A_COMPUTER, rules={"trading": True})
    turns, offers = TurnDriver(Session(record, is_trial=True)), []
    while turns.match.state.question and len(offers) < 2:
        match turns.next_step():
            case MakeOffer(trade):
                offers.append((turns.match.state.rounds, trade.give))
            case MakeMove(move):
                turns.play(move)
            case Ask():
                turns.play(bot("steady", "casino_royal")(turns.match.state, rng))
    (first, one), (second, other) = offers
    assert first >= 1
    assert second - first >= QUIET_ROUNDS
    assert one != other


def test_an_allowance_is_told_without_a_click():
    driver = seated(friendly(hands={"Ada": {"cash": 0}}))
    assert driver.says("Ada gets an allowance of")


def test_a_challenge_for_cash_says_what_is_risked():
    hands = {"Ada": {"field": 1}, "Ben": {"casinos": ["Reno"]}}
    driver = seated(friendly(hands=hands, moves=["roll", "dice 1 2"]))
    assert driver.says("lose, and you pay")
    click(driver, driver.question.choices[0])
    driver.settle()
    offer = next(key for key in driver.usable if isinstance(key, tuple) and key[0] == "offer")
    assert "Otherwise Ada pays Ben" in driver.frame.find(offer).tip().text


def test_a_saved_bargain_is_replayed():
    driver = watching(friendly(moves=["trade 1 2 give 13 take 25+3 pay 50000", "roll"]))
    driver.click("later")
    assert rested(driver)
    assert {casino.field for casino in driver.table.shown.casinos[1]} == {13}
    assert not driver.frame.find("trade")
