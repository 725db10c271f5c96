"""Games from the menu to the results: with the mouse alone, and at random."""

import random

import pytest

from game.api import MakeBid, Word
from game.text.sentences import ask
from tests.records import record_of
from tests.ui.crowds import casinos_on, track_of
from tests.ui.driver import Driver
from tests.ui.random_input import fidget, shows_all_its_strokes
from tests.ui.royal import CLASSIC_QUESTIONS, choose, give, record

SHOWN = ("cash", "cashbox", "casinos", "fields", "jokers", "lap", "skips", "turn", "winners")
GAMES = ((3, 5), (4, 78))  # players and seed: short games that meet every question between them


def position(state):
    return {name: getattr(state, name) for name in SHOWN}


def play_with_the_mouse(players, seed, monkeypatch):
    """Returns each question that was asked, with whose turn it was."""
    monkeypatch.setattr("secrets.randbits", lambda bits: seed)
    driver, rng, met = Driver(), random.Random(seed), []
    driver.click(("play", "casino_royal"))
    for _ in range(players - 3):
        driver.click("add")
    driver.click("start")
    table = driver.table
    seats = table.match.record.seats
    assert len(seats) == players
    while question := driver.settle():
        state, played = table.match.state, len(driver.moves)
        sentence, why = ask(table.words, question, state, briefly=True)
        assert position(table.shown) == position(state)
        assert seats[question.seat].name in sentence
        assert any(
            one.size > 23 and seats[question.seat].name in one.text for one in driver.frame.texts_drawn
        )
        tip = driver.frame.find("why").tip()
        assert (tip.title, why in tip.text) == (sentence, True)
        met.append((question, state.turn))
        move = choose(question, rng)
        give(driver, move)
        assert driver.moves[played] == move
    assert driver.finished
    assert position(table.shown) == position(table.match.state)
    assert driver.says(seats[table.match.state.winners[0]].name)
    driver.click("again")
    assert Word.ROLL in driver.settle().choices
    assert driver.table.match.record.seats == seats
    assert not any(driver.table.shown.casinos)
    return met


def test_whole_games_with_the_mouse_meet_every_kind_of_question(monkeypatch, no_default_wording):
    met = [asked for players, seed in GAMES for asked in play_with_the_mouse(players, seed, monkeypatch)]
    assert {type(question) for question, _ in met} == CLASSIC_QUESTIONS
    assert any(isinstance(asked, MakeBid) and asked.bidding.raising.seat != turn for asked, turn in met)


@pytest.mark.parametrize(("seed", "speed"), [(1, "instant"), (2, "fast")])
def test_random_input_through_a_whole_game_strands_nobody(seed, speed):
    hands = (  # each holds a set already, which keeps the game short
        ["Bahamas", "Macau", "San Remo", "London"],
        ["Reno", "Sun City", "Deauville", "Cannes"],
        ["San Juan", "Estoril", "Venice", "Las Vegas"],
    )
    position = record(*({"casinos": hand, "jokers": ["dice"]} for hand in hands), seed=seed)
    driver, rng = Driver(position, speed=speed, preloads=speed == "fast"), random.Random(seed)
    for step in range(3000):
        assert driver.table, "the game was left by accident"
        if not (match := driver.table.match).state.question:
            break
        if step < 120 or rng.random() < 0.3:
            fidget(driver, rng)
            assert shows_all_its_strokes(driver)
        if step >= 120:
            driver.app.settings.speed = driver.app.settings.computer_speed = "instant"
            go_on(driver, rng)
    assert match.state.winners


def go_on(driver, rng):
    """Whatever has been done to the window, plain clicks lead to the next answer."""
    driver.settle()
    if way_out := next((key for key in ("resume", "close", "done", "cancel") if key in driver.usable), None):
        driver.click(way_out)
    elif driver.shows("Rulebook"):
        driver.click("rules")
    elif driver.shows("RingView"):
        driver.click("ring")
    elif "least" in driver.usable and not {"bet", "bid"} & set(driver.usable):
        driver.click("least")
    elif driver.frame.find("bid for me"):
        driver.click("limit")
    elif driver.question:
        give(driver, choose(driver.question, rng))


@pytest.mark.parametrize(("ring", "players"), [(8, 3), (18, 6), (80, 5)])
def test_random_clicks_through_a_whole_game_on_any_ring_strand_nobody(ring, players):
    """With reduced motion, each animation is drawn once."""
    track, names = track_of(ring), "ABCDEF"[:players]
    casinos = casinos_on(track)
    hands = {name: {"casinos": casinos[seat:-1:players], "cash": 400_000} for seat, name in enumerate(names)}
    board = {"extends": "classic", "rules": {"set_size": 1}, "track": track}
    setup = {"players": hands}
    if ring > 36:  # the whole of a long lap would take too long
        hands["A"]["field"], setup["lap"] = ring - 36, "A"
    position = record_of(board=board, players=list(names), seed=ring, setup=setup)
    driver, rng = Driver(position, (320, 180), speed="fast", reduced_motion=True), random.Random(ring)
    match = driver.table.match
    while driver.settle() or not driver.finished:
        played = len(match.history)
        assert played < 3000
        for _ in range(rng.randrange(3)):
            if harmless := [key for key in driver.usable if key not in ("hint", "menu")]:
                driver.click(rng.choice(harmless))
            if not match.state.question:
                break
        for _ in range(6):
            if len(match.history) == played:
                go_on(driver, rng)
        assert len(match.history) != played, f"nothing answers {driver.question} in {driver.scene}"
    assert match.state.winners


def test_random_input_in_the_menu_and_the_set_up_still_leads_to_a_game():
    driver, rng = Driver(), random.Random(3)
    for _ in range(3):
        driver.app.home()
        driver.wait()
        assert driver.shows("Menu")
        driver.click(("play", "casino_royal"))
        for _ in range(25):
            fidget(driver, rng)
            assert shows_all_its_strokes(driver)
    driver.app.home()
    driver.wait()
    driver.click(("play", "casino_royal"))
    driver.click("start")
    assert Word.ROLL in driver.settle().choices
