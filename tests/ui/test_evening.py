"""A game that fits the evening: its length, its end, its table, and going back."""

import pygame
import pytest

from game.analysis.standings import length, standings
from game.analysis.story import course
from game.api import Join, Leave, Match, Word, load_record
from game.play.going_back import gone_back, past_turns
from game.storage.saves.folder import saved_games
from game.storage.settings import load_settings
from game.text.translator import Translator
from tests.records import record_of
from tests.ui.driver import Driver
from tests.ui.legibility import audit
from tests.ui.royal import load_throws

SIZE = (1280, 720)
QUIET_TURN = ["roll", "dice 2 2"]  # onto a Challenge field, with nothing to challenge for
AT_A_BET = {"setup": {"players": {"B": {"casinos": ["Reno"]}}}, "moves": ["roll", "dice 1 2"]}
AGAINST_COMPUTERS = ["A", {"name": "B", "bot": "steady"}, {"name": "C", "bot": "steady"}]


def record(players="ABC", board="classic", **keys):
    return record_of(**{"board": board, "players": list(players), "seed": 1, "setup": {}, **keys})


def clicks(driver, *keys):
    for key in keys:
        driver.click(key)


def on_disk(driver):
    """What a kill at this moment would leave."""
    return load_record(driver.table.controller.session.save.path)


def quiet_turn(driver, due):
    due.append(driver.table.match.state.read("dice 2 2"))
    driver.click(Word.ROLL)
    return driver.settle()


def test_a_quick_game_is_dealt_and_has_half_a_lap_and_the_choice_is_remembered():
    driver = Driver()
    clicks(driver, ("play", "casino_royal"), ("length", "quick"), "start")
    driver.settle()
    state = driver.table.match.state
    assert (state.board.rules.lap_card, state.board.rules.lap_length) == (False, 18)
    assert [len(held) for held in state.casinos] == [2, 2, 2]
    again = Driver(**{"durations": load_settings().durations})
    again.click(("play", "casino_royal"))
    assert again.scene.duration.kind == "quick"


def test_anker_begins_as_three_circuits_with_a_banker_drawn_by_lot():
    bankers, driver = set(), Driver(size=(160, 90))
    for _ in range(24):
        driver.app.home()
        driver.wait(0)
        clicks(driver, ("play", "anchor_and_sun"), "start")
        assert driver.table.match.state.board.rules.circuits == 3
        if len(bankers := bankers | {on_disk(driver).start().banker}) == 2:
            return
    raise AssertionError("the same seat always banks first")


def test_the_clock_stops_in_the_pause_is_saved_and_calls_the_last_round(monkeypatch):
    due, driver = load_throws(monkeypatch), Driver(record(evening={"minutes": 2, "seconds": 59}))
    driver.press(pygame.K_ESCAPE, after=0)
    for _ in range(15):
        driver.wait(0.1)
    assert on_disk(driver).evening.seconds == 59
    driver.click("resume")
    for _ in range(12):
        driver.wait(0.1)
    assert driver.says("One minute left") and on_disk(driver).evening.seconds == 60
    driver.table.controller.pass_time(60)
    driver.wait(0.1)
    assert driver.says("Last round!") and audit(driver, SIZE) == []
    driver.settle()
    assert [quiet_turn(driver, due).seat, quiet_turn(driver, due).seat, quiet_turn(driver, due)] == [
        1,
        2,
        None,
    ]
    assert driver.finished and driver.moves[-1] is Word.STOP


def test_a_last_round_called_midway_gives_everybody_one_more_turn_and_survives_a_kill(monkeypatch):
    due, driver = load_throws(monkeypatch), Driver(record(moves=QUIET_TURN))
    clicks(driver, "menu", "last round", "confirm")
    driver = Driver(on_disk(driver))
    turns = 1
    while driver.settle():
        due.append(driver.table.match.state.read("dice 2 2" if turns < 3 else "dice 3 3"))
        driver.click(Word.ROLL)
        turns += 1
    assert turns == 6


def test_a_lap_is_played_out_after_the_last_round():
    hands = {"C": {"field": 10, "casinos": ["Reno", "Sun City", "Deauville"]}}
    driver = Driver(
        record(
            setup={"lap": "C", "players": hands},
            moves=QUIET_TURN * 2 + ["roll", "dice 4 5", "pass"],
            evening={"last_round": 1},
        )
    )
    assert driver.settle().seat == 0 and driver.says("The lap is played out")


