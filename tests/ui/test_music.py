"""The music follows the scenes, keeps its place, and is never needed."""

import pygame
import pytest
from score.swing import SWING
from score.waltz import WALTZ

from game.rules.royal.throws import Game
from game.text.translator import Translator
from game.ui.app import launch
from game.ui.app.display import Display
from game.ui.core.music import Music, Piece, Track
from game.ui.core.sound import Device
from tests.records import record_of
from tests.ui.driver import FRAME, Driver
from tests.ui.royal import at_bet, record

AUDIBLE = [track for track in Track if track.piece]


@pytest.fixture
def music():
    device = Device()
    yield Music(device, volume=0.5)
    device.close()


def volumes(music, wish, frames=60):
    """What the mixer is set to after each frame."""
    heard = []
    for _ in range(frames):
        music.update(FRAME, wish)
        heard.append(pygame.mixer.music.get_volume())
    return heard


@pytest.mark.parametrize("track", AUDIBLE)
def test_a_file_is_as_long_as_its_score_and_as_the_game_thinks(track):
    ogg = track.path.read_bytes()
    last_page = ogg.rindex(b"OggS")
    samples, rate = ogg[last_page + 6 : last_page + 14], ogg[40:44]
    seconds = int.from_bytes(samples, "little") / int.from_bytes(rate, "little")
    assert seconds == pytest.approx({Piece.SWING: SWING, Piece.WALTZ: WALTZ}[track.piece].seconds, abs=0.001)
    assert seconds == pytest.approx(track.piece.value, abs=0.001)


def test_the_music_takes_at_most_fifteen_megabytes():
    assert sum(track.path.stat().st_size for track in AUDIBLE) <= 15_000_000


def test_each_game_has_its_piece_and_the_lap_its_trumpet():
    assert Driver().app.stack.music is Track.SWING
    assert Driver(record()).app.stack.music is Track.SWING
    lap = record({"casinos": ["Reno", "Sun City", "Deauville"]}, lap="Ada")
    assert Driver(lap).app.stack.music is Track.LAP
    driver = Driver(record_of(board="anchor_and_sun", players=["Ada", "Ben"], seed=1, moves=[]))
    driver.press(pygame.K_ESCAPE)
    assert driver.shows("Pause")
    assert driver.app.stack.music is Track.WALTZ


def test_a_bet_has_its_tune_and_the_last_bounce_silences_it():
    driver, wishes = Driver(at_bet(Game.ROULETTE), speed="fast"), []

    def listen():
        if driver.app.stack.music not in wishes[-1:]:
            wishes.append(driver.app.stack.music)

    driver.settle()
    driver.click("bet")
    driver.settle(listen)
    listen()
    assert wishes == [Track.ROULETTE, Track.SILENCE, Track.ROULETTE, Track.SWING]


def test_another_track_keeps_the_place_and_another_piece_begins_at_its_start(music, monkeypatch):
    starts = []
    monkeypatch.setattr(pygame.mixer.music, "play", lambda loops, start, fade_ms: starts.append(start))
    monkeypatch.setattr(pygame.mixer.music, "get_pos", lambda: 150_000)
    for wish in (Track.SWING, Track.DICE, Track.CARDS, Track.ROULETTE, Track.LAP, Track.WALTZ):
        volumes(music, wish)
    assert starts == pytest.approx([*(150 * cuts % Piece.SWING.value for cuts in range(5)), 0])


def test_a_piece_fades_out_before_the_next_begins(music):
    volumes(music, Track.SWING, 1)
    fading = volumes(music, Track.WALTZ, 40)
    assert (music.track, music.is_fading) == (Track.SWING, True)
    assert fading == sorted(set(fading), reverse=True)
    assert volumes(music, Track.WALTZ)[-1] == 0.5
    assert (music.track, music.is_fading) == (Track.WALTZ, False)


def test_the_tune_goes_on_through_a_silence(music):
    volumes(music, Track.ROULETTE, 1)
    assert volumes(music, Track.SILENCE)[-1] == 0
    assert pygame.mixer.music.get_busy()
    back = volumes(music, Track.ROULETTE)
    assert 0 < back[0] < back[-1] == 0.5


def test_no_volume_stops_the_stream(music):
    volumes(music, Track.SWING, 1)
    music.volume = 0
    volumes(music, Track.SWING, 1)
    assert not pygame.mixer.music.get_busy()


def test_the_music_has_its_own_volume_and_is_muted_with_the_rest():
    app = Driver(volume=0, music_volume=40).app
    assert (app.sounds.volume, app.music.volume) == (0, 0.4)
    app.settings.muted = True
    app.apply_settings()
    assert app.music.volume == 0


@pytest.mark.parametrize(("owner", "name"), [(pygame.mixer, "init"), (pygame.mixer.music, "load")])
def test_without_a_device_or_a_file_there_is_one_attempt_and_then_silence(music, monkeypatch, owner, name):
    attempts = []

    def refuse(*_, **__):
        attempts.append(name)
        raise pygame.error

    monkeypatch.setattr(owner, name, refuse)
    for _ in range(3):
        music.update(FRAME, Track.SWING)
    assert (attempts, music.track) == ([name], None)


def test_the_device_opens_after_the_first_frame(monkeypatch):
    pygame.mixer.quit()
    playing = []

    def events(display):
        playing.append(bool(pygame.mixer.get_init()) and pygame.mixer.music.get_busy())
        return [pygame.Event(pygame.QUIT)] if len(playing) == 2 else []

    monkeypatch.setattr(Display, "events", events)
    launch.launch(None, Translator())
    assert playing == [False, True]
