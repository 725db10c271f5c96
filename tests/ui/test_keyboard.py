"""Everything can be done with keys alone."""

import pygame
import pytest

from game.api import Word
from tests.records import record_of
from tests.ui.driver import Driver, key_event

TINY = (320, 180)


def record(**keys):
    data = {"board": "classic", "players": ["A", "B", "C"], "seed": 1, "setup": {}, **keys}
    return record_of(**data)


def focused(driver):
    return driver.app.input.focus.focused


def tab_to(driver, key):
    for _ in range(len(driver.usable) + 1):
        if focused(driver) == key:
            return
        driver.press(pygame.K_TAB, after=0)
    raise AssertionError(f"Tab does not reach {key!r}")


def choose(driver, key):
    tab_to(driver, key)
    driver.press(pygame.K_RETURN)


def answer(driver):
    """The main button if there is one; else the first answer that Tab comes to."""
    if ("square", "sun") in driver.usable:
        choose(driver, ("square", "clubs"))
    if not any(control.main and control.usable for control in driver.frame.controls):
        choose(driver, next(key for key in driver.usable if key in driver.question.choices))
    elif focused(driver):
        choose(driver, next(control.key for control in driver.frame.controls if control.main))
    else:
        driver.press(pygame.K_RETURN)


@pytest.mark.parametrize(
    ("game", "house_rule"),
    [("casino_royal", ("house.set_size", "left")), ("anchor_and_sun", ("house.rising_stake", "right"))],
)
def test_a_whole_game_by_keys_alone(game, house_rule, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 3)
    driver = Driver(size=TINY)
    choose(driver, ("play", game))
    choose(driver, ("name", 0))
    driver.type("Ada")
    driver.press(pygame.K_RETURN)
    for key in ("house", house_rule, "done"):
        choose(driver, key)
    choose(driver, "start")
    while driver.settle():
        answer(driver)
    assert driver.finished
    assert driver.table.match.record.names[0] == "Ada"
    choose(driver, "home")
    assert driver.shows("Menu")


def test_arrows_reach_every_field_of_a_free_move():
    driver = Driver(record(setup={"players": {"A": {"field": 33}}}, moves=["roll", "dice 1 2"]), size=TINY)
    focus, seen, waiting = driver.app.input.focus, set(), [Word.PASS]
    while waiting:
        start = waiting.pop()
        for arrow in (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN):
            focus.focused = start
            driver.press(arrow, after=0)
            if focused(driver) not in seen:
                seen.add(focused(driver))
                waiting.append(focused(driver))
    assert seen >= set(driver.question.choices)


def test_the_focus_can_be_seen():
    driver = Driver(record())
    before = pygame.image.tobytes(driver.frame.surface, "RGB")
    driver.press(pygame.K_TAB)
    assert focused(driver) is Word.ROLL
    assert pygame.image.tobytes(driver.frame.surface, "RGB") != before


def test_shortcuts_open_the_bet_card_and_the_hint_and_take_back():
    driver = Driver(record(moves=["roll", "dice 1 2", "buy"]))
    for key, scene in ((pygame.K_b, "BetCard"), (pygame.K_h, "Hint")):
        driver.press(key)
        assert driver.shows(scene)
        driver.press(pygame.K_ESCAPE)
    driver.press(pygame.K_BACKSPACE)
    assert len(driver.moves) == 2


def test_typing_triggers_no_shortcut():
    start = {"players": {"A": {"field": 33}, "B": {"casinos": ["Reno"]}}}
    driver = Driver(record(setup=start, moves=["roll", "dice 1 2", "go 3"]))
    dialog = driver.scene
    choose(driver, "amount")
    for key in (pygame.K_b, pygame.K_h, pygame.K_w, pygame.K_BACKSPACE, pygame.K_SPACE, pygame.K_F1):
        driver.press(key)
    assert driver.scene is dialog
    assert len(driver.moves) == 3


@pytest.mark.parametrize("letter", "яζ")
def test_a_shortcut_goes_by_the_keys_place_where_the_layout_has_no_such_letter(letter):
    driver = Driver(
        record_of(board="classic", players=["Ada", "Ben", "Cleo"], setup={}, moves=["roll", "dice 1 2"])
    )
    driver.click(Word.BUY)
    driver.settle()
    press = {"key": ord(letter), "scancode": pygame.KSCAN_Z, "mod": pygame.KMOD_CTRL, "unicode": ""}
    driver.send(pygame.Event(pygame.KEYDOWN, press))
    assert Word.BUY not in driver.moves


def test_a_key_that_was_let_go_during_a_slow_frame_counts_once():
    tapped, slowed = Driver(), Driver()
    tapped.press(pygame.K_TAB)
    slowed.send(key_event(pygame.KEYDOWN, pygame.K_TAB))
    slowed.send(*[key_event(pygame.KEYDOWN, pygame.K_TAB)] * 3, key_event(pygame.KEYUP, pygame.K_TAB))
    assert slowed.app.focus.focused == tapped.app.focus.focused is not None