def test_counting_now_waits_for_the_end_of_the_turn_and_the_standings_say_why():
    hands = {"B": {"casinos": ["Reno"]}, "C": {"casinos": ["London"], "cash": 50000}}
    driver = Driver(record(setup={"players": hands}, moves=["roll", "dice 1 4"]))
    clicks(driver, "menu", "count now", "confirm")
    assert driver.says("The game ends after") and on_disk(driver).evening.waiting == (Word.STOP,)
    driver.click(Word.PASS)
    driver.settle()
    match = driver.table.match
    assert driver.finished and match.state.winners == (1,)
    remarks = [one.remark for one in standings(match, Translator().at(match.record))]
    assert remarks == ["one casino", "one casino, less cash", "0 casinos"]


@pytest.mark.parametrize("board", ["classic", "anchor_and_sun"])
def test_the_table_is_renamed_and_a_latecomer_seated_and_another_let_go(board):
    driver = Driver(record(board=board))
    clicks(driver, "menu", "seats", ("token", 0), ("face", 3), "add", ("seat", 1))
    driver.fill(("name", 2), "Carla")
    assert audit(driver, SIZE) == []
    saved = on_disk(driver)
    assert (saved.names, saved.evening.waiting) == (["A", "B", "Carla", "Ada"], (Join(3), Leave(1)))
    clicks(driver, "done", "resume")
    driver.wait(0.1)
    driver.settle()
    assert audit(driver) == []
    match = Match(on_disk(driver))
    assert (match.record.moves, match.state.still_in) == ([Join(3), Leave(1)], [0, 2, 3])
    assert driver.table.shown.cash == match.state.cash == list(course(match).curves["money"][-1])


def test_a_wish_can_be_withdrawn_and_two_must_stay():
    driver = Driver(record(**AT_A_BET))
    clicks(driver, "menu", "seats", ("seat", 2))
    assert ("seat", 1) not in driver.usable
    driver.click(("seat", 2))
    assert on_disk(driver).evening.waiting == () and ("seat", 1) in driver.usable


def test_a_player_who_is_out_buys_in_again():
    driver = Driver(record(board="anchor_and_sun", setup={"players": {"B": {"cash": 0}}}))
    clicks(driver, "menu", "seats")
    assert driver.says("Buy in again")
    clicks(driver, ("seat", 1), "done", "resume")
    driver.wait(0.1)
    assert driver.settle().seat == 1


def test_going_back_asks_once_keeps_the_other_line_and_throws_afresh():
    driver = Driver(record(moves=["roll", "dice 1 2", "buy", *QUIET_TURN, *QUIET_TURN]))
    before = on_disk(driver)
    clicks(driver, "menu", "go back")
    assert driver.says("A lands on Reno. A buys Reno.") and audit(driver, SIZE) == []
    clicks(driver, ("turn", 1), "confirm")
    assert driver.settle().seat == 1
    assert sorted(len(load_record(path).moves) for path in saved_games()) == [3, 7]
    assert on_disk(driver).seed != before.seed


def test_against_computers_undo_reaches_through_their_moves():
    moves = ["roll", "dice 1 2", "pass", *QUIET_TURN, *QUIET_TURN]
    driver = Driver(record(AGAINST_COMPUTERS, moves=moves))
    driver.click("take back")
    assert Word.BUY in driver.settle().choices
    assert len(on_disk(driver).moves) == 2 and on_disk(driver).seed != 1


@pytest.mark.parametrize(
    "keys",
    [
        {"players": AGAINST_COMPUTERS, "moves": QUIET_TURN * 3},
        {"players": ["A", "B", AGAINST_COMPUTERS[2]], "moves": ["roll", "dice 1 2", "pass", *QUIET_TURN * 2]},
        {
            "players": AGAINST_COMPUTERS,
            "board": {"extends": "anchor_and_sun", "rules": {"banker": "fixed"}},
            "setup": {"banker": "C"},
            "moves": ["stake sun 10", "stake sun 10", "throw", "faces clubs clubs clubs"],
        },
    ],
    ids=["my own throw", "another person", "a throw that I staked on"],
)
def test_but_not_through(keys):
    assert "take back" not in Driver(record(**keys)).usable


def test_my_own_result_shows_at_instant_speed_and_computers_keep_their_own(monkeypatch):
    load_throws(monkeypatch, "die 1")
    driver = Driver(record(AGAINST_COMPUTERS, **AT_A_BET), computer_speed="relaxed")
    driver.click("bet")
    assert driver.shows("VerdictMotion") and driver.says("−DM")
    while not driver.shows("DiceThrow"):
        driver.wait(0.1)
    assert driver.scene.motion > 1


