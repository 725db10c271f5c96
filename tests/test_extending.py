"""A new effect with a new question works everywhere, with no change but its classes and its texts."""

import json
import random
from dataclasses import dataclass

import pytest
import yaml
from jsonschema import Draft7Validator

from game.api import Go, Match, Refused, Word, bot, load_board, load_record, record_text
from game.bots import advise
from game.cli import main
from game.formats.schema import board_schema
from game.rules.declaring import Money, Odds
from game.rules.royal.effects import EFFECTS
from game.rules.royal.pieces import Effect
from game.text.hints import hint
from game.text.royal.terms import field_help
from game.text.sentences import answer_label, ask
from game.text.translator import Translator
from tests.new_effect import BuyTickets, OfferTickets, WinningTicket, at_raffle, raffle_board
from tests.records import record_from, record_of
from tests.saving import saved

LEVELS = ["random", "casual", "steady", "sharp"]


@pytest.fixture
def board_file(tmp_path):
    (tmp_path / "raffle.yaml").write_text(yaml.safe_dump(raffle_board()), "utf-8")
    return tmp_path / "raffle.yaml"


def answers(level, record):
    state = Match(record).state
    return {bot(level, "casino_royal")(state, random.Random(seed)) for seed in range(20)}


def replayed(record, folder, capsys):
    (folder / "game.yaml").write_text(record_text(record), "utf-8")
    assert main(["replay", str(folder / "game.yaml")]) == 0
    return capsys.readouterr().out.replace("\u00a0", " ").strip().splitlines()


def test_without_its_fixture_the_effect_is_unknown(board_file):
    with pytest.raises(Refused) as refused:
        load_board(board_file)
    assert [problem.cause for problem in refused.value.problems] == ["unknown_effect"]
    assert not Draft7Validator(board_schema()).is_valid(raffle_board())


def test_a_keyword_cannot_be_taken_twice():
    with pytest.raises(TypeError, match="Pay already has"):
        type("Fine", (Effect,), {"keyword": "pay"})


def test_it_loads_and_explains_itself(raffle, board_file):
    assert main(["check", str(board_file)]) == 0
    kind = load_board(board_file).field_types["tax"]
    assert field_help(Translator(), kind) == "Buy tickets at 50,000 each, to win 600,000."


def test_it_is_in_the_schema(raffle):
    schema = board_schema()
    assert Draft7Validator(schema).is_valid(raffle_board(price="100k"))
    assert not Draft7Validator(schema).is_valid(raffle_board(price="lots"))
    assert not Draft7Validator(schema).is_valid(raffle_board(colour="red"))
    assert "one ticket wins." in json.dumps(schema) and "What a ticket costs." in json.dumps(schema)


