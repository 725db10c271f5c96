"""Settings are remembered, and the command copes without a window."""

import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.api import Seat
from game.storage.settings import (
    Settings,
    SettingsStore,
    load_settings,
)
from game.text.translator import Translator
from game.ui.app import launch
from game.ui.app.display import Display
from tests.ui.driver import Driver

ROOT = Path(__file__).parent.parent


def python(*arguments, env=None):
    return subprocess.run(
        [sys.executable, *arguments], cwd=ROOT, env=env, capture_output=True, text=True, timeout=60
    )


def settings_file():
    return SettingsStore().path


def read_settings():
    store = SettingsStore()
    return store.load(), store.problems


def save_settings(settings):
    SettingsStore().merge(Settings(), settings)


def write_settings(data):
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    settings_file().write_bytes(data)


def test_settings_read_back():
    assert load_settings() == Settings()
    chosen = Settings(
        "fast", True, 0, True, True, 1920, 1080, music_volume=5, boards={"casino_royal": "my.yaml"}
    )
    save_settings(chosen)
    assert read_settings() == (chosen, [])


def test_what_is_chosen_in_the_window_is_saved_at_once():
    driver = Driver()
    for key in ("settings", ("speed", "relaxed"), "reduced_motion"):
        driver.click(key)
    driver.drag("volume", 0.5, 1.2)
    driver.click("mute")
    driver.press(pygame.K_F11)
    assert load_settings() == Settings("relaxed", True, volume=100, muted=True, full_screen=True)


def test_two_windows_keep_each_others_settings():
    first, second = Driver(), Driver()
    first.app.settings.volume, first.app.settings.boards["casino_royal"] = 10, "duel"
    second.app.settings.muted, second.app.settings.boards["anchor_and_sun"] = True, "bau_cua"
    for driver in (first, second):
        driver.app.apply_settings()
    boards = {"casino_royal": "duel", "anchor_and_sun": "bau_cua"}
    assert load_settings() == Settings(volume=10, muted=True, boards=boards)


@pytest.mark.parametrize(
    "damage", [Path.unlink, lambda file: file.write_bytes(b"\0" * 99), lambda file: file.write_text("")]
)
def test_lost_settings_come_from_the_backup_with_one_notice(damage, monkeypatch):
    told = []
    save_settings(Settings(volume=10))
    damage(settings_file())
    monkeypatch.setattr(launch, "run", lambda app, display: (told.append(app.notice.text), app.quit()))
    for _ in range(2):
        launch.launch(None, Translator())
    assert (load_settings().volume, bool(told[0]), told[1]) == (10, True, "")


def test_settings_hold_when_they_cannot_be_saved(home):
    home.write_text("a file where the folder should be")
    driver = Driver()
    driver.click("settings")
    driver.click(("speed", "fast"))
    assert driver.app.settings.speed == "fast"
    assert driver.says("The settings cannot be saved")
    assert load_settings() == Settings()


@pytest.mark.parametrize(
    "data",
    [
        *(b"", b"\0\xff\xfe\x80", b"- a list", b"speed: [", b"speed: warp", b"speed: {a: b}", b"[" * 5000),
        *(b"volume: 101", b"volume: -1", b"width: 0", b"height: 1e99", b"muted: perhaps", b"? [a]\n: b"),
    ],
    ids=lambda data: ascii(data[:20]),
)
def test_damaged_settings_fall_back_to_the_defaults(data):
    write_settings(data)
    assert load_settings() == Settings()


def test_one_damaged_or_unknown_setting_does_not_cost_the_others():
    write_settings(b"volume: loud\nsparkle: true\nspeed: fast\n")
    assert load_settings() == Settings(speed="fast")


@pytest.mark.parametrize(
    "damage", [b"volume 10", b"volume: [", b"volume: loud", b"sparkle: 1", b"\0\0", b"format: 2"], ids=ascii
)
def test_damage_costs_no_other_setting_and_the_file_is_copied_once(damage):
    data = b"muted: yes\n" + damage + b"\nseats:\n  casino_royal:\n  - Eva\nspeed: fast\n"
    write_settings(data)
    settings, problems = read_settings()
    assert settings == Settings("fast", muted=True, seats={"casino_royal": (Seat("Eva"),)})
    assert problems
    for _ in range(2):
        save_settings(settings)
    assert [path.read_bytes() for path in settings_file().parent.glob("removed/*/*")] == [data]
    assert read_settings() == (settings, [])


def test_damaged_settings_that_cannot_be_copied_are_told_of_and_left_alone(monkeypatch):
    data, told = b"muted: yes\nvolume 10\n", []
    write_settings(data)
    settings_file().with_name("removed").write_text("in the way")
    monkeypatch.setattr(launch, "run", lambda app, display: (told.append(app.notice.text), app.quit()))
    launch.launch(None, Translator())
    assert "line 2: a colon and a space must follow" in told[0]
    assert settings_file().read_bytes() == data


def test_settings_of_the_first_release_have_no_problem():
    write_settings((ROOT / "tests/fixtures/format-1/home/settings.yaml").read_bytes())
    assert read_settings()[1] == []


def test_the_size_of_the_window_is_remembered(monkeypatch):
    opened = []

    def events(display):
        if display.window.size == (1000, 600):
            return [pygame.Event(pygame.QUIT)]
        display.window.size = (1000, 600)
        pygame.event.pump()
        return []

    def run(app, display, real=launch.run):
        opened.append(display.window.size)
        real(app, display)

    monkeypatch.setattr(Display, "events", events)
    monkeypatch.setattr(launch, "run", run)
    assert [launch.launch(None, Translator()) for _ in range(2)] == [0, 0]
    assert opened[0] != opened[1] == (1000, 600)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_command_says_so(tmp_path):
    hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    done = python("-m", "game", env=env | {"XDG_RUNTIME_DIR": str(tmp_path)})
    assert done.returncode == 1
    assert Translator()("command.no_display") in done.stderr
    assert "Traceback" not in done.stderr


def test_replay_does_not_load_pygame(tmp_path):
    record = tmp_path / "game.yaml"
    record.write_text("format: 1\nboard: classic\nplayers: [Ada, Ben, Cleo]\nsetup: {}\nmoves: [roll]\n")
    done = python("-X", "importtime", "-m", "game", "replay", str(record))
    assert done.returncode == 0
    assert "game.formats.records" in done.stderr
    assert "pygame" not in done.stderr
