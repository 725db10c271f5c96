"""What Casino Royal's table shows and offers: its guests, its big moments, its hints and its prompts."""

import re
from dataclasses import replace

import pygame
import pytest

from game.api import Bet, Challenge, Go, Match, Seat, Word
from game.ui.art.seats import token_on_disc
from game.ui.core.boxes import Box
from tests.records import record_of
from tests.ui import crowds
from tests.ui.driver import Driver
from tests.ui.legibility import audit
from tests.ui.royal import ARRIVAL, NAMES, at_auction, at_bet, load_throws, record

SIZE, TINY = (1280, 720), (320, 180)
YELLOW = ["Reno", "Sun City", "Deauville"]
RED = ["Bahamas", "Macau", "San Remo"]


def pixels(driver, box):
    return pygame.image.tobytes(driver.frame.surface.subsurface(driver.frame.area(box)), "RGB")


def stage(driver):
    return driver.table.stage_box(driver.frame)


def open_hint(driver, by_key=False):
    driver.press(pygame.K_h) if by_key else driver.click("hint")
    while not driver.scene.advice:
        driver.wait(0.1)
    return driver.scene.advice.move


def is_ringed(driver, key):
    """Whether the hint's colour lies on all four sides of the control."""
    frame, box = driver.frame, driver.frame.find(key).box
    sides = [Box(x, box.centery, 8, 2) for x in (box.left - 8, box.right)]
    sides += [Box(box.centerx, y, 2, 8) for y in (box.top - 8, box.bottom)]
    strips = (frame.surface.subsurface(frame.area(side).clip(frame.surface.get_rect())) for side in sides)
    return all(pygame.mask.from_threshold(one, frame.theme.guide, (12, 12, 12)).count() for one in strips)


def kinds_of_answer(position):
    """One control for each kind of answer."""
    question = Match(position).state.question
    keys = {move if isinstance(move, Word) else type(move): move for move in reversed(question.choices)}
    return [*keys.values(), *["bet"] * hasattr(question, "lines"), *["bid"] * hasattr(question, "bids")]


@pytest.mark.parametrize("name", crowds.POSITIONS)
def test_every_answer_plays_out_with_its_animations(name):
    position = crowds.position(name, NAMES)
    for key in kinds_of_answer(position):
        driver = Driver(position, TINY, speed="fast")
        while key not in driver.usable:
            driver.click("more casinos")
        driver.click(key)
        assert len(driver.moves) > len(position.moves)
        assert driver.settle() == driver.table.match.state.question
        assert driver.table.shown.cash == driver.table.match.state.cash
        assert not driver.table.playback.in_flight


def pictures_while_waiting(driver):
    seen = set()
    for _ in range(50):
        driver.wait(0.1)
        seen.add(driver.picture())
    return len(seen)


@pytest.mark.parametrize("position", [record, at_bet, at_auction])
def test_idle_motion_stops_out_of_focus(position):
    driver = Driver(position())
    still = driver.picture()
    driver.send(pygame.Event(pygame.WINDOWFOCUSGAINED))
    assert pictures_while_waiting(driver) > 1
    driver.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert driver.picture() == still
    assert not any(driver.app.step(0.1) for _ in range(50))


@pytest.mark.parametrize("position", [record, at_bet, at_auction])
def test_there_is_no_idle_motion_with_reduced_motion(position):
    driver = Driver(position(), reduced_motion=True)
    driver.send(pygame.Event(pygame.WINDOWFOCUSGAINED))
    assert not any(driver.app.step(0.1) for _ in range(50))


def seated(*tokens):
    position = record({"field": 2}, {"field": 8}, {"field": 21}, {"field": 27})
    return Driver(replace(position, seats=tuple(map(Seat, NAMES, [None] * 4, tokens))))


def guest_on_the_promenade(driver, seat):
    place = driver.frame.at(driver.frame.find(("token", seat)).box.center)
    there = [one for one in driver.frame.commands if pygame.Rect(one.area).collidepoint(place)]
    top, size = there[-1].details[0], there[-1].area[3]
    pieces = [pygame.image.tobytes(token_on_disc(seat, guest, size), "RGBA") for guest in range(12)]
    return pieces.index(pygame.image.tobytes(top, "RGBA"))


