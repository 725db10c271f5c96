import random
from fractions import Fraction
from itertools import product

import pytest

from game.api import Match, Record, Refused, Seat, load_board, record_text
from game.text.sentences import ask, tell
from game.text.translator import Translator
from tests.playing import random_move
from tests.records import record_from


@pytest.mark.parametrize(
    ("board", "squares", "in_216"),
    [
        ("anchor_and_sun", "clubs diamonds hearts spades", -108),
        ("anchor_and_sun", "anchor sun", -142),
        ("crown_and_anchor", "clubs diamonds hearts spades anchor crown", -17),
    ],
)
def test_all_216_throws_give_the_known_edge(board, squares, in_216):
    board = load_board(board)
    for square in squares.split():
        gained = 0
        for faces in product(board.squares, repeat=3):
            state = board.start(2)
            for move in (f"stake {square} 10", "throw", f"faces {' '.join(faces)}"):
                state.apply(state.read(move))
            gained += state.cash[1] - 1000
        assert Fraction(gained, 10 * 216) == Fraction(in_216, 216) == board.squares[square].expected


@pytest.mark.parametrize("players", [2, 3, 6, 40])
@pytest.mark.parametrize("seed", range(3))
def test_money_is_kept_and_there_is_always_a_legal_move(players, seed, no_default_wording):
    match = Match(Record(load_board("anchor_and_sun"), tuple(Seat(f"P{n}") for n in range(players)), seed))
    rng, words = random.Random(seed), Translator().at(match.record)
    while question := match.state.question:
        if question.by_chance:
            events = match.throw()
        else:
            assert words.name(question.seat) in ask(words, question, match.state)[0]
            events = match.play(random_move(question, rng))
        assert all(tell(words, event) for event in events if type(event).__name__ != "RoundEnded")
        assert sum(match.state.cash) == 1000 * players
        assert min(match.state.cash) >= 0
    assert [match.state.cash[seat] for seat in match.state.winners] == [1000 * players]
    assert Match(record_from(record_text(match.record))).state.cash == match.state.cash


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("board: anchor_and_sun\nsetup: {players: {A: {cash: 0}}}", "banker_without_money"),
        ("board: anchor_and_sun\nsetup: {players: {B: {cash: 0}, C: {cash: 0}}}", "nobody_to_play"),
        ("board: anchor_and_sun\nsetup: {players: {B: {cash: 15}}}", "not_chips"),
        ("board: anchor_and_sun\nsetup: {turn: A}", "unknown_key"),
        ("board: {extends: anchor_and_sun, squares: {crown: {net: [-1, 1, 2, 3]}}}", "square_count"),
        ("board: {extends: anchor_and_sun, squares: {sun: {net: [-1, 1]}}}", "net_length"),
        (
            "board: {extends: anchor_and_sun, squares: {clubs: &s {net: [-2, 1, 2, 3]}, diamonds: *s, "
            "hearts: *s, spades: *s}}",
            "no_safe_square",
        ),
    ],
)
def test_impossible_boards_and_setups_are_refused(text, cause):
    with pytest.raises(Refused) as refused:
        record_from(f"players: [A, B, C]\n{text}")
    assert [problem.cause for problem in refused.value.problems] == [cause]
