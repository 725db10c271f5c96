"""Shorter games and a table that changes: what the worked cases cannot show."""

import random

import pytest

from game.api import IllegalMove, Join, Leave, Match, Refused, Word, bot, record_text
from game.text.problems import report
from game.text.sentences import tell
from game.text.translator import Translator
from tests.records import record_from, record_of

LATE = ["A", "B", "C", {"name": "D", "late": True}]
QUICK = {"extends": "classic", "rules": {"dealt": 2, "lap_card": False, "lap_length": 18}}


def classic(**rules):
    return {"extends": "classic", "rules": rules}


def anchor(**rules):
    return {"extends": "anchor_and_sun", "rules": rules}


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"board": classic(dealt=3)}, "6 players cannot each be dealt 3 of 15 casinos"),
        ({"board": classic(dealt=2, starting_cash=150000)}, "can cost DM\u00a0200,000"),
        ({"board": classic(lap_length=37)}, "more than the track’s 36 spaces"),
        ({"board": classic(lap_length=0)}, "from 1 to"),
        ({"board": classic(rounds=0)}, "from 1 to"),
        ({"board": classic(lap_card="maybe")}, "use true or false"),
        ({"board": anchor(dice=7)}, "from 1 to 6"),
        ({"board": anchor(dice=2)}, "needs 3 numbers"),
        ({"board": anchor(banker="fixed", circuits=2)}, "a fixed banker keeps it"),
        ({"board": anchor(minimum_stake=50, maximum_stake=20)}, "`maximum_stake` must be at least"),
        ({"players": LATE[1:]}, "at least 3 players, not 2"),
        ({"setup": {"turn": "D"}}, "D is `late`"),
        ({"setup": {"players": {"D": {"casinos": ["Reno"]}}}}, "D is `late`"),
        ({"board": "anchor_and_sun", "setup": {"banker": "D"}}, "D is `late`"),
        ({"setup": {}, "moves": ["roll", "stop"]}, "can only come between turns"),
        ({"setup": {}, "moves": ["join 9"]}, "there is no seat 9"),
        ({"setup": {}, "moves": ["join 1"]}, "seat 1 is in the game already"),
        ({"setup": {}, "moves": ["leave 4"]}, "seat 4 is not in the game"),
        ({"setup": {}, "moves": ["leave 1", "leave 2"]}, "two players must stay"),
    ],
)
def test_a_wrong_option_or_moment_is_named(keys, said):
    with pytest.raises(Refused) as refused:
        record_of(**{"board": "classic", "players": LATE} | keys)
    assert said in report(Translator(), refused.value)


@pytest.mark.parametrize("board", ["classic", "anchor_and_sun"])
def test_the_table_s_moves_are_no_choices_and_change_no_throw(board):
    plain, changed = (Match(record_of(board=board, players=LATE, setup={}, seed=5)) for _ in range(2))
    for notation in ("join 4", "leave 4"):
        move = changed.state.read(notation)
        assert move not in changed.state.question.choices
        changed.play(move)
    assert changed.record.moves == [Join(3), Leave(3)]
    for match in (plain, changed):
        while not match.state.question.by_chance:
            match.play(bot("steady", match.record.board.game)(match.state, random.Random(1)))
    assert changed.due() == plain.due()
    assert record_from(record_text(changed.record)).moves == changed.record.moves


def test_a_refused_table_move_changes_nothing():
    match = Match(record_of(board="classic", players=LATE, setup={}, moves=["roll", "dice 1 2"]))
    question = match.state.question
    for move in (Word.STOP, Join(3), Leave(0)):
        with pytest.raises(IllegalMove):
            match.play(move)
    assert (match.state.question, match.state.away, len(match.record.moves)) == (question, {3}, 2)


def test_the_story_tells_who_came_and_went(no_default_wording):
    match = Match(record_of(board="classic", players=LATE, setup={}, moves=["join 4", "leave 1", "stop"]))
    assert list(filter(None, (tell(Translator().at(match.record), event) for event in match.events))) == [
        "D joins, with DM\u00a01,500,000.",
        "A leaves the table.",
        "The table ends the game, and it is scored.",
        "B, C and D share the win!",
    ]


@pytest.mark.parametrize(
    "board", [QUICK, classic(rounds=6), anchor(rounds=4, rising_stake=50, maximum_stake=100)]
)
@pytest.mark.parametrize("level", ["casual", "steady", "sharp"])
def test_every_level_plays_under_the_options_with_a_seat_empty(board, level):
    match, rng = Match(record_of(board=board, players=LATE, seed=2)), random.Random(2)
    while question := match.state.question:
        match.throw() if question.by_chance else match.play(
            bot(level, match.record.board.game)(match.state, rng)
        )
    assert match.state.winners and 3 not in match.state.winners
