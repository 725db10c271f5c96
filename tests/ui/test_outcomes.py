"""The scenes come to rest on what the rules have thrown, and give nothing away before."""

import pygame
import pytest

from game.api import Bid, Match, Word
from game.rules.royal.events import Rolled
from game.rules.royal.throws import RANKS, THROWS, Dice, Game
from game.text.sentences import tell
from game.text.translator import term
from game.ui.art.royal import picks
from game.ui.scenes.navigation import open_table
from game.ui.scenes.royal.gamble import throws, verdict
from game.ui.scenes.royal.gamble.verdict import VerdictMotion
from game.ui.table.animations import flights
from tests.ui.driver import Driver
from tests.ui.royal import at_auction, at_bet, load_throws, record

PACES = [{"speed": speed} for speed in ("relaxed", "normal", "fast", "instant")]
PACES.append({"speed": "normal", "reduced_motion": True})
TINY = (320, 180)
BLANK = pygame.Surface((1, 1))


@pytest.fixture
def poses(monkeypatch):
    """What the art was asked to draw, and at which `t`. test_props.py checks what it makes of that."""
    drawn, faces = [], {}

    def card_face(rank, suit, height, letter, real=picks.card_face):
        face = real(rank, suit, height, letter)
        faces[face] = rank, suit
        return face

    monkeypatch.setattr(picks, "card_face", card_face)
    monkeypatch.setattr(picks, "dealt", lambda face, back, t: drawn.append((faces.get(face), t)) or ())
    monkeypatch.setattr(
        throws, "draw_spin", lambda canvas, box, lit, pocket, t, animation_seed: drawn.append((pocket, t))
    )
    monkeypatch.setattr(flights, "thrown", lambda width, dice, t, *more, lit: drawn.append((dice, t)) or ())
    return drawn


def pose_of(game, throw):
    if game is Game.CARDS:
        return RANKS[throw.value], throw.suit
    return (str(throw.value),) if game is Game.DICE else throw.value


def every_throw(game, monkeypatch, **settings):
    """For each throw, a driver that has just placed a bet which that throw will decide.

    No frame is drawn before the one that matters, which keeps 475 throws cheap.
    """
    position, due, driver = at_bet(game), load_throws(monkeypatch), Driver(size=TINY, **settings)
    for throw in THROWS[game]:
        open_table(driver.app, position)
        due.append(throw)
        driver.table.update(0)
        driver.table.answer(driver.scene.draft.bet)
        yield driver, throw


def fallen(driver, game, poses, monkeypatch):
    """What the verdict's picture shows."""
    with monkeypatch.context() as patch:
        patch.setattr(picks, "card_face", lambda rank, suit, *_: poses.append(((rank, suit), 1)) or BLANK)
        patch.setattr(verdict.wheel, "rotor", lambda size, lit, top, seen: poses.append((top, 1)) or BLANK)
        patch.setattr(verdict.wheel, "bowl", lambda *_: BLANK)
        driver.app.draw()
    return poses[-1]


@pytest.mark.parametrize("pace", PACES, ids=lambda pace: "-".join(map(str, pace.values())))
@pytest.mark.parametrize("game", Game)
def test_every_throw_comes_to_rest_on_its_outcome(game, pace, poses, monkeypatch):
    for driver, throw in every_throw(game, monkeypatch, **pace):
        while not isinstance(scene := driver.scene, VerdictMotion):
            scene.update(0.1)
            if isinstance(scene, throws.BetThrow) and scene.t == 1 and scene is driver.scene:
                driver.app.draw()
                assert poses[-1] == (pose_of(game, throw), 1)
                scene.skip()
        assert fallen(driver, game, poses, monkeypatch) == (pose_of(game, throw), 1)
        assert scene.hold >= 0.5


@pytest.mark.parametrize("game", Game)
def test_a_lost_throw_stays_in_view_while_a_joker_is_offered_also_in_a_loaded_game(game):
    pick, lost = {
        Game.DICE: ("even", "die 3"),
        Game.CARDS: ("red", "card QS"),
        Game.ROULETTE: ("red", "wheel 0"),
    }[game]
    position = at_bet(game)
    position.setup.jokers[0] = record({"jokers": [str(game)]}).setup.jokers[0]
    match = Match(position)
    for move in (f"bet 1:1 {pick} 50000", lost):
        match.play(match.state.read(move))
    driver, throw = Driver(match.record, TINY), match.record.moves[-1]
    assert Word.ACCEPT in driver.usable
    assert driver.says(f"Result: {term(throw, driver.table.words)}.")


def test_every_card_for_the_lap_comes_to_rest_with_what_it_means(poses, monkeypatch):
    position, due = record({"casinos": ["Bahamas", "Macau", "San Remo"]}), load_throws(monkeypatch)
    driver = Driver(size=TINY, speed="normal", reduced_motion=True)
    for card in THROWS[Game.CARDS]:
        open_table(driver.app, position)
        due.append(card)
        driver.table.update(0)
        driver.table.answer(Word.ANNOUNCE)
        with driver.unseen():
            while not getattr(driver.scene, "at_rest", False):
                driver.wait(0.1)
        driver.app.draw()
        assert poses[-1] == (pose_of(Game.CARDS, card), 1)
        assert driver.table.words(f"lap.{card.colour}", seat=0) in driver.texts


@pytest.mark.parametrize("pace", [*PACES, {"speed": "instant"}], ids=str)
def test_the_token_moves_when_both_dice_lie_still(pace, poses, monkeypatch):
    load_throws(monkeypatch, "dice 3 5")
    driver = Driver(record(), TINY, **pace)
    driver.click(Word.ROLL)

    def watch():
        assert driver.table.shown.fields[0] == 0 or poses[-1] == (("3", "5"), 1)

    driver.settle(watch)
    assert poses[-1] == (("3", "5"), 1)
    assert driver.table.shown.fields[0] == 8


def test_at_instant_speed_the_log_tells_a_roll_whose_tray_is_taken_by_a_deed(monkeypatch):
    load_throws(monkeypatch, "dice 2 5")
    driver = Driver(record())
    driver.click(Word.ROLL)
    assert Word.BUY in driver.usable
    driver.click("log")
    rolled = next(event for event in driver.table.playback.log if isinstance(event, Rolled))
    assert rolled.dice == Dice(2, 5)
    assert tell(driver.table.words, rolled) in driver.texts


@pytest.mark.parametrize("game", Game)
def test_neither_cash_nor_log_tells_the_outcome_before_the_throw_is_at_rest(game):
    driver = Driver(at_bet(game), speed="fast")
    table = driver.table
    before = [table.playback.cash(seat) for seat in range(4)]
    driver.click("bet")
    scene, logged = driver.scene, len(table.playback.log)
    assert table.match.state.cash != before
    assert scene.t < 1
    while scene.t < 1:
        assert [table.playback.cash(seat) for seat in range(4)] == before
        assert driver.texts.count(table.words.number(before[0])) == 4
        assert len(table.playback.log) == logged
        driver.wait(0.1)
    driver.settle()
    assert all(table.words.number(cash) in driver.texts for cash in table.match.state.cash)


def test_the_table_draws_the_cashbox_and_the_leading_bid():
    driver = Driver(record(cashbox=350_000), (1920, 1080))
    assert driver.texts.count("350,000") == 3
    position = at_auction()
    position.moves.append(Bid(300_000))
    assert "300,000" in Driver(position).texts
