"""`simulate`, as a command and from Python."""

import json
import os
import random
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest

from game.analysis.simulation.plan import wilson
from game.api import Bet, IllegalMove, Match, Word, bot, load_board, load_record, simulate
from game.cli import main
from game.rules.royal.board import RoyalSetup

SEATS = ["--seats", "steady,random,random"]


def figures(capsys, *arguments):
    assert main(["simulate", *map(str, arguments), "--json"]) == 0
    printed = capsys.readouterr()
    assert printed.err == ""
    return json.loads(printed.out) | {"cpu_seconds": None}


def always_stop(state, rng):
    return Word.STOP


@pytest.mark.parametrize(("board", "many"), [("classic", 2), ("anchor_and_sun", 1)])
def test_the_seed_alone_decides(board, many, capsys):
    one, two, other = (
        figures(capsys, board, *SEATS, "--games", 7, "--seed", seed, "--jobs", jobs)
        for seed, jobs in [(1, 1), (1, many), (2, 1)]
    )
    assert one == two
    assert one["decisions"] != other["decisions"]
    assert one["games"] == one["finished"] == sum(one["wins"]) == 7


def test_records_replay_to_the_wins_and_are_never_overwritten(capsys, tmp_path):
    arguments = ["classic", *SEATS, "--games", "3", "--seed", "4", "--jobs", "1", "--records", str(tmp_path)]
    data = figures(capsys, *arguments)
    matches = [Match(load_record(path)) for path in sorted(tmp_path.glob("*.yaml"))]
    assert [match.record.names[0] for match in matches] == ["steady 1", "random 2", "random 3"]
    winners = Counter(match.record.names[match.state.winners[0]] for match in matches)
    assert [winners[name] for name in matches[0].record.names] == data["wins"]
    assert sum(len(match.decisions) for match in matches) == data["decisions"]
    (tmp_path / "seed4-0001.yaml").write_text("mine")
    assert main(["simulate", *arguments]) == 1
    assert "there already" in capsys.readouterr().err
    assert (tmp_path / "seed4-0001.yaml").read_text() == "mine"


def test_a_long_game_is_given_up(capsys):
    data = figures(capsys, "classic", *SEATS, "--games", 2, "--turns", 3, "--jobs", 1)
    assert (data["finished"], data["wins"], data["median_turns"]) == (0, [0, 0, 0], 3)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("--seats shrap,steady,steady --games 1", "did you mean “sharp”"),
        ("--seats steady,,steady --games 1", "choose from random"),
        ("--seats steady,steady --games 1", "at least 3 players"),
        (f"--seats {'random,' * 6}random --games 1", "at most 6 players"),
        ("--seats random,random,random --games 0", "whole number"),
        ("--seats random,random,random --games 1 --jobs many", "whole number"),
        ("--seats random,random,random --games 1 --seed 1.5", "whole number"),
    ],
)
def test_wrong_arguments(arguments, said, capsys):
    with pytest.raises(SystemExit) as ended:
        main(["simulate", "classic", *arguments.split()])
    assert ended.value.code == 2
    assert said in capsys.readouterr().err


def test_files_that_cannot_be_used(capsys, tmp_path):
    (tmp_path / "file").touch()
    assert main(["simulate", "classic", *SEATS, "--games", "1", "--records", str(tmp_path / "file")]) == 1
    assert "cannot be written" in capsys.readouterr().err
    assert main(["simulate", str(tmp_path / "none.yaml"), *SEATS, "--games", "1", "--json"]) == 1
    assert "error" in json.loads(capsys.readouterr().out)


def test_the_report_and_a_bar_on_a_terminal(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["simulate", "classic", *SEATS, "--games", "2", "--jobs", "1"]) == 0
    printed = capsys.readouterr()
    assert "0 of 2 games" in printed.err
    assert "95% interval" in printed.out
    assert "after turn 1,000" in printed.out


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_gives_the_results_so_far(tmp_path):
    arguments = ["classic", *SEATS, "--games", "1000000", "--jobs", "2", "--json", "--records", tmp_path]
    with subprocess.Popen(
        [sys.executable, "-m", "game", "simulate", *arguments],
        cwd=Path(__file__).parent.parent,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        try:
            while len(list(tmp_path.glob("*.yaml"))) < 2 and process.poll() is None:
                time.sleep(0.02)
            os.killpg(process.pid, signal.SIGINT)
            out, err = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (process.returncode, err) == (130, b"")
    assert json.loads(out)["interrupted"]
    assert json.loads(out)["games"] > 0


def test_a_shared_win_counts_for_each_winner():
    results = simulate(load_board("anchor_and_sun"), [always_stop] * 2, 3)
    assert (results.wins, results.shared, results.finished) == ([3, 3], 3, 3)


@pytest.mark.parametrize(("jobs", "error"), [(1, IllegalMove), (2, RuntimeError)])
def test_an_illegal_move_ends_the_run(jobs, error):
    with pytest.raises(error, match="not_now"):
        simulate(load_board("classic"), [always_stop] * 3, 2, jobs=jobs)


def test_wilson_intervals():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert wilson(0, 0) == (0, 1)


def test_random_is_uniform_over_picks_and_then_over_stakes():
    board = load_board("classic")
    state = board.start(3, RoyalSetup(cash={0: 200_000}, casinos={1: frozenset(board.casinos[1:2])}))
    for move in ("roll", "dice 1 2"):
        state.apply(state.read(move))
    decide, rng = bot("random", board.game), random.Random(0)
    bets = [decide(state, rng) for _ in range(9200)]
    assert all(isinstance(bet, Bet) for bet in bets)
    picks, stakes = Counter(bet.pick for bet in bets), Counter(bet.stake for bet in bets)
    assert len(picks) == 2 + 15 + 6
    assert all(320 < count < 480 for count in picks.values())
    assert len(stakes) == 4
    assert all(2100 < count < 2500 for count in stakes.values())
