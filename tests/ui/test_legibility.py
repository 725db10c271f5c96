"""Every scene can be read, in the most crowded positions."""

import pygame
import pytest

from game.api import Match, PlaceBet, Word
from game.rules.royal.throws import Game
from game.ui.core.boxes import Box
from game.ui.core.frame import Control
from game.ui.core.stack import Scene
from game.ui.core.theme import Type
from tests.ui.crowds import LONG, POSITIONS, RINGS, WIDE, crowded, position
from tests.ui.driver import Driver, scene_class
from tests.ui.legibility import AT_A_DESK, audit, contrast
from tests.ui.royal import CLASSIC_QUESTIONS, load_throws, shaded

SIZE, TINY = (1280, 720), (160, 90)
SHAPES = [(1366, 768), (1920, 1080), (1024, 768), (2560, 1080), (1080, 1920)]


def test_the_audit_finds_each_kind_of_fault():
    class Mess(Scene):
        def draw(self, frame):
            frame.rule(frame.whole, (0, 0, 0))
            frame.text("far too much for its box", Box(0, 0, 60, 30), Type.LABEL)
            frame.text("one", Box(100, 100, 90, 30))
            frame.text("two", Box(104, 102, 90, 30))
            frame.text("dim", Box(300, 100, 90, 30), colour=(70, 70, 70))
            frame.text("astray", Box(1270, 100, 90, 30))
            frame.add(Control("a", Box(0, 300, 50, 50), print, main=True))
            frame.add(Control("b", Box(40, 300, 50, 42), print, main=True))
            frame.add(Control("mute", Box(200, 300, 50, 50)))

    driver = Driver(size=SIZE)
    driver.app.stack.push(Mess(driver.app))
    kinds = [fault.split()[0].strip(":") for fault in audit(driver)]
    assert kinds == [
        "clipped",
        "contrast",
        "controls",
        "disabled",
        "outside",
        "several",
        "squeezed",
        "texts",
        "too",
    ]
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((118, 118, 118), (255, 255, 255)) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("ring", RINGS)
def test_the_crowded_positions_hold_every_kind_of_question(ring):
    states = [Match(position(name, LONG, ring)).state for name in POSITIONS]
    assert {type(state.question) for state in states} == CLASSIC_QUESTIONS
    assert all(len(state.board.track) == ring and len(set(state.fields)) == 1 for state in states)
    assert max(len(held) for state in states for held in state.casinos) >= min(15, ring - 2)


def faults_of_a_question(driver):
    """As it is asked, and with its controls at their fullest."""
    faults = audit(driver, SIZE, lambda: shaded(driver))
    odds = [("odds", max(driver.question.lines))] if isinstance(driver.question, PlaceBet) else []
    before = driver.picture()
    for key in ("limit", "most", "more casinos", *odds):
        if key in driver.usable:
            driver.click(key)
            driver.send(pygame.Event(pygame.WINDOWLEAVE))
    if driver.picture() != before:
        faults += audit(driver, SIZE, lambda: shaded(driver))
    return sorted(set(faults))


@pytest.mark.parametrize("name", POSITIONS)
def test_a_question_with_the_widest_names(name):
    assert faults_of_a_question(Driver(position(name, WIDE), TINY)) == []


@pytest.mark.parametrize(("ring", "players"), [(8, 5), (18, 6), (36, 5), (80, 6)])
@pytest.mark.parametrize("name", POSITIONS)
def test_a_question_in_german_and_larger_text(name, ring, players):
    driver = Driver(position(name, LONG[:players], ring), TINY, language="de", larger_text=True)
    assert faults_of_a_question(driver) == []


@pytest.mark.parametrize("game", Game)
def test_a_throw_at_rest(game):
    driver = Driver(position(f"{game} bet", WIDE), speed="normal", reduced_motion=True)
    driver.click("most")
    driver.click("bet")
    assert driver.shows("Animation")
    assert audit(driver, SIZE) == []


def test_the_card_for_the_lap():
    driver = Driver(position("announce", WIDE), speed="normal", reduced_motion=True)
    driver.click(Word.ANNOUNCE)
    assert driver.shows("Animation")
    assert audit(driver, SIZE) == []


def test_the_results(monkeypatch):
    load_throws(monkeypatch, "dice 6 6")
    driver = Driver(crowded(WIDE, 36, "Monte Carlo", mine=None, theirs=[], lap=0))
    driver.click(Word.ROLL)
    assert driver.finished
    assert audit(driver, SIZE) == []


@pytest.mark.parametrize("clicks", [["log", "bet card"], ["log"], ["menu"], ["menu", "leave"]], ids="-".join)
def test_the_bet_card_the_log_and_the_pause_menu(clicks):
    driver = Driver(position("roll"))
    for key in clicks:
        driver.click(key)
    assert audit(driver, SIZE) == []


def test_the_menu_and_its_settings():
    driver = Driver()
    faults = audit(driver, SIZE)
    driver.press(pygame.K_ESCAPE)
    assert faults + audit(driver) == []


def test_the_set_up():
    driver = Driver()
    driver.click(("play", "casino_royal"))
    for seat, name in enumerate(WIDE):
        if seat >= 3:
            driver.click("add")
        driver.fill(("name", seat), name)
    assert audit(driver, SIZE) == []


@pytest.mark.parametrize("size", SHAPES, ids=str)
@pytest.mark.parametrize("name", ["roll", "roulette bet", "auction"])
def test_other_shapes_of_window(name, size):
    assert audit(Driver(position(name)), size) == []


@pytest.mark.parametrize("name", ["roll", "dice bet"])
def test_a_window_in_portrait_is_used_from_top_to_bottom(name):
    frame = Driver(position(name), (540, 960)).frame
    used = frame.controls[0].box.unionall([control.box for control in frame.controls])
    assert used.h > 0.95 * frame.whole.h


def test_only_the_screens_for_a_desk_may_have_small_type():
    """A canvas draws no text below its scene's `least_type`."""
    desk, found = tuple(map(scene_class, AT_A_DESK)), [Scene]
    for kind in found:
        found += kind.__subclasses__()
    assert len(found) > 80
    assert [kind for kind in found if kind.least_type < (20 if issubclass(kind, desk) else 28) / 1.5] == []


@pytest.mark.parametrize("language", ["en", "de", "nl"])
@pytest.mark.parametrize("button", ["send", "import"])
def test_the_workshops_lists_of_files(button, language):
    driver = Driver(language=language, larger_text=True)
    for key in ("workshop", "remix", "back", button):
        driver.click(key)
    assert driver.shows("FileContents", "FileDialog")
    assert audit(driver, SIZE) == []
