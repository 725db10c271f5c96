"""A hint is master's own move, and can always be put into words."""

import random

import pytest

from game.api import bot, load_board
from game.bots import advise, judge, win_chances
from game.formats.boards import shipped_boards
from game.text.hints import hint
from game.text.translator import Translator


@pytest.mark.parametrize("name", shipped_boards())
def test_every_hint_is_masters_move_in_whole_sentences(name, no_default_wording):
    board, rng = load_board(name), random.Random(1)
    words = Translator(names=("Ann", "Ben", "Cas")).on(board)
    state = board.start(3)
    while (question := state.question) and state.turns < 30:
        if question.by_chance:
            state.apply(rng.choice(question.choices))
            continue
        advice = advise(state)
        assert advice.is_withheld == getattr(question, "secret", False)
        assert advice.is_withheld or advice.move == bot("master", board.game)(state, rng)
        assert all(text.endswith(".") and "{" not in text for text in hint(words, advice, state))
        move = bot("random" if state.turns % 3 else "casual", board.game)(state, rng)
        judged = judge(state, move)
        assert -0.01 <= judged.played <= judged.best <= 1 and sum(win_chances(state)) == pytest.approx(1)
        state.apply(move)
