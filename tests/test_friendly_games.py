"""What must hold in games with an allowance, challenges for cash, a latecomer's deal and random trades."""

import random
from collections import Counter
from functools import cache

import pytest

from game.analysis import story
from game.analysis.guest_book.feats import deeds_in
from game.analysis.review import review, wording
from game.analysis.story.model import followed
from game.api import Join, Match, Record, Seat, Trade, bot, load_board, record_text
from game.bots import LEVELS
from game.bots.royal.trading import reply
from game.play.friendly import friendly
from game.play.house_rules import with_rules
from game.rules.goals import CasinosGoal, ChallengesGoal
from game.rules.royal.events import CasinoPassed, Paid, Traded, TurnBegan, Why
from game.rules.royal.pieces import House
from game.rules.royal.steps.trading import traders
from game.text.sentences import tell
from game.text.translator import Translator
from tests.records import record_from, record_of

BOARD = with_rules(friendly(load_board("classic")), dealt=2, fair_deal=True, rounds=12)
SEATS = (Seat("A"), Seat("B"), Seat("C"), Seat("D"), Seat("E", late=True))
SEEDS = range(3)


def random_trade(state, rng):
    sides = rng.sample(traders(state), 2)
    give, take = (
        tuple(casino.field for casino in sorted(state.casinos[seat]) if rng.random() < 0.6) for seat in sides
    )
    pay = rng.choice([0, state.cash[sides[0]], rng.randrange(0, state.cash[sides[0]] + 1, BOARD.rules.chip)])
    return Trade(*sides, give, take, pay or None) if give or take else None


@cache
def played(seed):
    match, rng = Match(Record(BOARD, SEATS, seed)), random.Random(seed)
    players = [bot(level, BOARD.game) for level in (*LEVELS, "random")]
    while question := (state := match.state).question:
        if question.by_chance:
            match.throw()
        elif question.is_between_turns and state.away and state.rounds == 2:
            match.play(Join(4))
        elif question.is_between_turns and rng.random() < 0.3 and (trade := random_trade(state, rng)):
            match.play(trade)
        else:
            match.play(players[question.seat](state, rng))
    return match


@pytest.fixture(params=SEEDS)
def match(request):
    return played(request.param)


def test_these_games_meet_all_four_rules():
    events = [event for seed in SEEDS for event in played(seed).events]
    assert {Why.ALLOWANCE, Why.CHALLENGE, Why.TRADE} <= {one.why for one in events if isinstance(one, Paid)}
    assert any(isinstance(one, CasinoPassed) and (one.taker, one.why) == (4, Why.DEAL) for one in events)


def test_money_and_casinos_stay_whole(match):
    state, owners = match.record.start(), dict.fromkeys(BOARD.casinos)
    ledger = Counter(dict(enumerate(state.cash)))
    for move in match.record.moves:
        ledger[4] += BOARD.rules.starting_cash * isinstance(move, Join)
        before = sum(state.cash), frozenset().union(*state.casinos)
        for event in state.apply(move):
            if isinstance(event, Paid):
                ledger.update({event.payer: -event.amount, event.payee: event.amount})
                assert event.amount > 0 and (isinstance(event.payer, House) or ledger[event.payer] >= 0)
            elif isinstance(event, CasinoPassed):
                assert owners[event.casino] == event.giver
                owners[event.casino] = event.taker
        for seat, held in enumerate(state.casinos):
            assert held == {casino for casino, owner in owners.items() if owner == seat}
            assert state.cash[seat] == ledger[seat]
        assert not isinstance(move, Trade) or before == (sum(state.cash), frozenset().union(*state.casinos))


def test_an_allowance_opens_a_turn_and_only_makes_the_sum_up(match):
    last = None
    for _, event, state in followed(match):
        if isinstance(event, Paid) and event.why is Why.ALLOWANCE:
            assert last == TurnBegan(event.payee) and not state.casinos[event.payee]
            assert state.cash[event.payee] == BOARD.rules.allowance
        last = event


def test_the_record_reads_back(match):
    again = Match(record_from(record_text(match.record)))
    assert again.history == match.history and again.state.winners == match.state.winners


def test_every_counter_offer_is_legal_and_accepted():
    state = played(0).record.start()
    for move in played(0).record.moves:
        for seat in (move.seat, move.other) if isinstance(move, Trade) else ():
            if counter := reply(state, move, seat, "sharp").counter:
                state.check_table_move(counter)
                assert reply(state, counter, seat, "sharp").accepts
        state.apply(move)


def test_a_game_can_be_told_and_reviewed():
    match = played(0)
    words, whole = Translator().at(match.record), review(match)
    assert all("{" not in tell(words, event) for event in match.events)
    assert len(whole.chances) == len(match.history) + 1
    assert all(wording.caption(words, match, one.highlight) for one in whole.timeline.turning_points)
    for decision in (one for own in whole.seats.values() for one in own.decisions):
        assert not isinstance(decision.move, Trade) and all(wording.masters_move(words, decision))


def scripted(own, theirs, *moves):
    setup = {"players": {"A": {"casinos": own}, "B": {"casinos": theirs}}}
    board = {"extends": "classic", "rules": {"trading": True, "cash_challenge": 200_000}}
    return Match(record_of(board=board, players=["A", "B", "C"], setup=setup, moves=list(moves)))


def test_a_swap_counts_as_a_whole():
    own, theirs = ["Reno", "Sun City", "San Remo"], ["Bahamas", "Macau", "Deauville"]
    match = scripted(own, theirs, "trade 1 2 give 25 take 27")
    sets = {one.moment.seat: one.field for one in story.course(match).highlights if one.kind == "set"}
    assert sets == {0: 27, 1: 25}
    assert [one.most_casinos for one in deeds_in(match)] == [3, 3, 0]


@pytest.mark.parametrize(("move", "is_met"), [("give 27 take 1", False), ("take 1", True)])
def test_a_goal_counts_no_casino_halfway_through_a_trade(move, is_met):
    match = scripted(["Deauville"], ["Bahamas"], f"trade 1 2 {move}")
    assert any(isinstance(event, Traded) for event in match.events)
    assert any(CasinosGoal(count=2).is_scored(event, state) for _, event, state in followed(match)) == is_met


def test_a_defender_who_wins_cash_has_won_a_challenge():
    duel = ["roll", "dice 1 2", "roll", "dice 1 3", "challenge Reno", "bet 1:1 even", "die 1"]
    match = scripted(["Reno"], [], *duel)
    assert sum(ChallengesGoal().is_scored(event, state) for _, event, state in followed(match)) == 1
