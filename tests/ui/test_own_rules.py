"""Cards, choices, rivals, gambles and a round of Anker en Zon, played by mouse."""

from game.api import Choose, Rival, Word
from tests.records import record_of
from tests.ui.driver import Driver
from tests.ui.royal import load_throws
from tests.ui.scenes import SCENES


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