@pytest.mark.parametrize("level", LEVELS)
def test_every_bot_plays_whole_games_with_it(level, raffle, board_file, tmp_path, capsys):
    seats, folder = ",".join([level] * 3), tmp_path / "games"
    options = ["--seats", seats, "--games", "3", "--seed", "1", "--jobs", "1", "--records", str(folder)]
    assert main(["simulate", str(board_file), *options, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["finished"] == 3
    moves = [move for path in folder.iterdir() for move in load_record(path).moves]
    assert any(isinstance(move, BuyTickets) for move in moves)


def test_random_tries_every_answer(raffle):
    assert answers("random", at_raffle()) == {BuyTickets(1), BuyTickets(2), Word.PASS}


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_bot_buys_good_tickets_and_passes_on_bad_ones(level, raffle):
    assert answers(level, at_raffle(prize=1_200_000)) == {BuyTickets(2)}
    assert answers(level, at_raffle(prize=100_000)) == {Word.PASS}


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_bot_does_not_take_a_debt_for_free(level, raffle):
    record = at_raffle({"cash": 0, "casinos": ["Reno"]}, prize=100_000)
    assert answers(level, record) == {Word.PASS}


@pytest.mark.parametrize("level", ["steady", "sharp"])
def test_a_free_move_goes_by_its_worth(level, raffle):
    setup = {"turn": "Ada", "players": {"Ada": {"field": len(load_board("classic").track) - 3}}}
    keys = {"players": ["Ada", "Ben", "Cleo"], "setup": setup, "moves": ["roll", "dice 1 2"]}
    for prize, goes in ((60_000_000, True), (50_000, False)):
        record = record_of(board=raffle_board(prize=prize), **keys)
        raffles = {Go(number) for number, place in enumerate(record.board.track) if place.what.name == "tax"}
        assert bool(answers(level, record) & raffles) == goes


def worded(language="en"):
    """The question, its reason, the buttons and the hint."""
    record = at_raffle(prize=1_200_000)
    state, words = Match(record).state, Translator(language).at(record)
    question = state.question
    assert isinstance(question, OfferTickets) and question.topic == "fields"
    labels = [answer_label(words, question, move) for move in question.choices]
    texts = [*ask(words, question, state), *labels, *hint(words, advise(state), state)]
    return [text.replace("\u00a0", " ") for text in texts]


def test_its_texts_word_the_question_the_buttons_and_the_hint(raffle):
    *texts, reason = worded()
    assert texts == [
        "Ada, buy raffle tickets for DM 50,000 each?",
        "One ticket in six wins DM 1,200,000.",
        *("One ticket", "2 tickets", "Pass"),
        "Choose “2 tickets”.",
    ]
    assert reason.startswith("On average, no other answer leaves you better placed.")


def test_without_texts_it_is_worded_by_default(bare_raffle):
    assert worded()[:-1] == [
        "Ada, make your choice.",
        "This space asks you to decide.",
        *("Buy tickets 1", "Buy tickets 2", "Pass"),
        "Choose “Buy tickets 2”.",
    ]
    assert worded("nl")[0] == "Ada, maak je keuze."


@pytest.mark.parametrize(
    ("fixture", "line"), [("raffle", "Ada draws ticket 2."), ("bare_raffle", "Ada: ticket drawn 2.")]
)
def test_replay_tells_it(fixture, line, request, tmp_path, capsys):
    request.getfixturevalue(fixture)
    record = at_raffle()
    assert replayed(record, tmp_path, capsys)[-1].startswith("Ada, ")
    record.moves += [BuyTickets(2), WinningTicket(2)]
    told = replayed(record, tmp_path, capsys)
    assert told[told.index(line) + 1] == "Ada collects DM 600,000."


def test_it_survives_save_and_reload(raffle):
    match = Match(at_raffle())
    assert Match(load_record(saved(match.record))).state.question == match.state.question
    match.play(BuyTickets(2))
    match.throw()
    assert '- "buy_tickets 2"' in record_text(match.record)
    again = Match(load_record(saved(match.record)))
    assert (again.history, again.state.cash) == (match.history, match.state.cash)


def test_its_moves_are_read_in_any_case_and_only_when_listed(raffle):
    text = record_text(at_raffle())
    assert record_from(f"{text}- Buy_Tickets  1\n").moves[-1] == BuyTickets(1)
    with pytest.raises(Refused) as refused:
        record_from(f"{text}- buy_tickets 3\n")
    assert refused.value.problems[0].facts["legal"] == ["buy_tickets 1", "buy_tickets 2", "pass"]


def test_options_that_no_shipped_effect_has_survive_a_save(request):
    @dataclass(frozen=True)
    class Lottery(Effect):
        keyword = "lottery"
        prizes: tuple[Money, ...] = ()
        odds: Odds | None = None

    request.addfinalizer(lambda: EFFECTS.pop("lottery"))
    does = ["lottery", {"lottery": {"prizes": ["50k", "1M"], "odds": "2:1"}}]
    board = {"extends": "classic", "field_types": {"tax": {"does": does}}}
    Draft7Validator(board_schema()).validate(board)
    again = record_from(record_text(record_of(board=board, players=["A", "B", "C"])))
    assert again.board.field_types["tax"].does == (Lottery(), Lottery((50_000, 1_000_000), 2))
