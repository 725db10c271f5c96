"""Casino Royal's two shots: the cuts, the rooms, the climaxes, the sounds, and the pace of a game."""

from dataclasses import replace
from itertools import pairwise, product

import pygame
import pytest

from game.api import Challenge, Match, OfferFreeMove, PlaceBet, Seat, Word, load_board
from game.people.person import GUESTS
from game.rules.royal.throws import Game
from game.ui.art.actors import Actor, Furniture, Gesture, Stance, draw_actor
from game.ui.core.canvas import Canvas
from game.ui.core.music import Track
from game.ui.core.picture_cache import PictureCache
from game.ui.core.sound import Sounds
from game.ui.scenes.navigation import open_replay
from game.ui.scenes.royal.gamble.bet import GO
from game.ui.scenes.royal.layout import THROW
from game.views.royal.gamble import prospects, wager_of
from game.views.royal.players import holdings
from game.views.royal.ring import lap_marks
from tests.ui import crowds, pace
from tests.ui.driver import FRAME, Driver, plainly
from tests.ui.legibility import audit
from tests.ui.royal import ARRIVAL, NAMES, at_bet, load_throws, record

SIZE, TINY = (1280, 720), (320, 180)
YELLOW, RED = ["Reno", "Sun City", "Deauville"], ["Bahamas", "Macau", "San Remo"]
CLASSIC = load_board("classic")
CASINOS = {casino.name: casino for casino in CLASSIC.casinos}


def shot(driver):
    return type(driver.table.animator.shot).__name__


def shots_until_asked(driver):
    seen = []

    def watch():
        if shot(driver) not in seen[-1:]:
            seen.append(shot(driver))

    with driver.unseen():
        driver.settle(watch)
    return seen


def with_computers(position, *seats):
    bots = (Seat(name, "steady" if seat in seats else None) for seat, name in enumerate(position.names))
    return replace(position, seats=tuple(bots))


@pytest.fixture
def heard(monkeypatch):
    """Each sound with its pan and its pitch. They are also played, as a wrong name must fail."""
    sounds, play = [], Sounds.play
    monkeypatch.setattr(
        Sounds, "play", lambda self, name, *how: sounds.append((name, *how)) or play(self, name, *how)
    )
    return sounds


def names(heard):
    return [name for name, *_ in heard]


@pytest.mark.parametrize("speed", ["relaxed", "normal", "fast"])
def test_a_cut_takes_a_quarter_of_a_second_at_most_and_no_click(speed, monkeypatch):
    load_throws(monkeypatch, "dice 1 2")
    driver, frames = Driver(record({}, {"casinos": ["Reno"]}), TINY, speed=speed), 0
    driver.click(Word.ROLL)
    while not driver.asks:
        frames += driver.shows("Cut")
        driver.wait(FRAME)
    assert 0 < frames * FRAME <= 0.25 + FRAME
    assert driver.shows("BetScene")


@pytest.mark.parametrize(
    "settings", [{"speed": "instant"}, {"speed": "normal", "reduced_motion": True}], ids=str
)
def test_no_cut_is_seen_at_instant_speed_or_with_reduced_motion(settings, monkeypatch):
    load_throws(monkeypatch, "dice 1 2")
    driver = Driver(record({}, {"casinos": ["Reno"]}), TINY, **settings)
    driver.click(Word.ROLL)
    driver.settle(lambda: driver.shows("Cut") and pytest.fail("a cut is seen"))
    assert driver.shows("BetScene")


def test_every_casino_has_a_room_of_its_own():
    rooms = set()
    for name, casino in CASINOS.items():
        hands = {"field": (casino.field - 3) % 36}, {"casinos": [name]}
        driver = Driver(record(*hands, moves=ARRIVAL), (160, 90))
        assert driver.says(f"Ada bets at {name}")
        rooms.add(pygame.image.tobytes(driver.frame.surface.subsurface(60, 18, 40, 18), "RGB"))
    assert len(rooms) == 15


@pytest.mark.parametrize(("game", "track"), [(game, Track[game.name]) for game in Game])
def test_each_game_has_its_tune(game, track):
    assert Driver(at_bet(game), TINY).app.stack.music is track


