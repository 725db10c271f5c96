"""The events alone are enough to keep a copy of the position up to date, as the window does."""

import pytest

from game.api import load_board
from game.formats.boards import shipped_boards
from tests.playing import random_game

SHOWN = {
    "casino_royal": ("cash", "cashbox", "casinos", "fields", "jokers", "lap", "skips", "turn", "turns"),
    "anchor_and_sun": ("cash", "banker", "stakes", "banked", "turns"),
}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", shipped_boards())
def test_following_the_events_gives_the_real_position_at_every_question(name, seed):
    board = load_board(name)
    record = random_game(board, min(4, board.rules.max_players or 4), seed).record
    real, shown = record.start(), record.start()
    for move in record.moves:
        for part in (*SHOWN[board.game], "winners"):
            assert getattr(shown, part) == getattr(real, part), part
        for event in real.apply(move):
            event.advance(shown)
    assert real.winners
    assert (shown.winners, shown.cash) == (real.winners, real.cash)
