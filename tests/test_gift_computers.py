"""Computers, hints and the analysis on boards with rules 60 to 64 and secret choices."""

import random
from pathlib import Path

import pytest
import yaml

from game.analysis import story
from game.analysis.prizes.royal import contests
from game.analysis.review import review
from game.analysis.survey import royal as survey
from game.api import Choose, Go, Match, Record, Seat, load_board, record_text
from game.bots import LEVELS, advise, bot, judge, win_chances
from game.bots.characters import CHARACTERS
from game.bots.royal import worth
from game.bots.royal.master.estimate import position_for
from game.bots.royal.master.threats import ruin_by_rent, threats
from game.bots.royal.sharp.fields import Prospects
from game.bots.royal.sharp.position import position_of
from game.bots.royal.sharp.value import with_count
from game.formats.boards import board_data
from game.rules.royal.steps.choices import is_secret
from game.text.hints import hint
from game.text.translator import Translator
from tests.reading import warnings_of
from tests.records import record_from, record_of

TOLLS = Path(__file__).parent / "fixtures" / "inputs" / "tolls.yaml"
GAME = "casino_royal"
PRIZE, FINE = {"collect": {"amount": 500_000}}, {"pay": {"amount": 500_000}}
RENT = {"rules": {"rent": 300_000}}
SET = ["Bahamas", "Macau", "San Remo"]


def played(board, players=None, moves=(), **setup):
    setup |= {"players": players or {}}
    keys = {"board": {"extends": "classic"} | board, "players": ["A", "B", "C"], "setup": setup}
    return Match(record_of(format=1, **keys, moves=list(moves)))


def on_jokers(*does):
    return {"field_types": {"joker": {"does": list(does)}}}


def quiz(right=0, secret=True):
    options = [{"text": text, "does": []} for text in ("Zwolle", "Delft", "Gouda", "Edam")]
    options[right]["does"] = [PRIZE]
    return {"choose": {"secret": secret, "options": options}}


def asked(*does, then=()):
    return played(on_jokers(*does), moves=["roll", "dice 1 1", *then])


def gains(state, field):
    """What going there is worth to the first seat, by the rules of thumb, by sharp and by master."""
    views = [Prospects(state, position, 0) for position in (position_of(state), position_for(state))]
    return [worth.landing(state, 0, field), *(one.of_field(field).value - one.now.value for one in views)]


def is_below(lower, higher):
    return all(low < high for low, high in zip(lower, higher, strict=True))


def test_rent_is_a_loss_that_grows_with_the_owners_colour():
    one, two = (played(RENT, {"B": {"casinos": held}}).state for held in (["Reno"], ["Reno", "Sun City"]))
    assert is_below(gains(one, 3), [0, 0, 0])
    assert gains(two, 3)[0] == 2 * gains(one, 3)[0]


def test_rent_is_income_for_its_owner():
    plain, rented = (played(board, {"B": {"casinos": ["Reno", "Bahamas"]}}).state for board in ({}, RENT))
    assert win_chances(rented)[1] > win_chances(plain)[1]
    assert worth.to_owner(rented, 1, min(rented.casinos[1])) > worth.to_owner(plain, 1, min(plain.casinos[1]))


def test_a_set_that_takes_rent_fears_no_bet_but_a_rent_that_it_cannot_pay():
    players = {"A": {"casinos": SET, "cash": 100_000}, "B": {"casinos": ["Reno"]}}
    plain, rented = (position_for(played(board, players).state) for board in ({}, RENT))
    assert threats(plain, 1, 0, (None,))[0].bet > 0 == threats(rented, 1, 0, (None,))[0].bet
    assert ruin_by_rent(plain, 0) == 0 < ruin_by_rent(rented, 0)


@pytest.mark.parametrize("level", LEVELS)
def test_no_free_move_goes_to_pay_rent(level):
    state = played(RENT, {"A": {"field": 34}, "B": {"casinos": SET}}, ["roll", "dice 1 1"]).state
    for guest in (None, *list(CHARACTERS)[::3]):
        move = bot(level, GAME, guest)(state, random.Random(1))
        assert move not in [Go(casino.field) for casino in state.casinos[1]]


def test_a_die_a_condition_and_a_percentage_are_worth_what_they_lead_to():
    def of(effect):
        return gains(played(on_jokers(effect)).state, 2)

    outcomes = [{"pips": "1-2", "does": [PRIZE]}, {"pips": 2, "does": [FINE]}]
    assert of({"throw_die": {"outcomes": outcomes}}) == pytest.approx([gain / 3 for gain in of(PRIZE)])
    for cash, branch in ((1_500_000, PRIZE), (1_550_000, FINE)):
        assert of({"if": {"has": {"cash": cash}, "then": [PRIZE], "else": [FINE]}}) == pytest.approx(
            of(branch)
        )
    assert of({"pay": {"percent": 35}}) == of(FINE)
    assert of(quiz()) == pytest.approx([gain / 4 for gain in of(PRIZE)])


