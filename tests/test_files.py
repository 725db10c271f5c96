"""Records and boards as people write them, right and wrong, through the command line."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.api import Record, Seat, load_board, record_text
from game.cli import main
from game.formats.records import read_record
from game.rules.royal.board import RoyalSetup

CLASSIC = load_board("classic")
HEAD = "format: 1\nboard: classic\nplayers: [A, B, C]\n"
AT_RENO = HEAD + "setup: {players: {B: {casinos: [Reno]}}}\nmoves:\n  - roll\n  - dice 1 2\n"


@pytest.fixture
def replay(tmp_path, monkeypatch, capsys):
    """Writes game.yaml and replays it; gives the exit status and what was printed."""
    monkeypatch.chdir(tmp_path)

    def run(text, *arguments):
        Path("game.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return main(["replay", "game.yaml", *arguments]), *capsys.readouterr()

    return run


def marked(text, file):
    """The text without its ^, and the place where the ^ stood."""
    before = text[: text.index("^")].split("\n")
    return text.replace("^", ""), f"{file}:{len(before)}:{len(before[-1]) + 1}: "


def assert_refused(result, place, cause):
    status, out, err = result
    assert (status, out) == (1, "")
    assert err.startswith(place) and cause in err and err.count("\n") == 1, err


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ("{lap: ^A}", "without a set"),
        ("{lap: ^A, players: {A: {casinos: [Reno, Macau, Cannes]}}}", "without a set"),
        ("{players: {A: {casinos: [Reno]}, B: {casinos: [^Reno]}}}", "owned twice"),
        ("{players: {A: {casinos: [Reno, ^Reno]}}}", "owned twice"),
        ("{players: {A: {casinos: [^Rino]}}}", "did you mean `Reno`"),
        ("{players: {A: {jokers: [dice+cards]}, C: {jokers: [^dice+cards]}}}", "too many jokers"),
        ("{players: {A: {jokers: [^poker]}}}", "not possible"),
        ("{players: {A: {field: ^36}}}", "from 0 to 35"),
        ("{players: {A: {field: ^-1}}}", "from 0 to 35"),
        ("{players: {A: {cash: ^70000}}}", "not whole chips"),
        ("{players: {A: {cash: ^-50000}}}", "not an amount"),
        ("{players: {A: {cash: ^100,000}}}", "comma"),
        ("{cashbox: ^1050000}", "at most DM 1,000,000"),
        ("{cashbox: ^70000}", "not whole chips"),
        ("{turn: ^Z}", "not a player"),
        ("{players: {^Z: {cash: 0}}}", "not a player"),
        ("{^banker: A}", "not a key"),
    ],
)
def test_an_impossible_setup_is_refused(replay, setup, cause):
    text, place = marked(f"{HEAD}setup: {setup}\n", "game.yaml")
    assert_refused(replay(text), place, cause)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("^", "empty"),
        ("^- roll", "`key: value`"),
        ("format: ^2\nboard: classic", "newer version"),
        ("^board: classic", "`players` is missing"),
        ("^extends: classic", "not the record"),
        ("board: ^clasic\nplayers: [A, B, C]", "did you mean `classic`"),
        ("board: classic\nplayers: ^[A, B]", "at least 3"),
        ("board: classic\nplayers: ^[A, B, C, D, E, F, G]", "at most 6"),
        ("board: classic\nplayers: [A, B, ^A]", "twice"),
        ("board: classic\nplayers: [A, B, {name: C, bot: ^sharpe}]", "did you mean `sharp`"),
        (HEAD + "^players: [A, B, C]", "already given on line 3"),
        (HEAD + "seed: ^soon", "whole number"),
        (HEAD + "moves: ^[die 1, die 2\n", "bracket"),
        (HEAD + "moves: ^[die 1,\n\n", "bracket"),
        (HEAD + "moves: [die 1, ^die 7]", "move 2: `die 7` cannot come now"),
        (AT_RENO + "  - ^pass", "move 3: A cannot play `pass` now"),
        (AT_RENO + "  - ^{bet: odd}", "move 3: a move is one line"),
        (AT_RENO + "  - ^bet 1:1 odd", "at least DM 50,000"),
        (AT_RENO + "  - ^bet 1:1 odd 2000000", "at most DM 1,500,000"),
        (AT_RENO + "  - ^bet 1:1 odd lots", "not an amount"),
        (AT_RENO + "  - ^bet 1:1 red 50000", "not a pick in dice"),
        (AT_RENO + "  - ^bet 1:1 6 50000", "offers even or odd"),
        (AT_RENO + "  - ^bet 4:1 6 50000", "1:1, 2:1 or 5:1"),
    ],
)
def test_a_wrong_record_is_refused_with_place_and_cause(replay, text, cause):
    text, place = marked(text, "game.yaml")
    assert_refused(replay(text), place, cause)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("rules: {^startingcash: 50000}", "did you mean `starting_cash`"),
        ("rules: {casino_price: ^120000}", "not whole chips"),
        ("rules: {minimum_stake: 100000, maximum_stake: ^50000}", "at least `minimum_stake`"),
        ("rules: {max_players: ^7}", "from 2 to 6"),
        ("rules: {set_size: ^6}", "no set is possible"),
        ("colours: {red: ^#ff0000}", "needs quotes"),
        ("bets: {dice: {1:1: [even], 2:1: [^7]}}", "not a pick in dice"),
        ("bets: {dice: ^{1:1: [even]}}", "needs a pick at 2:1 in dice"),
        ("jokers: {dice: ^-1}", "whole number"),
        ("field_types: {tax: {does: [^teleport]}}", "not an effect"),
        ("field_types: {tax: {does: [^roll_again, miss_turn]}}", "must be the last"),
        ("field_types: {tax: {does: [{cashbox_bet: {odds: ^3:2}}]}}", "not odds"),
        ("track: ^[{area: dice, fields: [start, joker]}]", "8 to 80 spaces"),
    ],
)
def test_a_wrong_board_is_refused_in_its_own_file(replay, text, cause):
    text, place = marked(f"extends: classic\n{text}\n", "mine.yaml")
    Path("mine.yaml").write_text(text, "utf-8")
    assert_refused(replay("board: mine.yaml\nplayers: [A, B, C]"), place, cause)


def test_a_board_cannot_extend_itself(replay):
    Path("mine.yaml").write_text("extends: mine.yaml", "utf-8")
    assert_refused(replay("board: mine.yaml\nplayers: [A, B, C]"), "mine.yaml:1:10: ", "circle")


def test_deep_nesting_is_refused(replay):
    assert_refused(replay("[" * 2000), "game.yaml:1:", "nested")


def test_each_file_gives_one_line_and_a_refusal_stops_no_other(replay):
    Path("good.yaml").write_text(HEAD, "utf-8")
    status, out, err = replay(AT_RENO + "  - bet 1:1 odd 0", "gone.yaml", "good.yaml", "--json")
    refused, gone, good = map(json.loads, out.splitlines())
    assert (status, err) == (1, "")
    error = "game.yaml:8:5: move 3: the stake must be at least DM 50,000"
    assert refused == {"error": error, "line": 8, "move": 3}
    assert gone == {"error": "gone.yaml:1:1: there is no file gone.yaml", "line": 1}
    player = {"cash": 1_500_000, "field": 0, "casinos": [], "jokers": []}
    players = dict.fromkeys("ABC", player)
    assert good == {"players": players, "cashbox": 250_000, "lap": None, "to_move": "chance", "winners": []}


@pytest.mark.parametrize("arguments", [["replay"], ["replay", "a.yaml", "--jason"], ["play"], ["dance"]])
def test_wrong_arguments_give_status_2(arguments):
    with pytest.raises(SystemExit) as stopped:
        main(arguments)
    assert stopped.value.code == 2


def test_a_game_is_told_as_text(replay):
    status, out, _ = replay(AT_RENO + "  - bet 5:1 6 100000\n  - die 6")
    assert status == 0
    assert "B pays DM 500,000 to A.\n" in out and out.rstrip().endswith("B, your throw")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_editor_will_do(replay, encoding):
    text = "board: classic\r\nplayers:\r\n\t- Zoë\r\n\t- No\r\n\t- 010\r\n"
    _, out, _ = replay(text.encode(encoding), "--json")
    assert list(json.loads(out)["players"]) == ["Zoë", "No", "010"]


@pytest.mark.parametrize("name", ["Zoë", "Öztürk", "ÄÖÜ", "★Max★", "Ã©", "encoding: cp1252"])
@pytest.mark.parametrize("board", ["classic", "anchor_and_sun"])
def test_a_save_is_never_taken_for_another_encoding(board, name):
    record = Record(load_board(board), (Seat(name), Seat(f"{name}2"), Seat("C")))
    assert read_record(record_text(record).encode(), "game.yaml").names == record.names


def test_a_save_outlives_its_board_file(replay):
    board = Path("mine.yaml")
    board.write_text("extends: classic\nrules: {starting_cash: 200000}", "utf-8")
    save = record_text(read_record(b"board: mine.yaml\nplayers: [A, B, C]", "game.yaml"))
    board.unlink()
    assert json.loads(replay(save, "--json")[1])["players"]["A"]["cash"] == 200_000


def test_a_casino_of_any_name_survives_a_save():
    fields = "[start, joker, joker, {casino: 'Köln: #1', colour: red}, challenge, tax, tax, tax]"
    text = f"""
    board: {{extends: classic, rules: {{set_size: 1}}, track: [{{area: dice, fields: {fields}}}]}}
    players: [A, B, C]
    setup: {{players: {{A: {{cash: 0, casinos: ['Köln: #1']}}}}}}
    moves: [roll, dice 2 3, 'auction Köln: #1']
    """
    save = record_text(read_record(text.encode(), "game.yaml"))
    assert str(read_record(save.encode(), "save.yaml").moves[-1]) == "auction Köln: #1"


def test_the_example_in_the_docs_ends_as_they_say(replay):
    page = (Path(__file__).parent.parent / "docs" / "developing" / "records.md").read_text("utf-8")
    record, printed = (re.search(f"```{kind}\n(.*?)```", page, re.S)[1] for kind in ("yaml", "json"))
    assert json.loads(replay(record, "--json")[1]) == json.loads(printed)


def save_with(name):
    setup = RoyalSetup(turn=2, lap=2, casinos={2: CLASSIC.families[0]})
    return record_text(Record(CLASSIC, (Seat("first seat"), Seat("second seat"), Seat(name)), setup=setup))


ODD_NAMES = [
    *("No", "null", "none", "~", "2:1", "010", "<<", "*a", "# 1", "a: b", "{seat:name}", "<img src=x>"),
    *("“A”", "李", "🎲", " ", "a\tb", "a\nb", "\0", "\u200b", "\ufeff", "a\x85b", "a\u2028b", "x" * 200),
    *("\u3000A", "A,\u00a0B", "A\u00a0#1", "A:\u2003B"),
]


@pytest.mark.parametrize("name", ODD_NAMES, ids=lambda name: ascii(name[:12]))
def test_a_name_is_only_text(replay, name):
    save = save_with(name)
    result = json.loads(replay(save, "--json")[1])
    assert (result.get("to_move"), result.get("lap")) == (name, name), result
    status, out, _ = replay(save)
    assert status == 0 and all(line.isprintable() for line in out.split("\n"))


@settings(max_examples=60)
@given(st.text(" \t\n\u00a0\u3000\u2028:,-#[{'\"\\aé", min_size=1, max_size=8))
def test_any_name_survives_a_save(name):
    assert read_record(save_with(name).encode(), "save.yaml").names[2] == name