@pytest.mark.parametrize(
    ("tokens", "guests"),
    [([None] * 4, [0, 1, 2, 3]), ([5, 0, 11, 7], [5, 0, 11, 7]), ([2, 2, None, 13], [2, 3, 4, 1])],
    ids=["by seat", "chosen", "taken or too high"],
)
def test_a_seats_token_number_chooses_its_guest(tokens, guests):
    driver = seated(*tokens)
    assert [guest_on_the_promenade(driver, seat) for seat in range(4)] == guests


def test_the_card_shows_the_guest_of_the_token_number():
    drivers = seated(0, 1, 2, 3), seated(3, 1, 0, 2), seated(0, 4, 2, 3)
    plain, same, other = (pixels(one, one.frame.find(("player", 1)).box) for one in drivers)
    assert plain == same != other


def celebration(stake, monkeypatch):
    """Of a win at 5:1: the frames that it lasts, the most strokes in one, and the last one's texts."""
    load_throws(monkeypatch, "die 6")
    driver, frames = Driver(at_bet(moves=[f"bet 5:1 6 {stake}"]), TINY, speed="fast"), []

    def watch():
        if driver.shows("VerdictMotion", "Payout"):
            frames.append((len(driver.frame.commands), driver.texts))

    driver.settle(watch)
    return (len(frames), max(strokes for strokes, _ in frames), frames[-1][1]) if frames else None


def test_a_win_is_celebrated_in_proportion_and_with_its_amount(monkeypatch):
    small, large = (celebration(stake, monkeypatch) for stake in (50_000, 300_000))
    assert "+DM\u00a0250,000" in small[2]
    assert "+DM\u00a01,500,000" in large[2]
    assert large[0] > 1.4 * small[0]
    assert large[1] > small[1] + 10


def test_a_joker_that_is_bought_is_turned_over(monkeypatch):
    backs, faces = set(), set()
    for joker, headline in (
        ("dice", "A joker for dice!"),
        ("cards", "A joker for cards!"),
        ("blank", "blank"),
    ):
        load_throws(monkeypatch, f"draw {joker}")
        driver = Driver(record(moves=["roll", "dice 1 1"]), speed="normal")
        driver.click(Word.BUY)
        while not driver.shows("JokerDraw"):
            driver.wait(0.1)
        below_the_words = stage(driver).inflate(0, -290).move(0, 40)
        backs.add(pixels(driver, below_the_words))
        assert not driver.says(headline)
        while not driver.scene.at_rest:
            driver.wait(0.1)
        faces.add(pixels(driver, below_the_words))
        assert driver.says(headline)
    assert (len(backs), len(faces)) == (1, 3)


@pytest.mark.parametrize(
    ("climbed", "advised"),
    [([], Bet), (["bet 1:1 even", "die 2", "bet 1:1 red", "card 2H"], Word)],
    ids=["first rung", "last rung"],
)
def test_the_grand_slam_offers_both_answers_and_enter_presses_the_ringed_one(climbed, advised):
    driver = Driver(record({"field": 9, "cash": 300_000}, moves=[*ARRIVAL, *climbed]), SIZE)
    played = len(driver.moves)
    assert {Word.COLLECT, "bet"} <= set(driver.usable)
    while driver.app.focus.focused != (Word.COLLECT if advised is Bet else "bet"):
        driver.press(pygame.K_TAB, after=0)
    move = open_hint(driver, by_key=True)
    assert isinstance(move, advised)
    assert [is_ringed(driver, key) for key in ("bet", Word.COLLECT)] == [advised is Bet, advised is Word]
    driver.press(pygame.K_RETURN)
    assert driver.moves[played] == move


def test_a_free_move_during_a_rivals_lap_points_to_a_challenge():
    hands = {"field": 33, "casinos": ["Macau"]}, {"field": 30, "casinos": YELLOW}
    driver = Driver(record(*hands, moves=ARRIVAL, lap="Ben"), SIZE)
    assert driver.says("To stop the lap, go to “Challenge”.")
    assert not driver.says("Take Reno")
    move = open_hint(driver)
    assert [key for key in driver.usable if isinstance(key, Go) and is_ringed(driver, key)] == [move]
    assert driver.says("Go to the ringed space: ")
    assert not any(re.search(r"space \d", text) for text in driver.texts)


def test_whoever_holds_a_set_during_a_rivals_lap_is_not_told_to_collect_one():
    driver = Driver(record({"casinos": RED}, {"casinos": YELLOW}, lap="Ben"), SIZE)
    assert driver.says("Your set must wait")
    assert not driver.says("Collect")
    assert Driver(record()).says("Collect 3 casinos")


