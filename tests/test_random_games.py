"""What must hold at every step of any game."""

import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from game.api import Bet, Bid, Choose, Go, IllegalMove, Match, Question, State, load_board, record_text
from game.rules.anchor.events import RoundEnded, Settled
from game.rules.model import Event
from game.rules.royal import events
from game.rules.royal.picks import read_pick
from game.rules.royal.pieces import House
from game.rules.royal.throws import Die, Game, Wheel
from game.text.sentences import answer_label, ask, move_key, tell
from game.text.translator import Translator
from tests.playing import random_game
from tests.records import record_from

# Every effect, and a pile so small that it comes round.
REMIX = b"""
players: [A, B]
board:
  extends: classic
  rules: {min_players: 2, maximum_stake: 500000, jokers_for: bettor, dealt: 1, lap_length: 30}
  jokers: {dice: 1, cards: 0, roulette: 0, blank: 1}
  field_types:
    tax: {does: [{pay: {amount: 200000, to: each_player}}, miss_turn, {move: {by: -3}}]}
    joker_trap: {does: [{collect: {amount: 50000, per: joker, from: each_player}}, lose_joker, roll_again]}
    grand_slam: {does: [{ladder: {offer: 50000, rungs: []}}, {pay: {amount: 50000}}, {move: {by: 6}}]}
    cashbox: {does: []}
    joker: {does: [gamble, {buy_joker: {price: 50000}}, {event: {deck: chance}}]}
  when: {passing_start: [{collect: {amount: 50000}}], doubles: [roll_again]}
  decks:
    chance:
      - {text: A round, does: [anchor_round]}
      - text: A choice
        does:
          choose:
            options: [{text: Swap, does: swap}, {text: Pay, does: {pay: {amount: 50000, to: rival}}}]
  squares: {a: &square {net: [-1, 1, 2, 3]}, b: *square, c: *square, d: *square, e: *square, f: *square}
"""
PRESENT = b"""
players: [A, B, C]
board:
  extends: classic
  rules: {rent: 200000, dealt: 2}
  field_types:
    tax: {does: [{if: {has: {casinos: 2}, then: [{pay: {percent: 25}}], else: [{jump: {to: Reno}}]}}]}
    joker: {does: [{throw_die: {outcomes: [{pips: 1-2, text: Oh, does: miss_turn}, {pips: even}]}}]}
"""
BOARDS = {
    "classic": load_board("classic"),
    "remix": record_from(REMIX).board,
    "present": record_from(PRESENT).board,
}
GAMES = [("classic", players, 10 * players + seed) for players in range(3, 7) for seed in range(3)]
GAMES += [("remix", players, players) for players in (2, 3, 4)] + [("present", 3, 1)]
NEVER_LEGAL = (Choose(9), Bid(1), Go(99), Die(7), Wheel(37), Bet(1, read_pick(Game.DICE, "odd"), 1))

played = cache(lambda board, players, seed: random_game(BOARDS[board], players, seed))


@pytest.fixture(params=GAMES, ids=str)
def match(request):
    return played(*request.param)


def position(state):
    """A copy of all that a state holds, made without `clone`."""
    values = [getattr(state, name) for name in (*State.__slots__, *state.__slots__)]
    return [list(value) if isinstance(value, list) else value for value in values]


def steps(match):
    """The state before each move, and the move; it is played when the loop goes on."""
    state = match.record.start()
    for move in match.record.moves:
        yield state, move
        state.apply(move)
    yield state, None


def test_the_game_ends_with_the_runner_home(match):
    state = match.state
    assert state.winners == (state.lap,)
    assert state.fields[state.lap] == 0
    assert state.board.holds_set(state.casinos[state.lap])


def test_there_is_always_a_legal_move(match):
    for state, move in steps(match):
        assert (state.question is None) == (move is None)
        if move is not None:
            assert state.read(str(move)) == move
            for choice in state.question.choices[:3]:
                state.question.check(choice)


