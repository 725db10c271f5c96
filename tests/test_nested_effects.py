"""Effects within effects, in a game that is saved or taken back."""

import pytest

from game.api import Choose, load_board
from game.formats.file_kinds import FileKind, kind_of
from game.formats.records import Record, load_record, record_text
from game.formats.seats import Seat
from game.play.session import Session
from tests.records import record_of


@pytest.mark.parametrize(
    ("around", "times"),
    [("{if: {has: {cash: 0}, then: %s}}", 14), ("{choose: {options: [{text: A, does: %s}, {text: B}]}}", 7)],
)
def test_the_save_of_a_board_at_the_limit_of_nesting_opens(tmp_path, around, times):
    effect = "miss_turn"
    for _ in range(times):
        effect = around % effect
    (board := tmp_path / "deep.yaml").write_text(
        f"extends: classic\nfield_types: {{tax: {{does: {effect}}}}}"
    )
    text = record_text(Record(load_board(board), (Seat("A"), Seat("B"), Seat("C")), 1))
    (save := tmp_path / "save.yaml").write_text(text, "utf-8")
    assert kind_of(save) is FileKind.RECORD and record_text(load_record(save)) == text


@pytest.mark.parametrize("rival", [None, "steady"])
@pytest.mark.parametrize("secret", [False, True])
def test_only_an_open_choice_can_be_taken_back(secret, rival):
    choice = {"choose": {"secret": secret, "options": [{"text": "Yes"}, {"text": "No"}]}}
    board = {"extends": "classic", "field_types": {"joker": {"does": [choice]}}}
    players = ["A", {"name": "B", "bot": rival}, {"name": "C", "bot": rival}]
    record = record_of(board=board, players=players, setup={}, moves=["roll", "dice 1 1"])
    session = Session(record, is_trial=True)
    session.play(Choose(1))
    assert session.taker_back == (None if secret else 0)
