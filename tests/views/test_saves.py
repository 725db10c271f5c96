"""The saved games and the waiting game, read as data."""

from datetime import datetime, timedelta

from game.text.translator import Translator
from game.views.saves import last_game, last_game_view, read_listed, save_view
from tests.records import record_of
from tests.saving import saved, whole_game


def ben_leads():
    setup = {"turn": "Ada", "players": {"Ben": {"casinos": ["Reno"]}}}
    return record_of(format=1, board="classic", players=["Ada", "Ben", "Cleo"], seed=1, setup=setup)


def test_a_save_names_its_players_and_its_leader():
    record = ben_leads()
    view = save_view(Translator().at(record), read_listed(saved(record)))
    assert (view.players, view.way_in, view.problem) == ("Ada, Ben and Cleo", "Continue", "")
    assert view.standing.startswith("Ben leads")
    assert view.about.startswith("Classic")


def test_a_finished_game_leads_to_its_results_and_a_damaged_one_to_recovery():
    record = whole_game("anchor_and_sun").record
    words, path = Translator().at(record), saved(record)
    assert save_view(words, read_listed(path)).way_in == "Results"
    path.write_bytes(b"\0")
    view = save_view(words, read_listed(path))
    assert (view.standing, view.way_in) == (words("saves.in_short.damaged"), words("saves.recover"))
    assert view.details == words("saves.damaged")
    assert view.problem


def test_the_waiting_game_is_the_first_that_is_sound_and_not_over():
    record = ben_leads()
    over, damaged, sound = saved(whole_game("anchor_and_sun").record), saved(record), saved(record)
    damaged.write_bytes(b"\0")
    assert last_game([damaged]) is None
    assert not last_game([over, damaged]).is_waiting
    waiting = last_game([over, damaged, sound])
    assert waiting.path == sound
    played = datetime(2027, 3, 14, 20, 5)
    waiting, words = waiting._replace(played=played.timestamp()), Translator().at(record)
    views = [last_game_view(words, waiting, played.date() + timedelta(days)) for days in range(3)]
    assert [view.when for view in views] == ["Today, 20:05", "Yesterday, 20:05", "2027-03-14 20:05"]
    assert views[0].line == "Ada\N{RIGHT SINGLE QUOTATION MARK}s throw, round 1"