def test_money_is_accounted_for(match):
    players = len(match.record.seats)
    ledger = Counter(dict.fromkeys(range(players), 1_500_000) | {House.CASHBOX: 250_000})
    for state, _ in steps(match):
        for paid in (event for event in state.events if isinstance(event, events.Paid | Settled)):
            assert paid.amount > 0 and paid.amount % 50_000 == 0
            ledger[paid.payer] -= paid.amount
            ledger[paid.payee] += paid.amount
            assert paid.payer is House.BANK or ledger[paid.payer] >= 0
        assert state.cash == [ledger[seat] for seat in range(players)]
        assert 250_000 <= state.cashbox == ledger[House.CASHBOX] <= 1_000_000


def test_every_casino_and_joker_is_somewhere(match):
    board = match.record.board
    owners, pile = dict.fromkeys(board.casinos), Counter(board.jokers)
    assert (len(owners), pile.total()) == (15, 7 if board is BOARDS["remix"] else 25)
    for state, _ in steps(match):
        for passed in (event for event in state.events if isinstance(event, events.CasinoPassed)):
            assert owners[passed.casino] == passed.giver
            owners[passed.casino] = passed.taker
        for seat, held in enumerate(state.casinos):
            assert held == {casino for casino, owner in owners.items() if owner == seat}
        assert Counter(sum(state.jokers, state.undrawn + state.returned)) == pile
        assert state.lap is None or board.holds_set(state.casinos[state.lap])


def test_a_clone_is_independent(match):
    ahead = None
    for state, move in steps(match):
        before = position(state)
        assert ahead is None or position(ahead) == before
        if move is not None:
            ahead = state.clone()
            ahead.apply(move)
            assert position(state) == before


def test_a_refused_move_changes_nothing(match):
    for number, (state, _) in enumerate(steps(match)):
        before = position(state)
        with pytest.raises(IllegalMove):
            state.apply(NEVER_LEGAL[number % len(NEVER_LEGAL)])
        assert position(state) == before


def test_everything_can_be_worded(match, no_default_wording):
    words = Translator().at(match.record)
    for state, _ in steps(match):
        for event in state.events:
            line = tell(words, event)
            assert (
                line or isinstance(event, events.TurnBegan | events.BankTaken | RoundEnded)
            ) and "{" not in line
        if (question := state.question) and not question.by_chance:
            asked, why = ask(words, question, state)
            assert asked.startswith(f"{words.names[question.seat]}, ") and why and "{" not in asked + why
            labels = [answer_label(words, question, move) for move in question.choices]
            assert all(words.has(f"answer.{move_key(move)}") for move in question.choices)
            assert all(label and "{" not in label for label in labels)


def kinds_of(base):
    """The most specific classes; by name, as a dataclass with slots leaves a twin behind."""
    below = [
        kind for kind in base.__subclasses__() if ".rules.royal." in kind.__module__ or kind.__subclasses__()
    ]
    return {name for kind in below for name in kinds_of(kind)} or {base.__name__}


def test_these_games_meet_every_event_and_question():
    matches = [played(*game) for game in GAMES]
    met = {type(event).__name__ for match in matches for event in match.events}
    met |= {type(state.question).__name__ for match in matches for state, _ in steps(match)}
    assert (kinds_of(Event) | kinds_of(Question)) - {"PlaceBet", "GameCounted", "Traded"} - met == set()


def test_the_record_replays_to_the_same_position(match):
    text = record_text(match.record)
    again = Match(record_from(text))
    assert again.history == match.history
    assert record_text(again.record) == text
    again.state.board = match.state.board  # boards compare by identity
    assert position(again.state) == position(match.state)


def test_reloading_cannot_change_a_throw():
    match = played(*GAMES[0])
    due = [number for number, (state, move) in enumerate(steps(match)) if move and state.question.by_chance]
    for number in due[:40]:
        resumed = Match(replace(match.record, moves=match.record.moves[:number]))
        assert resumed.throw() == match.history[number]


def test_a_seed_gives_the_same_game_in_any_process():
    script = (
        "from tests.playing import random_game; from game.api import load_board;"
        "print(*random_game(load_board('classic'), 4, 40).record.moves, sep='\\n')"
    )
    for hash_seed in "12":
        told = subprocess.check_output(
            [sys.executable, "-c", script],
            cwd=Path(__file__).parent.parent,
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            text=True,
        )
        assert told.splitlines() == list(map(str, played("classic", 4, 40).record.moves))
