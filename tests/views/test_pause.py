"""The pause menu as data."""

from game.play.going_back import PastTurn
from game.play.session import Session
from game.rules.model import Leave, Word
from game.text.translator import Translator
from game.views.pause import seat_standing, table_menu, turn_rows
from tests.records import record_of

WORDS = Translator()


def session_of(*players):
    return Session(record_of(format=1, board="anchor_and_sun", players=list(players), seed=1), is_trial=True)


def test_a_new_game_has_no_turn_to_go_back_to():
    match = session_of("Ada", "Ben").match
    refusals = {key: entry.refusal for key, entry in table_menu(WORDS, match, True).items()}
    assert refusals == {"seats": "", "go back": WORDS("go_back.nothing"), "last round": "", "count now": ""}


def test_past_turns_are_counted_back_from_the_latest():
    record = record_of(format=1, board="classic", players=["Ada", "Ben", "Cleo"], seed=1)
    turns = [PastTurn(seat=1, moves=9, events=[]), PastTurn(seat=0, moves=0, events=[])]
    rows = turn_rows(WORDS.at(record), record.board, turns)
    assert [(row.title, row.moves) for row in rows] == [
        ("Ben’s latest turn", 9),
        ("Ada’s turn, 2 turns ago", 0),
    ]


def test_the_last_round_and_the_count_are_called_once():
    session = session_of("Ada", "Ben")
    session.call_last_round()
    session.request(Word.STOP)
    menu = table_menu(WORDS, session.match, True)
    assert menu["last round"].refusal == WORDS("evening.already")
    assert menu["count now"].refusal == WORDS("evening.waiting.stop")


def test_two_must_stay_when_the_third_leaves():
    session = session_of("Ada", "Ben", "Cleo")
    assert seat_standing(WORDS, session, 0) == (WORDS("seats.playing"), WORDS("seats.leave"), Leave(0), "")
    session.request(Leave(2))
    assert seat_standing(WORDS, session, 2) == (WORDS("seats.leaving"), WORDS("cancel"), Leave(2), "")
    assert seat_standing(WORDS, session, 0).refusal == WORDS("seats.two_must_stay")
