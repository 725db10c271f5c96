"""A failure at the start is told and logged, and in a box only if nobody would see it otherwise."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# The box is replaced by a file, so that none can wait for a click.
START = """
import pathlib, sys
import game.ui.app.alert
game.ui.app.alert.alert = lambda title, text: pathlib.Path({box!r}).write_text(text, "utf-8")
{fault}
from game.__main__ import start
sys.exit(start())
"""
NO_CONSOLE = "sys.stdout = sys.stderr = None"
NO_PYGAME = "sys.modules['pygame'] = None"


@pytest.fixture
def start(tmp_path):
    """Returns the status, the standard error if it is piped, and the text of the box if there is one."""

    def run(fault, *arguments, folder=ROOT, stderr=subprocess.PIPE, driver=""):
        box = tmp_path / "box.txt"
        done = subprocess.run(
            [sys.executable, "-c", START.format(box=str(box), fault=fault), *arguments],
            cwd=folder,
            env=os.environ | {"SDL_VIDEODRIVER": driver, "TMPDIR": str(tmp_path), "PYTHONUTF8": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=stderr,
            encoding="utf-8",
            timeout=120,
        )
        return done.returncode, done.stderr, box.read_text("utf-8") if box.exists() else None

    return run


@pytest.mark.parametrize("library", ["pygame", "yaml"])
def test_a_missing_library_is_told_and_logged(start, home, library):
    status, said, box = start(f"sys.modules[{library!r}] = None")
    assert (status, box) == (1, None)
    assert str(home / "log.txt") in said
    assert "Traceback" not in said
    assert library in (home / "log.txt").read_text("utf-8")


def test_without_the_library_that_finds_the_players_folder_the_log_goes_elsewhere(
    start, tmp_path, monkeypatch
):
    monkeypatch.delenv("CASINO_ROYAL_HOME")
    _, said, _ = start("sys.modules['platformdirs'] = None")
    (log,) = tmp_path.glob("casino-royal-*.txt")
    assert str(log) in said


@pytest.mark.parametrize("lost", ["text", "art"])
def test_missing_assets_are_told_and_logged(start, home, tmp_path, lost):
    copy = tmp_path / "copy"
    for name in ("game", "boards", "assets"):
        shutil.copytree(ROOT / name, copy / name)
    shutil.rmtree(copy / "assets" / lost)
    status, said, _ = start("", folder=copy, driver="dummy")
    assert status == 1
    assert str(home / "log.txt") in said
    assert "FileNotFoundError" in (home / "log.txt").read_text("utf-8")


@pytest.mark.skipif(sys.platform == "win32", reason="its null device counts as a terminal")
def test_a_double_click_gets_a_box_but_a_silenced_command_does_not(start, home):
    assert start("", "replay", "lost.yaml", stderr=subprocess.DEVNULL) == (1, None, None)
    assert str(home / "log.txt") in start(NO_PYGAME, stderr=subprocess.DEVNULL)[2]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no pseudo-terminals")
def test_a_terminal_gets_no_box(start):
    ours, theirs = os.openpty()
    with os.fdopen(ours, "rb"), os.fdopen(theirs, "wb") as terminal:
        assert start(NO_PYGAME, stderr=terminal) == (1, None, None)


@pytest.mark.parametrize(
    ("arguments", "expected", "words"),
    [(["play", "lost.yaml"], 1, "lost.yaml"), (["--nonsense"], 2, "--nonsense"), ([], 1, "log.txt")],
)
def test_without_a_console_every_refusal_is_in_a_box(start, arguments, expected, words):
    status, _, box = start(f"{NO_CONSOLE}; {NO_PYGAME}", *arguments)
    assert status == expected
    assert words in box


@pytest.mark.parametrize(
    "arguments", [["--version"], ["replay", "tests/fixtures/format-1/casino_royal.yaml"]]
)
def test_without_a_console_success_is_silent(start, arguments):
    assert start(NO_CONSOLE, *arguments) == (0, "", None)
