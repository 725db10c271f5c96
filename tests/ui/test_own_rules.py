"""Cards, choices, rivals, gambles and a round of Anker en Zon, played by mouse."""

import pytest

from game.api import Choose, Rival, Word
from game.text.sentences import answer_label
from tests.records import record_of
from tests.ui.driver import Driver
from tests.ui.royal import load_throws
from tests.ui.scenes import SCENES, resolved


def record_at(scene, **changes):
    data = {key: value for key, value in resolved(scene).items() if key not in ("then", "more")}
    return record_of(**data | changes)


def at_table(*moves, **settings):
    driver = Driver(record_of(**SCENES["own"] | {"moves": list(moves)}), **settings)
    driver.settle()
    return driver


def test_a_card_is_turned_and_read_before_its_money_moves(monkeypatch):
    load_throws(monkeypatch, "dice 1 1")
    driver, cash_while_read = at_table(speed="fast"), set()
    driver.click(Word.ROLL)
    driver.settle(
        lambda: (
            driver.says("It is your birthday")
            and driver.shows("EventCardDraw")
            and cash_while_read.add(driver.table.shown.cash[0])
        )
    )
    assert cash_while_read == {1_500_000}
    assert driver.table.shown.cash[0] == 1_650_000


def test_an_option_is_picked_from_cards_and_a_rival_by_their_face():
    driver = at_table("roll", "dice 2 2")
    assert all(driver.says(text) for text in ("Pay the fine", "Go to jail", "Blame a friend", "Run for it"))
    driver.click(Choose(3))
    driver.settle()
    assert [key for key in driver.usable if isinstance(key, Rival)] == [Rival(1), Rival(2), Rival(3)]
    driver.click(Rival(2))
    driver.settle()
    assert driver.table.shown.cash == [1_550_000, 1_500_000, 1_450_000, 1_500_000]


def test_a_swap_is_shown_as_it_is_played():
    driver = at_table("roll", "dice 2 2", "choose 4")
    driver.click(Rival(1))
    driver.settle()
    assert driver.table.shown.fields == [0, 4, 0, 0]


def test_a_gamble_can_be_passed():
    driver = at_table("roll", "dice 4 4")
    assert "bet" in driver.usable
    driver.click(Word.PASS)
    assert driver.settle().seat == 1


def test_a_round_of_anker_en_zon_is_played_on_the_stage(monkeypatch):
    load_throws(monkeypatch, "faces sun sun clubs")
    driver = at_table("roll", "dice 3 3")
    for square in ("sun", "clubs", "hearts"):
        driver.click(("square", square))
        driver.click("confirm")
        driver.settle()
    driver.click(Word.THROW)
    driver.settle()
    assert driver.table.shown.cash == [1_450_000, 1_600_000, 1_500_000, 1_450_000]
    assert Word.ROLL in driver.usable


def test_an_option_shows_what_it_comes_to_and_titles_stand_in_a_row():
    owning = {"players": {"Ada": {"field": 11, "casinos": ["Market", "Park"]}}}
    driver = Driver(record_at("home-town-police", setup=owning))
    driver.settle()
    assert "−300\u00a0€" in driver.texts
    driver = at_table("roll", "dice 2 2")
    titles = ("Pay the fine", "Go to jail", "Blame a friend", "Run for it")
    assert len({round(one.box.top) for one in driver.frame.texts_drawn if one.text in titles}) == 1


def test_prices_that_differ_are_on_the_ring_and_the_poster_in_the_boards_form():
    driver = Driver(record_at("home-town-buy"))
    driver.settle()
    assert {"100\u00a0€", "300\u00a0€", "200\u00a0€", "Buy"} <= set(driver.texts)


def test_one_die_is_called_a_die():
    driver = Driver(record_at("harbour-fair"))
    driver.settle()
    assert answer_label(driver.table.words, driver.question, driver.question.choices[0]) == "Throw the die"


@pytest.mark.parametrize("scene", ["harbour-fair-booth", "chuck-a-luck"])
def test_the_tip_of_a_square_hides_no_square_and_no_button(scene):
    driver = Driver(record_at(scene))
    driver.settle()
    squares = [key for key in driver.usable if key[0] == "square"]
    assert len(squares) == 6
    for key in squares:
        driver.point(key)
        driver.wait()
        tip = driver.frame.texts_drawn[-1]
        assert "216 throws" in tip.text
        assert not any(one.usable and one.box.colliderect(tip.box) for one in driver.frame.controls)


def test_squares_that_pay_alike_lie_on_the_same_ground():
    driver = Driver(record_at("chuck-a-luck"))
    driver.settle()
    spots = [driver.pixel(key, 0.15) for key in driver.usable if key[0] == "square"]
    assert len({tuple(driver.frame.surface.get_at(spot)) for spot in spots}) == 1