def test_a_jump_is_worth_what_lies_ahead_of_it():
    salary = {"when": {"passing_start": [{"collect": {"amount": 2_000_000}}]}}
    last = load_board("classic").casinos[-1].name
    state = played(salary | on_jokers({"jump": {"to": last}})).state
    assert is_below([0, 0, 0], gains(state, 2))


def test_a_jump_is_no_landing_in_the_survey():
    assert survey.landed(asked({"jump": {"to": "Reno"}}).history[-1]) == [2]


def test_the_chances_before_a_die_are_the_average_of_those_after_it():
    die = {"throw_die": {"outcomes": [{"pips": 6, "does": [PRIZE]}, {"pips": "even", "does": [FINE]}]}}
    after = [win_chances(asked(die, then=[f"die {pips}"]).state)[0] for pips in range(1, 7)]
    assert win_chances(asked(die).state)[0] == pytest.approx(sum(after) / 6)


@pytest.mark.parametrize(("level", "guesses"), [*zip(LEVELS, (1, 2 / 3, 1 / 2, 1 / 3), strict=True)])
def test_each_level_guesses_its_share_of_secret_choices(level, guesses):
    state, rng, decide = asked(quiz(2)).state, random.Random(1), bot(level, GAME, "ada")
    right = sum(decide(state, rng) == Choose(3) for _ in range(400)) / 400
    assert right == pytest.approx(1 - guesses * 3 / 4, abs=0.06)


@pytest.mark.parametrize("level", LEVELS[1:])
def test_an_open_choice_is_not_guessed(level):
    state, rng = asked(quiz(2, secret=False)).state, random.Random(1)
    assert bot(level, GAME)(state, rng) == Choose(3) and rng.random() == random.Random(1).random()


def test_neither_hint_nor_chances_tell_a_secret():
    first, *others = (asked(quiz(right)).state for right in range(4))
    for state in others:
        assert advise(state) == advise(first) and advise(state).is_withheld
        assert win_chances(state) == pytest.approx(win_chances(first))
        assert len({judge(state, move)[1:] for move in state.question.choices}) == 1
    assert win_chances(first)[0] < win_chances(asked(quiz(secret=False)).state)[0]
    said = " ".join(hint(Translator().on(first.board), advise(first), first))
    assert "not tell" in said and not any(town in said for town in ("Zwolle", "Delft", "Gouda", "Edam"))


@pytest.mark.parametrize(("secret", "judged"), [(True, 0), (False, 1)])
def test_the_review_grades_no_secret_choice(secret, judged):
    assert len(review(asked(quiz(secret=secret), then=["choose 2"])).seats[0].decisions) == judged


def test_a_game_without_a_bet_card_is_played_told_and_saved_whole(no_default_wording):
    board, rng = load_board(TOLLS), random.Random(2)
    match = Match(Record(board, tuple(Seat(level, level) for level in LEVELS), 2))
    words = Translator().at(match.record)
    while question := match.state.question:
        if question.by_chance:
            match.throw()
            continue
        assert all(hint(words, advise(match.state), match.state))
        match.play(bot(LEVELS[question.seat], GAME)(match.state, rng))
    assert any(map(is_secret, match.asked))
    assert all(sum(chances) == pytest.approx(1) for chances in review(match).chances)
    assert story.course(match).highlights and contests(match)
    saved = record_from(record_text(match.record))
    assert saved.moves == match.record.moves and repr(saved.board) == repr(board)
    written, data = yaml.safe_load(TOLLS.read_bytes()), board_data(saved.board)
    assert all(data[key] == written[key] for key in ("dedication", "from", "look", "people", "track"))


def test_the_survey_gives_the_rents_and_no_empty_bet_card():
    board = load_board(TOLLS)
    sections = {one.title: one.lines for one in survey.facts(Translator().on(board), board)}
    assert "Bets" not in sections
    assert [line for line in sections["Rent"] if "Mill" in line and "200" in line and "600" in line]


@pytest.mark.parametrize(
    ("old", "new", "causes"),
    [
        ("minimum_stake: 50", "minimum_stake: 2000", []),
        ("rent: 100", "rent: 2000", ["rent_out_of_reach"]),
        ("rent: 200", "rent: 2000", ["rent_out_of_reach"]),
    ],
)
def test_where_nobody_bets_a_rent_can_be_too_high_but_a_stake_cannot(old, new, causes, tmp_path):
    (path := tmp_path / "tolls.yaml").write_text(TOLLS.read_text("utf-8").replace(old, new), "utf-8")
    assert load_board(path) and [warning.cause for warning in warnings_of(path)] == causes


def test_the_chances_add_up_beside_a_nearly_sure_lap_on_a_counted_board():
    board = load_board("classic")
    state = played(
        {"rules": {"rounds": 1}}, {"A": {"casinos": [one.name for one in board.casinos]}}, lap="A"
    ).state
    chances = with_count(position_of(state), [99.0, 0.5, 0.5], 0.0)
    assert chances == pytest.approx([0.99, 0.005, 0.005])