def test_my_turn_begins_with_what_happened_to_me_since():
    hands = {"A": {"casinos": ["Reno"]}, "C": {"casinos": ["London"]}}
    theirs = [
        "roll",
        "dice 1 2",
        "bet 1:1 odd 200000",
        "die 2",
        *QUIET_TURN,
        "challenge Reno",
        "bet 1:1 odd",
        "die 1",
    ]
    driver = Driver(record(setup={"players": hands}, moves=["roll", "dice 2 3", "buy", *theirs]))
    assert driver.says("Since your last turn you gained DM\u00a0200,000 and lost Reno.")
    assert audit(driver, SIZE) == []


@pytest.mark.parametrize("asks", [True, False])
def test_all_in_is_asked_about_once_unless_that_is_switched_off(asks):
    driver = Driver(record(**AT_A_BET), ask_all_in=asks)
    clicks(driver, "most", "bet")
    if asks:
        assert len(driver.moves) == 2
        driver.click("confirm")
    assert driver.moves[2].stake == 1_500_000


def test_all_in_is_asked_about_in_anker_too():
    driver = Driver(record(board="anchor_and_sun"), ask_all_in=True)
    clicks(driver, ("chip", 5), ("square", "sun"), "confirm")
    assert driver.shows("Confirm") and driver.moves == []


def test_a_change_of_player_cannot_be_clicked_through(monkeypatch):
    load_throws(monkeypatch, "dice 1 3")  # with no casino, nothing happens there
    driver = Driver(record())
    spot = driver.pixel(Word.ROLL)
    driver.click_at(spot)
    assert driver.question.seat == 1
    for _ in range(3):
        driver.click_at(spot, after=0.6)
    assert driver.moves.count(Word.ROLL) == 1
    driver.click_at(spot)
    assert driver.moves.count(Word.ROLL) == 2


@pytest.mark.parametrize(
    ("hand", "dice", "move"),
    [
        ({"jokers": ["dice"]}, "dice 4 4", "discard dice"),
        ({"cash": 0, "field": 18, "casinos": ["Reno"]}, "dice 1 1", "auction Reno"),
    ],
)
def test_what_leaves_no_choice_is_done_visibly_and_unasked(hand, dice, move):
    driver = Driver(record(setup={"players": {"A": hand}}, moves=["roll", dice]), speed="fast")
    assert driver.shows("Animation") and str(driver.moves[2]) == move
    assert driver.settle().seat == 1 and "take back" not in driver.usable


@pytest.mark.parametrize(
    ("banker", "asked", "status"),
    [("rotating", "finishes its circuit", "3 rounds to go"), ("fixed", "throws once more", "Last round")],
)
def test_ankers_last_round_says_how_long_it_is(banker, asked, status):
    driver = Driver(record(board={"extends": "anchor_and_sun", "rules": {"banker": banker}}), size=SIZE)
    driver.press(pygame.K_ESCAPE)
    driver.click("last round")
    assert driver.says(asked)
    driver.click("confirm")
    driver.wait(0.1)
    driver.settle()
    assert driver.says(status)


def test_what_waits_for_the_turn_is_named():
    driver = Driver(record(["A", "B", "C", {"name": "D", "late": True}], **AT_A_BET))
    for move, said in ((Join(3), "D joins after this turn"), (Word.STOP, "The game ends after this turn")):
        driver.table.controller.request(move)
        driver.resize()
        assert driver.frame.find("status").tip().title == said
        driver.table.controller.request(move)


def test_counting_now_adds_no_turn():
    match = Match(record(moves=[*QUIET_TURN * 2, "stop"]))
    assert length(match.state) == 2
    assert [len(series) for series in course(match).curves.values()] == [3, 3]


def test_a_latecomer_is_no_turn_to_go_back_to_and_is_seated_again():
    match = Match(
        record(["A", "B", "C", {"name": "D", "late": True}], moves=[*QUIET_TURN, "join 4", *QUIET_TURN])
    )
    latest, first = past_turns(match)
    assert gone_back(match.record, latest.moves).evening.waiting == ()
    assert gone_back(match.record, first.moves).evening.waiting == (Join(3),)


def test_no_tip_covers_a_new_screen_until_the_pointer_moves():
    driver = Driver()
    clicks(driver, ("play", "casino_royal"), "start")
    driver.settle()
    driver.wait()
    assert driver.app.input.focus.hovered and not driver.app.input.explained(driver.frame)


def test_a_latecomer_is_on_the_way_and_who_has_left_is_away():
    driver = Driver(
        record(["A", "B", "C", {"name": "D", "late": True}], moves=["leave 2"], setup={"turn": "A"})
    )
    assert driver.says("D is on the way") and driver.says("B is away")


def test_a_token_names_its_player():
    driver = Driver(record(["Margaretha", "B", "C"], setup={"turn": "Margaretha"}))
    assert driver.frame.find(("token", 0)).tip().title == "Margaretha"
