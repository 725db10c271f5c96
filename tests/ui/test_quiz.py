"""A quiz, rent, a die and a jump, played by mouse, and what the tips and the rulebook say of them."""

from game.api import Choose, Word
from game.views.royal.ring import field_description
from game.views.rulebook.royal import topics
from tests.records import record_of
from tests.ui.driver import Driver
from tests.ui.royal import load_throws
from tests.ui.scenes import SCENES

AT_THE_QUIZ = "roll", "dice 1 1"


def at_table(*moves, **changes):
    driver = Driver(record_of(**SCENES["family"] | {"moves": list(moves)} | changes))
    driver.settle()
    return driver


def order_of(driver):
    return [key.number for key in driver.usable if isinstance(key, Choose)]


def test_answers_are_shuffled_alike_after_reloading_and_the_pad_begins_at_the_first():
    drivers = [at_table(*AT_THE_QUIZ, seed=seed) for seed in (1, 1, 2)]
    first, again, other = map(order_of, drivers)
    assert first == again != other and sorted(first) == [1, 2, 3, 4]
    assert drivers[0].frame.first == Choose(first[0])


def test_a_quiz_tells_what_an_answer_brings_only_once_it_is_given():
    driver = at_table(*AT_THE_QUIZ)
    assert driver.says("first meet?") and not driver.says("200,000") and not driver.says("flat tyre")
    driver.click(Choose(1))
    driver.wait(1)
    assert driver.says("Right, Ada!") and driver.says("+200,000") and driver.says("flat tyre")
    driver.click("go on")
    driver.settle()
    assert driver.table.shown.cash[0] == 1_700_000


def test_an_answer_that_brings_nothing_is_wrong_where_another_pays():
    driver = at_table(*AT_THE_QUIZ)
    driver.click(Choose(3))
    driver.wait(1)
    assert driver.says("Sorry, Ada!") and not driver.says("On the bridge")


def test_a_computer_is_seen_to_answer(monkeypatch):
    load_throws(monkeypatch, "dice 1 1")
    players = [{"name": "Ada", "bot": "steady"}, "Ben", "Cleo", "Daan"]
    driver, seen = Driver(record_of(**SCENES["family"] | {"players": players}), computer_speed="fast"), []
    driver.settle(lambda: seen.append(type(driver.scene).__name__))
    assert seen.index("AnswerGiven") < seen.index("QuizVerdict")


def test_rent_is_shown_and_paid_without_a_click(monkeypatch):
    load_throws(monkeypatch, "dice 1 2")
    driver, seen = Driver(record_of(**SCENES["family"]), speed="fast"), []
    driver.settle()
    driver.click(Word.ROLL)
    driver.settle(lambda: seen.append(driver.says("Rent is due")))
    assert any(seen) and driver.table.shown.cash[:2] == [1_400_000, 1_600_000]


def test_tips_and_the_rulebook_tell_rent_and_nested_effects_but_no_secret():
    table = at_table().table
    words = table.words
    tip = field_description(words, table.shown, 3)
    book = " ".join(rule.text for topic in topics(table.shown.board, words) for rule in topic.paragraphs)
    assert "100,000" in tip and "rent" in tip and "bet" not in tip
    assert "you pay rent" in book and "must bet against" not in book
    assert "If you have a casino: Throw again. Otherwise: The bank pays you 50,000" in book
    assert "Answer a question." in book and "bridge" not in book and "10%" not in book


def test_a_die_shows_its_outcome_and_a_jump_tells_no_story(monkeypatch):
    load_throws(monkeypatch, "dice 2 2", "die 2")
    driver, seen = Driver(record_of(**SCENES["family"]), speed="fast"), []
    driver.settle()
    driver.click(Word.ROLL)
    driver.settle(lambda: seen.append((type(driver.scene).__name__, driver.says("You miss the boat"))))
    after = seen[seen.index(("OutcomeThrow", True)) :]
    assert "Hop" in dict(after) and "Story" not in dict(after)
    assert driver.table.shown.fields[0] == 0