@pytest.mark.parametrize("name", crowds.POSITIONS)
def test_nothing_that_costs_lies_where_throw_or_spin_was(name):
    driver = Driver(crowds.position(name, NAMES), TINY)
    answers = {*driver.question.choices, "bet", "bid", "joker", "most"} - {Word.ROLL}
    boxes = [one.box for one in driver.frame.controls if one.key in answers]
    assert boxes or Word.ROLL in driver.usable
    assert THROW.collidelist(boxes) < 0
    assert isinstance(driver.question, PlaceBet | OfferFreeMove) or GO.collidelist(boxes) < 0


def test_the_next_rung_of_the_grand_slam_is_not_bet_on_where_the_last_one_was():
    climbs = [], ["bet 1:1 even", "die 2"], ["bet 1:1 even", "die 2", "bet 1:1 red", "card 2H"]
    frames = [Driver(record({"field": 9}, moves=[*ARRIVAL, *moves]), TINY).frame for moves in climbs]
    for before, after in pairwise(frames):
        assert before.find("bet").box.collidelist([after.find(key).box for key in ("bet", Word.COLLECT)]) < 0


@pytest.mark.parametrize("how", ["key", "button", "strip"])
def test_the_ring_is_one_step_from_a_close_up_and_the_bet_waits(how):
    driver = Driver(at_bet())
    driver.click("most")
    bet = driver.scene.draft.bet
    {"key": lambda: driver.press(pygame.K_r), "button": lambda: driver.click("ring")}.get(
        how, lambda: driver.click(("player", 2))
    )()
    assert driver.shows("RingView") and driver.frame.find(("field", 35))
    driver.press(pygame.K_r) if how == "key" else driver.click("ring")
    assert driver.scene.draft.bet == bet


def test_a_throw_waits_while_the_ring_is_shown():
    driver = Driver(at_bet(Game.ROULETTE), TINY, speed="normal")
    driver.click("bet")
    spin = driver.scene
    driver.press(pygame.K_r, after=0.1)
    before = spin.t
    for _ in range(60):
        driver.wait(0.1)
    driver.press(pygame.K_ESCAPE, after=0)
    assert (driver.scene, spin.t) == (spin, before)


def test_the_amount_is_the_largest_thing_after_a_win(monkeypatch):
    load_throws(monkeypatch, "wheel 17")
    driver = Driver(at_bet(Game.ROULETTE, moves=["bet 2:1 13-24 50000"]), SIZE)
    assert driver.shows("VerdictMotion")
    assert max(driver.frame.texts_drawn, key=lambda text: text.size).text == "+DM\u00a0100,000"


def test_a_win_that_the_owner_cannot_pay_says_what_is_sure():
    driver = Driver(record({}, {"casinos": ["Reno"], "cash": 350_000}, moves=ARRIVAL), SIZE)
    assert "win" in driver.texts and not driver.says("Auction")
    driver.click("most")
    assert {"win up to", "Auction", "beyond 350,000"} <= set(driver.texts)


@pytest.mark.parametrize("is_loaded", [False, True])
def test_a_debt_shows_the_sum_then_the_auction_and_then_the_chips_that_are_really_paid(
    is_loaded, monkeypatch
):
    load_throws(monkeypatch, "die 6")
    position = record({}, {"cash": 0, "casinos": ["Reno"]}, moves=[*ARRIVAL, "bet 5:1 6 500000"])
    driver = Driver(position, TINY, speed="fast")
    assert shots_until_asked(driver) == ["DieThrow", "VerdictShot", "Saleroom"]
    if is_loaded:
        driver = Driver(driver.table.match.record, TINY, speed="fast")
    for key in ("bid", Word.PASS):
        driver.click(key)
        driver.settle()
    driver.click(Word.PASS)
    while not driver.shows("Payout"):
        driver.wait(0.1)
    assert driver.says(f"+DM\u00a0{CLASSIC.rules.minimum_bid:,}")
    assert shots_until_asked(driver)[:2] == ["VerdictShot", "RuinShot"]


def test_a_joker_turns_the_faces_round_and_the_bet_is_thrown_again(monkeypatch):
    load_throws(monkeypatch, "die 1", "die 2")
    driver = Driver(record({"jokers": ["dice"]}, {"casinos": ["Reno"]}, moves=ARRIVAL), TINY, speed="fast")
    driver.click("bet")
    driver.settle()
    driver.click("joker")
    faces = []
    while driver.shows("JokerReversal"):
        faces.append(driver.table.animator.shot.gestures)
        driver.wait(0.05)
    assert (faces[0], faces[-1]) == (("shock", "cheer"), ("cheer", "shock"))
    assert shots_until_asked(driver)[:2] == ["DieThrow", "VerdictShot"]