def test_a_challenge_offers_its_casinos_on_the_stage_and_pass_is_not_where_throw_was(monkeypatch):
    load_throws(monkeypatch, "dice 1 3")
    driver = Driver(record({"casinos": ["Macau"]}, {"casinos": ["Reno", "London"]}))
    throw = driver.frame.find(Word.ROLL).box
    driver.click(Word.ROLL)
    offers = [one.box for one in driver.frame.controls if isinstance(one.key, Challenge)]
    decline = driver.frame.find(Word.PASS).box
    assert len(offers) == 2
    assert all(stage(driver).contains(box) and box.w * box.h > 4 * decline.w * decline.h for box in offers)
    assert not decline.colliderect(throw)
    played = driver.moves
    driver.press(pygame.K_RETURN)
    assert driver.moves == played


@pytest.mark.parametrize("position", [record, at_bet, at_auction])
def test_no_tip_covers_a_hint(position):
    driver = Driver(position())
    driver.point("hint")
    driver.wait()
    assert driver.picture() != driver.picture_afresh(), "the button has a tip"
    open_hint(driver)
    driver.wait()
    assert driver.picture() == driver.picture_afresh()


def test_whoever_cannot_pay_the_opening_bid_is_shown_as_out():
    hands = {}, {"cash": 0, "casinos": ["Reno"]}, {}, {"cash": 50_000}
    driver = Driver(record(*hands, moves=[*ARRIVAL, "bet 5:1 6 500000", "die 6", "auction Reno"]), SIZE)
    plates = ["still in", "2.5M short", "to bid", "out"]
    desks = sorted((one.box.x, one.text) for one in driver.frame.texts_drawn if one.text in plates)
    assert [status for _, status in desks] == plates


def test_a_set_of_one_is_not_one_casinos():
    board = {"extends": "classic", "rules": {"set_size": 1}}
    driver = Driver(record_of(board=board, players=NAMES, setup={}))
    assert driver.says("Get a casino")
    assert not any(re.search(r"\b1\scasinos", text) for text in driver.texts)


@pytest.mark.parametrize(("count", "colours"), [(24, 24), (15, 1)])
@pytest.mark.parametrize("players", [4, 6])
def test_many_colours_and_many_casinos_of_one_colour_can_be_read(count, colours, players):
    names = [f"Town {number}" for number in range(count)]
    fields = [{"casino": name, "colour": f"c{index % colours}"} for index, name in enumerate(names)]
    board = {
        "extends": "classic",
        "colours": {
            f"c{index}": f"#{index * 0x0A3D71 + 0x203040 & 0xFFFFFF:06x}" for index in range(colours)
        },
        "track": [{"area": "dice", "fields": ["start", *fields, "challenge"]}],
    }
    hands = {"A": {"casinos": names[:2]}, "B": {"casinos": names[2:-1]}}
    driver = Driver(record_of(board=board, players=list("ABCDEF"[:players]), setup={"players": hands}))
    assert audit(driver, SIZE) == []
    assert set(map(str.upper, names)) <= set(map(str.upper, driver.texts))
    assert all(name in driver.frame.find(("player", 0)).tip().text for name in names[:2])


def test_a_name_of_a_thousand_letters_is_cut_and_still_wins(monkeypatch):
    load_throws(monkeypatch, "dice 1 1")
    names = ("Abcdefghij" * 100, *NAMES[1:])
    position = record({"field": 35, "casinos": RED}, names=names, lap=names[0])
    driver = Driver(position, speed="fast", reduced_motion=True)
    assert driver.says("Abcdefghij")
    assert all(len(text) < 150 for text in driver.texts)
    driver.click(Word.ROLL)
    driver.settle()
    assert driver.finished
    driver.resize(SIZE)
    (wins,) = [one for one in driver.frame.texts_drawn if one.text.endswith("wins!")]
    assert not wins.clipped
    assert driver.frame.whole.contains(wins.box)


@pytest.mark.parametrize("size", [(8, 8), (1, 1), (8, 900)], ids=str)
def test_a_tiny_window_plays_on(size, monkeypatch):
    load_throws(monkeypatch, "die 2")
    driver = Driver(at_bet(), size, speed="fast")
    driver.press(pygame.K_RETURN)
    assert driver.settle().seat == 1
    driver.resize(TINY)
    driver.click(Word.ROLL)
    assert Word.ROLL in driver.moves[4:]
