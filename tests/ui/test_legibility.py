"""Every scene can be read, in the most crowded positions."""

import pygame
import pytest

from game.api import Match, PlaceBet, Word
from game.rules.royal.throws import Game
from game.ui.core.boxes import Box
from game.ui.core.frame import Control
from game.ui.core.stack import Scene
from tests.ui.driver import Driver
from tests.ui.legibility import audit, contrast
from tests.ui.royal import ARRIVAL, CLASSIC_QUESTIONS, load_throws, record, shaded

SIZE = (1280, 720)
SHAPES = [(1366, 768), (1920, 1080), (1024, 768), (2560, 1080)]
LONG = (
    *("Maximiliane Groß", "Wolfgang Amadeus", "Bartholomew Webb"),
    *("Annemarie de Wit", "Konstantinopoulo", "Gwendolyn Mowbry"),
)
WIDE = tuple("W" * 15 + last for last in "WMQOGD")
RICH = 987_650_000
ALL = [casino.name for casino in record().board.casinos]
JOKERS = ["dice", "cards", "roulette", "dice+cards", "dice+roulette", "cards+roulette", "dice+cards+roulette"]
JOKERS += ["blank"] * 5 + ["dice", "cards", "roulette"] * 2
DEBT = [*ARRIVAL, "bet 5:1 6 900000000", "die 6"]
CHALLENGE = [*ARRIVAL, "challenge Atlantic City"]
OTHERS = [name for name in ALL if name != "Atlantic City"]


def crowded(names, field, moves, mine=(), theirs=ALL, their_cash=RICH, **setup):
    """Six rich players stand on `field`. The first has most jokers; `theirs` are the second's casinos."""
    hands = [{"cash": RICH, "field": field} for _ in names]
    hands[0] |= {"casinos": mine, "jokers": JOKERS}
    hands[1] |= {"casinos": theirs, "cash": their_cash}
    return record(*hands, names=names, moves=moves, cashbox=1_000_000, **setup)


POSITIONS = {
    "roll": lambda names: crowded(names, 7, []),
    "announce": lambda names: crowded(names, 0, [], ALL, []),
    "lap": lambda names: crowded(names, 20, [], ["Bahamas", "Macau", "San Remo"], [], lap=names[0]),
    "buy": lambda names: crowded(names, 4, ARRIVAL, OTHERS, []),
    "joker pile": lambda names: crowded(names, 8, ARRIVAL),
    "joker trap": lambda names: crowded(names, 5, ARRIVAL),
    "free move": lambda names: crowded(names, 33, ARRIVAL),
    "challenge": lambda names: crowded(names, 1, ARRIVAL, ALL[:1], ALL[1:]),
    "challenge bet": lambda names: crowded(names, 1, CHALLENGE, OTHERS, ["Atlantic City"]),
    "take": lambda names: crowded(
        names, 1, [*CHALLENGE, "bet 1:1 even", "die 1", "accept"], OTHERS, ["Atlantic City"]
    ),
    "cashbox": lambda names: crowded(names, 3, ARRIVAL),
    "grand slam": lambda names: crowded(names, 9, ARRIVAL),
    "dice bet": lambda names: crowded(names, 4, ARRIVAL, their_cash=0),
    "cards bet": lambda names: crowded(names, 18, ARRIVAL),
    "roulette bet": lambda names: crowded(names, 30, ARRIVAL),
    "joker": lambda names: crowded(names, 4, [*ARRIVAL, "bet 5:1 6 900000000", "die 1"]),
    "lot": lambda names: crowded(names, 4, DEBT, their_cash=0),
    "three lots": lambda names: crowded(
        names, 4, DEBT, [], ["Atlantic City", "Baden-Baden", "Monte Carlo"], 0
    ),
    "auction": lambda names: crowded(
        names, 4, [*DEBT, "auction Monte Carlo", "bid 900000000", "pass"], their_cash=0
    ),
}


def test_the_audit_finds_each_kind_of_fault():
    class Mess(Scene):
        def draw(self, frame):
            frame.rule(frame.whole, (0, 0, 0))
            frame.text("far too much for its box", Box(0, 0, 30, 16))
            frame.text("one", Box(100, 100, 90, 30))
            frame.text("two", Box(104, 102, 90, 30))
            frame.text("dim", Box(300, 100, 90, 30), colour=(70, 70, 70))
            frame.text("astray", Box(1270, 100, 90, 30))
            frame.add(Control("a", Box(0, 300, 50, 50), print))
            frame.add(Control("b", Box(40, 300, 50, 50), print))
            frame.add(Control("mute", Box(200, 300, 50, 50)))

    driver = Driver(size=SIZE)
    driver.app.stack.push(Mess(driver.app))
    kinds = [fault.split()[0].strip(":") for fault in audit(driver)]
    assert kinds == ["clipped", "contrast", "controls", "disabled", "outside", "texts"]
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((118, 118, 118), (255, 255, 255)) == pytest.approx(4.54, abs=0.01)


def test_the_crowded_positions_hold_every_kind_of_question():
    assert {type(Match(make(LONG)).state.question) for make in POSITIONS.values()} == CLASSIC_QUESTIONS


@pytest.mark.parametrize(
    ("position", "names"),
    [
        *(pytest.param(position, WIDE, id=f"{position}-wide") for position in POSITIONS),
        *(pytest.param(position, LONG, id=f"{position}-long") for position in ("lap", "dice bet", "auction")),
    ],
)
def test_a_question(position, names):
    driver = Driver(POSITIONS[position](names), SIZE)
    faults = audit(driver, dimmed=lambda: shaded(driver))
    if isinstance(driver.question, PlaceBet):
        for key in ("most", ("odds", max(driver.question.lines))):
            if key in driver.usable:
                driver.click(key)
        faults += audit(driver)
    assert faults == []


@pytest.mark.parametrize("game", Game)
def test_a_throw_at_rest(game):
    driver = Driver(POSITIONS[f"{game} bet"](WIDE), speed="normal", reduced_motion=True)
    driver.click("most")
    driver.click("bet")
    assert driver.shows("Animation")
    assert audit(driver, SIZE) == []


def test_the_card_for_the_lap():
    driver = Driver(POSITIONS["announce"](WIDE), speed="normal", reduced_motion=True)
    driver.click(Word.ANNOUNCE)
    assert driver.shows("Animation")
    assert audit(driver, SIZE) == []


def test_the_results(monkeypatch):
    load_throws(monkeypatch, "dice 6 6")
    driver = Driver(crowded(WIDE, 30, [], ALL, [], lap=WIDE[0]))
    driver.click(Word.ROLL)
    assert driver.finished
    assert audit(driver, SIZE) == []


@pytest.mark.parametrize("clicks", [["bet card"], ["menu"], ["menu", "leave"]], ids="-".join)
def test_the_bet_card_and_the_pause_menu(clicks):
    driver = Driver(POSITIONS["roll"](LONG))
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
@pytest.mark.parametrize("position", ["roll", "roulette bet", "auction"])
def test_other_shapes_of_window(position, size):
    assert audit(Driver(POSITIONS[position](LONG)), size) == []