@pytest.mark.parametrize(("die", "holder", "loss"), [(3, 1, "Reno"), (2, 0, "a casino")])
def test_the_joker_in_a_challenge_shows_the_casino_at_stake(die, holder, loss):
    hands = [{"field": 1, "casinos": ["Macau"]}, {"casinos": ["Reno"]}]
    hands[holder]["jokers"] = ["dice"]
    driver = Driver(record(*hands, moves=[*ARRIVAL, "challenge Reno", "bet 1:1 odd", f"die {die}"]), SIZE)
    assert driver.question.seat == holder
    assert {"Reno", loss} <= set(driver.texts)
    assert "Reno" in driver.frame.find("why").tip().text


def test_the_challenges_tags_say_what_makes_my_set_and_what_ends_the_lap():
    hands = (
        {"field": 1, "casinos": ["Bahamas", "San Juan"]},
        {"casinos": [*YELLOW, "London"]},
        {"casinos": ["Las Vegas"]},
    )
    driver = Driver(record(*hands, moves=ARRIVAL, lap="Ben"), SIZE)

    def tags(name):
        box = driver.frame.find(Challenge(CASINOS[name])).box.inflate(8, 8)
        return {one.text for one in driver.frame.texts_drawn if box.contains(one.box)} & {
            "ends the lap",
            "makes your set",
        }

    assert tags("Reno") == {"ends the lap", "makes your set"}
    assert (tags("Sun City"), tags("Las Vegas"), tags("London")) == (
        {"ends the lap"},
        {"makes your set"},
        set(),
    )


@pytest.mark.parametrize(
    ("more", "wreathed", "marked"),
    [
        (["London", "Estoril"], [*YELLOW, "London", "Estoril"], ["Sun City"]),
        (["London", "Cannes"], YELLOW, YELLOW),
    ],
)
def test_only_the_runners_set_wears_laurels_and_what_would_end_the_lap_is_marked(more, wreathed, marked):
    in_the_set, at_risk = lap_marks(Match(record({"casinos": [*YELLOW, *more]}, lap="Ada")).state)
    assert ({one.name for one in in_the_set}, {one.name for one in at_risk}) == (set(wreathed), set(marked))


@pytest.mark.parametrize(
    ("held", "filled", "missing", "others"),
    [
        ([], [], [(None, None)] * 3, 0),
        (["Bahamas", "Macau", "Cannes"], ["Bahamas", "Macau"], [("red", "roulette")], 1),
        (["Bahamas", "Reno"], ["Bahamas", "Reno"], [(None, "dice")], 0),
        ([*YELLOW, "London"], YELLOW, [], 1),
    ],
)
def test_holdings_are_the_nearest_set_and_a_figure_for_the_rest(held, filled, missing, others):
    said = holdings(CLASSIC, frozenset(map(CASINOS.get, held)))
    assert [slot.casino.name for slot in said.slots if slot.casino] == filled
    assert ([slot[1:] for slot in said.slots if not slot.casino], said.others) == (missing, others)


@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize("moves", [[], ARRIVAL], ids=["wide", "close"])
def test_holdings_are_written_alike_at_every_table_size(players, moves):
    position = record(
        {}, {"casinos": ["Reno", "Sun City", "Cannes"]}, names=tuple("ABCDEF"[:players]), moves=moves
    )
    frame = Driver(position, SIZE).frame
    assert [
        frame.find(("player", 1)).box.contains(one.box) for one in frame.texts_drawn if one.text == "+1"
    ] == [True]


CLIMAXES = {
    "SetShot": ([{"casinos": YELLOW[1:]}], {}, [*ARRIVAL], "buy", [], "set"),
    "LapShot": ([{"casinos": RED}], {}, [], "announce", ["card 2H"], "lap"),
    "BrokenShot": (
        [{"field": 1, "casinos": ["Macau"]}, {"casinos": YELLOW}],
        {"lap": 1},
        [*ARRIVAL, "challenge Reno"],
        "bet 1:1 odd",
        ["die 1"],
        "lap-broken",
    ),
    "TakenShot": (
        [{"field": 1, "casinos": ["Macau"]}, {"casinos": ["Reno"]}],
        {},
        [*ARRIVAL, "challenge Reno"],
        "bet 1:1 odd",
        ["die 1"],
        "duel",
    ),
    "RuinShot": (
        [{"cash": 900_000_000}, {"cash": 0, "casinos": ["Reno"]}],
        {},
        [*ARRIVAL, "bet 5:1 6 900000000", "die 6", "auction Reno", *["pass"] * 4],
        "pass",
        [],
        "ruin",
    ),
    "VerdictShot": ([{"field": 3}], {}, [*ARRIVAL], "bet 2:1 1+2", ["die 1"], "jackpot"),
    "WinShot": ([{"field": 35, "casinos": RED}], {"lap": 0}, [], "roll", ["dice 1 2"], "victory"),
}


