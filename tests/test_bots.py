"""The computer players: always legal, never touching the position, and better than chance."""

import random
import re

import pytest

from game.api import Word, bot, load_board, load_record
from game.bots import LEVELS
from game.formats.boards import shipped_boards
from game.rules.anchor.board import AnchorSetup
from game.rules.royal.board import RoyalSetup

AWKWARD = {
    "tiny chips": "rules: {chip: 1, starting_cash: 900000000000000, minimum_bid: 0}",
    "no money": "rules: {starting_cash: 0, casino_price: 0}",
    "billions of picks": "bets: {roulette: {'1:1': [any 18], '2:1': [any 36]}}",
    "sets of one": "rules: {set_size: 1, maximum_stake: 50000}",
    "sets of five": "rules: {set_size: 5, min_players: 2, jokers_for: bettor}",
    "a tiny track of every effect": """
rules: {min_players: 2, set_size: 2}
field_types:
  toll: {does: [{pay: {amount: 400000, to: each_player}}, miss_turn]}
  gift: {does: [{collect: {amount: 300000, per: casino, from: each_player}}, {move: {by: -2}}]}
  again: {does: [{ladder: {offer: 50000, rungs: []}}, roll_again]}
track:
  - area: dice
    fields: [start, {casino: A, colour: red}, toll, {casino: B, colour: red}]
  - area: cards
    fields: [gift, {casino: C, colour: blue}, again, challenge]
""",
}


def play(board, levels, seed, turns=1000):
    state, rng = board.start(len(levels)), random.Random(seed)
    while (question := state.question) and state.turns < turns:
        if question.by_chance:
            move = rng.choice(question.choices)
        else:
            before = state.clone()
            move = bot(levels[question.seat], board.game)(state, rng)
            assert all(
                getattr(state, name) == getattr(before, name) for name in ("cash", "steps", *state.__slots__)
            )
        assert move is not Word.STOP
        state.apply(move)
    return state


@pytest.mark.parametrize("name", [*shipped_boards(), *AWKWARD])
def test_every_move_is_legal(name, tmp_path):
    if name in AWKWARD:
        (tmp_path / "board.yaml").write_text(f"extends: classic\n{AWKWARD[name]}")
    board = load_board(tmp_path / "board.yaml" if name in AWKWARD else name)
    levels = ["sharp", "casual", "steady", "random", "master", "casual"]
    for seed, players in enumerate((board.rules.min_players, board.rules.max_players or 6)):
        play(board, levels[:players], seed, turns=100)


@pytest.mark.parametrize("name", ["classic", "chuck_a_luck"])
@pytest.mark.parametrize("level", LEVELS)
def test_a_table_of_one_level_finishes(name, level):
    assert play(load_board(name), [level] * 3, seed=0).winners


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("cash", [20, 30, 150, 2800])
def test_in_anker_en_zon_no_level_ruins_itself_to_end_a_game(level, cash):
    board = load_board("anchor_and_sun")
    state = board.start(3, AnchorSetup(cash={1: cash}))
    state.turns = state.rounds = 500
    for seed in range(10):
        move = bot(level, board.game)(state, random.Random(seed))
        assert state.question.worst_loss(move.stakes) <= cash / 2
        assert level in ("casual", "steady") or move.stakes == (("clubs", 10),)


@pytest.mark.parametrize(("name", "least"), [("classic", 36), ("anchor_and_sun", 24)])
def test_steady_beats_three_random_players(name, least):
    board, wins = load_board(name), 0
    for seed in range(60):
        levels = ["steady" if seat == seed % 4 else "random" for seat in range(4)]
        wins += seed % 4 in play(board, levels, seed).winners
    assert wins >= least


@pytest.mark.parametrize(
    ("lap", "moves", "expected"),
    [
        (None, ["roll", "dice 1 3"], "challenge San Remo"),
        (1, ["roll", "dice 1 3"], "challenge (Reno|Sun City|Deauville)"),
        (1, ["roll", "dice 1 2"], r"bet (1:1 \S+ 350000|2:1 \S+ 200000|5:1 \S+ 100000)"),
    ],
    ids=["for its own set", "against the runner", "more than the runner can pay"],
)
def test_what_steady_goes_for(lap, moves, expected):
    board = load_board("classic")
    red, yellow = ([one for one in board.casinos if one.colour == colour] for colour in ("red", "yellow"))
    casinos = {0: frozenset(red[:2]), 1: frozenset(yellow), 2: frozenset(red[2:])}
    state = board.start(3, RoyalSetup(lap=lap, casinos=casinos, cash={1: 300000}))
    for move in moves:
        state.apply(state.read(move))
    assert re.fullmatch(expected, str(bot("steady", board.game)(state, random.Random(0))))


@pytest.mark.parametrize("level", ["steady", "sharp"])
@pytest.mark.parametrize(("lap", "answer"), [("", "choose 1"), ("lap: A, ", "choose 2")])
def test_the_ferry_is_worth_its_fare_to_whoever_may_jump(level, lap, answer, tmp_path):
    casinos = "Fish stall, Tugboat, Lock" if lap else "Fish stall, Tugboat"
    (tmp_path / "game.yaml").write_text(
        "{format: 1, board: harbour_fair, players: [A, B], moves: [roll, die 1],"
        f" setup: {{{lap}players: {{A: {{field: 7, casinos: [{casinos}]}}}}}}}}"
    )
    record = load_record(tmp_path / "game.yaml")
    state = record.start()
    for move in record.moves:
        state.apply(move)
    assert str(bot(level, state.board.game)(state, random.Random(0))) == answer
