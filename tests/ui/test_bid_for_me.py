"""A person names a limit in an auction, and is not asked again."""

import pygame
import pytest

from game.api import Bid, MakeBid, Word, load_record
from tests.ui.driver import Driver
from tests.ui.royal import ARRIVAL, at_auction, record

ADA, CLEO, DIRK = 0, 2, 3  # Ben sells; Cleo is asked first


def set_limit(driver, limit):
    driver.click("limit")
    driver.fill("amount", str(limit))
    driver.click("bid for me")
    return driver.settle()


def bid(driver, amount):
    driver.click("limit")
    driver.fill("amount", str(amount))
    driver.click("bid")
    return driver.settle()


def drop_out(driver):
    driver.click(Word.PASS)
    return driver.settle()


def buyer_of_reno(driver):
    state = driver.table.shown
    return state.owner(next(casino for casino in state.board.casinos if casino.name == "Reno"))


@pytest.mark.parametrize("speed", ["instant", "fast"])
def test_it_bids_no_more_than_it_takes(speed):
    driver = Driver(at_auction(), speed=speed)
    played = len(driver.moves)
    assert set_limit(driver, 600_000).seat == DIRK
    assert bid(driver, 300_000).seat == ADA
    assert drop_out(driver).seat == DIRK
    drop_out(driver)
    assert driver.moves[played:] == [Bid(150_000), Bid(300_000), Word.PASS, Bid(350_000), Word.PASS]
    assert buyer_of_reno(driver) == CLEO
    assert driver.table.shown.cash[CLEO] == 1_150_000
    assert load_record(driver.table.controller.session.save.path).moves == driver.moves


@pytest.mark.parametrize(("rival", "answer"), [(550_000, Bid(600_000)), (600_000, Word.PASS)])
def test_it_goes_up_to_the_limit_and_drops_out_beyond_it(rival, answer):
    driver = Driver(at_auction())
    set_limit(driver, 600_000)
    bid(driver, rival)
    played = len(driver.moves)
    drop_out(driver)
    assert driver.moves[played:] == [Word.PASS, answer]


def test_of_two_limits_the_higher_wins_just_above_the_lower():
    driver = Driver(at_auction())
    set_limit(driver, 500_000)
    set_limit(driver, 900_000)
    assert not isinstance(drop_out(driver), MakeBid)
    assert buyer_of_reno(driver) == DIRK
    assert 1_500_000 - driver.table.shown.cash[DIRK] in (500_000, 550_000)


def test_a_limit_holds_for_one_casino_only():
    owner = {"cash": 0, "casinos": ["Reno", "Macau"]}
    driver = Driver(record({}, owner, moves=[*ARRIVAL, "bet 5:1 6 500000", "die 6", "auction Reno"]))
    set_limit(driver, 600_000)
    drop_out(driver)
    question = drop_out(driver)
    assert (question.bidding.lot.name, question.seat, question.bidding.leader) == ("Macau", CLEO, None)


def test_taking_the_bid_back_takes_the_limit_back():
    driver = Driver(at_auction())
    before = driver.moves
    set_limit(driver, 600_000)
    driver.click("take back")
    assert driver.settle().seat == CLEO
    assert driver.moves == before


def test_a_limit_beyond_ones_cash_is_refused_and_escape_leads_back_to_the_bid():
    driver = Driver(at_auction())
    before = driver.moves
    set_limit(driver, 1_550_000)
    assert driver.moves == before
    assert driver.says(driver.frame.find("bid for me").tip().text)
    driver.press(pygame.K_ESCAPE)
    driver.click("bid")
    assert isinstance(driver.moves[len(before)], Bid)
    assert driver.moves[len(before)].amount <= 1_500_000


def test_a_limit_that_was_thought_better_of_is_not_bid_by_enter():
    driver = Driver(at_auction())
    played = len(driver.moves)
    driver.click("limit")
    driver.click("most")
    driver.press(pygame.K_ESCAPE)
    driver.press(pygame.K_RETURN)
    assert driver.moves[played:] == [Bid(150_000)]


def test_a_limit_is_hidden_once_it_is_set():
    driver, seen = Driver(at_auction(), speed="fast"), set()
    driver.click("limit")
    driver.fill("amount", "650000")
    driver.click("bid for me")
    driver.settle(lambda: seen.update(driver.texts))
    seen.update(driver.texts, *(control.tip()[:2] for control in driver.frame.controls if control.tip))
    driver.press(pygame.K_r)
    driver.click("log")
    assert any("150,000" in text for text in driver.texts)
    assert not any("650" in text for text in (*seen, *driver.texts))