@pytest.mark.parametrize("name", CLIMAXES)
@pytest.mark.parametrize(("language", "players"), [("en", crowds.WIDE), ("de", crowds.LONG)])
def test_a_climax_has_its_own_screen_and_sting_and_can_be_read(name, language, players, monkeypatch, heard):
    hands, setup, moves, move, throws, sting = CLIMAXES[name]
    load_throws(monkeypatch, *throws)
    position = record(
        *hands, names=players, moves=moves, **{key: players[seat] for key, seat in setup.items()}
    )
    driver = Driver(position, TINY, speed="normal", language=language)
    driver.table.answer(driver.table.match.state.read(move))
    with driver.unseen():
        while shot(driver) != name or driver.scene.t < 1:
            driver.wait(0.1)
    assert audit(driver, SIZE) == []
    assert max(text.size for text in driver.frame.texts_drawn) > 40
    assert sting in names(heard) or name == "TakenShot"


@pytest.mark.parametrize(("game", "is_won"), list(product(Game, (True, False))))
def test_a_throw_and_its_verdict_can_be_read_with_nine_digit_sums_in_german(game, is_won, monkeypatch):
    throws = {
        Game.DICE: ("die 2", "die 1"),
        Game.CARDS: ("card 2H", "card 2S"),
        Game.ROULETTE: ("wheel 1", "wheel 2"),
    }
    load_throws(monkeypatch, throws[game][not is_won])
    driver = Driver(crowds.position(f"{game} bet"), TINY, speed="normal", language="de", larger_text=True)
    driver.table.answer(replace(driver.scene.draft.bet, stake=crowds.RICH))
    for scene in ("BetThrow", "VerdictMotion"):
        with driver.unseen():
            while not (driver.shows(scene) and driver.scene.t == 1):
                driver.wait(0.1)
        assert audit(driver, SIZE) == []


def test_the_turn_passing_to_another_person_is_seen_and_heard(heard):
    driver = Driver(record(moves=ARRIVAL), SIZE, speed="fast")
    driver.click(Word.PASS)
    driver.settle()
    assert names(heard).count("turn") == 1
    assert max(driver.frame.texts_drawn, key=lambda text: text.size).text == "Ben"
    pictures = set()
    for _ in range(10):
        driver.wait(0.1)
        pictures.add(driver.picture())
    assert len(pictures) > 4


def test_a_lone_person_hears_no_bell(heard):
    driver = Driver(with_computers(record(moves=ARRIVAL), 1, 2, 3), TINY)
    driver.click(Word.PASS)
    assert driver.settle().seat == 0
    assert "turn" not in names(heard)


@pytest.mark.parametrize(
    ("computers", "die", "sound"),
    [((0,), 1, "win-small"), ((0,), 2, "loss"), ((1,), 2, "win-small"), ((1,), 1, "loss"), ((0, 1), 1, None)],
)
def test_sounds_take_the_side_of_the_people(computers, die, sound, monkeypatch, heard):
    load_throws(monkeypatch, f"die {die}")
    driver = Driver(with_computers(at_bet(moves=["bet 1:1 even 50000"]), *computers), TINY, speed="fast")
    with driver.unseen():
        while not driver.shows("Payout"):
            driver.wait(0.1)
    assert {"win-small", "loss"}.intersection(names(heard)) == {sound} - {None}


def test_chips_are_heard_to_land_on_the_winners_side_each_higher_than_the_last(monkeypatch, heard):
    load_throws(monkeypatch, "die 6")
    shots_until_asked(Driver(at_bet(moves=["bet 5:1 6 200000"]), TINY, speed="normal"))
    pans, pitches = zip(*(how for name, *how in heard if name == "chip"), strict=True)
    assert max(pans) < -0.5
    assert list(pitches) == sorted(set(pitches)) and len(pitches) > 5
    assert "win-large" in names(heard)


