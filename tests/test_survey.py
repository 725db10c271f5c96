"""The summary of a board, and `check`, which prints it."""

import json
import math
import subprocess
import sys

import pytest

from game.analysis.survey import Survey
from game.api import load_board
from game.cli import main
from game.formats.boards import board_data
from game.text.translator import Translator

ENDLESS = "extends: classic\nrules: {casino_price: 900000000000}"


@pytest.fixture
def written(tmp_path):
    def write(text):
        (path := tmp_path / "board.yaml").write_text(text, encoding="utf-8")
        return path

    return write


def surveyed(board, work=4000):
    survey = Survey(load_board(board), work)
    survey.advance(math.inf)
    return survey


def text(survey):
    lines = [line for section in survey.sections(Translator()) for line in section.lines]
    return "\n".join(lines).replace("\u00a0", " ")


def test_slices_give_the_same_figures_and_can_be_read_at_any_time():
    survey, progress = Survey(load_board("classic"), 4000), []
    assert survey.visits == [0] * 36
    while not survey.done:
        if len(progress) % 100 == 0:
            assert all(section.lines and not section.warning for section in survey.sections(Translator()))
        progress.append(survey.progress)
        survey.advance(0)
    assert progress == sorted(progress)
    assert (progress[0], survey.progress) == (0, 1)
    assert len(progress) > 1000  # a slice can be as small as a move
    assert text(survey) == text(surveyed("classic"))
    assert sum(survey.visits) == pytest.approx(1)


def test_sets_and_bets_are_exact():
    summary = text(Survey(load_board("classic")))
    assert "35 ways" in summary
    assert "Red: Bahamas, Macau and San Remo" in summary
    assert "Dice 5:1, one number: 1 in 6 (16.7%), fair" in summary
    assert "Cards 2:1, 4 ranks in a row: 16 in 52 (30.8%), 7.69% edge to the owner" in summary
    assert "6 in 37 (16.2%), 2.70% edge to the owner" in summary


def test_picks_of_one_line_are_told_apart_and_never_listed(written):
    board = written("extends: classic\nbets: {roulette: {'1:1': [red, any 19], '2:1': [1-12]}}")
    summary = text(surveyed(board))
    assert "red: 18 in 37" in summary
    assert "any 19 numbers: 19 in 37 (51.4%), 2.70% edge to the bettor" in summary


def test_a_set_of_one_colour_and_one_symbol_counts_once(written):
    reds = ", ".join(f"{{casino: {name}, colour: red}}" for name in "ABC")
    track = f"[{{area: dice, fields: [start, {reds}]}}, "
    track += "{area: cards, fields: [tax, tax, tax, {casino: D, colour: blue}]}]"
    summary = text(Survey(load_board(written(f"extends: classic\ntrack: {track}"))))
    assert "one way" in summary
    assert "In no set: D" in summary


def test_squares():
    survey = surveyed("crown_and_anchor")
    assert survey.visits == []
    assert "91 of 216 throws (42.1%), 7.87% edge to the banker (−17/216" in text(survey)


def test_a_cloth_without_an_end_is_tried_as_the_set_up_offers_it():
    survey = surveyed("anchor_and_sun")
    assert "These figures are for 3 circuits" in text(survey)
    assert not any(section.warning for section in survey.sections(Translator()))


def test_games_that_do_not_end_draw_a_warning_first(written):
    survey = surveyed(written(ENDLESS))
    first = survey.sections(Translator())[0]
    assert first.warning
    assert "1,000 turns" in first.lines[0]
    assert "most games did not end" in text(survey)


def test_check_sums_up_and_goes_on_after_a_refused_file(written, capsys, monkeypatch):
    monkeypatch.setattr("game.analysis.survey.trials.MOST_GAMES", 4)
    assert main(["check", str(written("extends: clasic")), "classic", "anchor_and_sun"]) == 1
    printed = capsys.readouterr()
    assert "board.yaml:1:" in printed.err
    for expected in ("3 players: about", "6 players: about", "%  Monte Carlo", "−142/216"):
        assert expected in printed.out


def test_check_as_json_needs_neither_games_nor_pygame(written):
    script = (
        "import sys; from game.cli import check, main; check.Survey = None; main(sys.argv[1:]);"
        "assert 'pygame' not in sys.modules"
    )
    command = [sys.executable, "-c", script, "check", "classic", str(written("rules: [")), "--json"]
    good, bad = map(json.loads, subprocess.run(command, capture_output=True, check=True).stdout.splitlines())
    assert good == {"board": board_data(load_board("classic")), "warnings": []}
    assert bad.keys() == {"error", "line"}