def test_a_bet_between_computers_is_briefer_than_one_with_a_person(monkeypatch):
    def seconds(*computers):
        load_throws(monkeypatch, "wheel 1")
        position = with_computers(at_bet(Game.ROULETTE, moves=["bet 1:1 red 50000"]), *computers)
        driver, steps = Driver(position, TINY, speed="normal", computer_speed="fast"), 0
        with driver.unseen():
            while shot(driver) != "WideShot":
                driver.wait(0.05)
                steps += 1
        return steps * 0.05

    assert seconds(0, 1) < 3 < 5 < seconds(0) < 6


@pytest.mark.parametrize("guest", range(len(GUESTS)), ids=GUESTS)
def test_every_guest_has_every_pose_and_blinks(guest):
    pictures, cache = set(), PictureCache((160, 90))
    for gesture, blinks in [*product(Gesture.__args__, [False]), ("keen", True)]:
        canvas = Canvas(pygame.Surface((160, 90)), cache)
        draw_actor(
            canvas,
            Actor(0, gesture, Stance(400, 400, 2)),
            guest,
            Furniture(((0, 700), (1280, 700), (1280, 720))),
            blinks,
        )
        pictures.add(plainly(canvas.commands, (160, 90)))
    assert len(pictures) == 10


def test_a_game_takes_no_more_clicks_and_at_most_a_twentieth_more_seconds_than_it_did_on_a_stage():
    """The figures are those of 1.0.0, whose bets played in the middle of the ring."""
    assert sum(map(pace.seconds_of, (2, 3, 6))) <= 1.05 * (447.1 + 230.2 + 255.9)
    assert pace.clicks_of(1) <= 131


def short_of_cash(*moves):
    lost = [*ARRIVAL, "bet 5:1 6 500000", "die 6", "auction London", *moves]
    return record({}, {"cash": 0, "casinos": ["Reno", "London"]}, moves=lost)


def test_a_hint_leaves_both_jokers_to_be_played():
    lost = [*ARRIVAL, "bet 5:1 6 1000000", "die 1"]
    driver = Driver(record({"jokers": ["dice", "dice+cards"]}, {"casinos": ["Reno"]}, moves=lost), SIZE)
    driver.settle()
    answers = driver.question.choices
    driver.click("hint")
    assert type(driver.scene).__name__ == "Hint"
    assert all(driver.frame.find(move) for move in answers)


def test_the_ring_shows_the_lot_during_an_auction():
    driver = Driver(short_of_cash(), SIZE)
    driver.settle()
    driver.press(pygame.K_r)
    assert "LONDON" in driver.texts
    assert "RENO" not in driver.texts


def test_a_seller_sees_the_shortfall_and_which_computer_is_to_bid():
    driver = Driver(with_computers(short_of_cash(), 0, 2), SIZE, speed="normal")
    driver.wait(FRAME)
    assert {"2.5M short", "to bid"} <= set(driver.texts)
    assert driver.table.animator.shot.active == driver.table.match.state.question.seat == 2


def test_a_tax_that_cannot_be_paid_is_named_before_the_auction(monkeypatch):
    load_throws(monkeypatch).append("dice 1 2")
    driver, seen = Driver(record({"field": 17, "cash": 0, "casinos": ["Macau"]}), SIZE, speed="normal"), set()
    driver.settle()
    driver.click(Word.ROLL)
    driver.settle(lambda: seen.update(driver.texts))
    assert any(text.startswith("Ada needs") for text in seen)


def test_a_computers_bet_against_a_person_has_the_persons_figures():
    driver = Driver(with_computers(record({}, {"casinos": ["Reno"]}, moves=ARRIVAL), 0), TINY)
    state = driver.table.match.state
    win, lose = prospects(
        driver.table.playback, wager_of(state, state.question), state.read("bet 5:1 6 100000")
    )
    assert win.sums[0].text.replace("\u00a0", " ") == "+DM 100,000"
    assert lose.sums[0].text.replace("\u00a0", " ") == "−DM 500,000"


def test_a_replays_buttons_stay_where_they_are_in_a_close_up():
    played = record({}, {"casinos": ["Reno"]}, moves=[*ARRIVAL, "bet 2:1 1+2 100000", "die 1"])
    driver = Driver(None, SIZE)
    open_replay(driver.app, Match(played), 0)
    driver.wait(0)
    before = driver.pixel("later")
    driver.click("later")
    for _ in range(30):
        driver.wait(0.1)
    assert (shot(driver), driver.pixel("later")) == ("BettingTable", before)
