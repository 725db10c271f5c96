"""Prizes are true: each figure is worked out again from the record's moves and the positions between them."""

import random
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import groupby, product

import pytest

from game.analysis.prizes import claims, prizes
from game.analysis.prizes.matching import best_matching
from game.api import Bet, IllegalMove, Match, Record, Seat, Stake, Trade, Word, load_board
from game.play.house_rules import with_rules
from game.rules.model import Join, Leave, TableMove
from game.rules.royal import events
from game.rules.royal.moves import Challenge
from game.rules.royal.steps.challenge import ChallengeBet
from game.text.translator import Translator
from game.views.prizes import prize_views
from tests.playing import random_move

LOWEST_WINS = {"miser", "at_anchor"}
RECORDS = {"biggest_win", "high_roller", "unluckiest", "big_catch", "full_sail", *LOWEST_WINS}


def evening(board, players, seed, moves):
    """A game in which people may come, go and trade, counted after so many moves."""
    rng = random.Random(seed)
    seats = tuple(Seat(f"P{seat}", late=seat == 3) for seat in range(players))
    match = Match(Record(board, seats, seed))
    while question := match.state.question:
        wishes = [Word.STOP] * (len(match.history) >= moves)
        if rng.random() < 0.04:
            one, other = rng.sample(range(players), 2)
            held = [casino.field for casino in sorted(getattr(match.state, "casinos", [()] * players)[one])]
            wishes += [
                Join(one),
                *[Leave(one)] * (rng.random() < 0.1),
                Trade(one, other, tuple(held[:1]), (), 50_000),
            ]
        if not any(played(match, wish) for wish in wishes):
            match.throw() if question.by_chance else match.play(random_move(question, rng))
    return match


def played(match, move):
    try:
        return match.play(move)
    except IllegalMove:
        return None


def steps(match):
    """Yield each move with its question, its events, and the positions before and after it."""
    state = match.record.start()
    for move in match.record.moves:
        before = state.clone()
        yield move, before.question, state.apply(move), before, state


def royal_figures(match):
    found, bets, wins = defaultdict(Counter), [], [Counter()]
    ring, in_duel = len(match.record.board.track), False
    for move, asked, happened, before, after in steps(match):
        if isinstance(move, Bet):
            found["high_roller"][asked.seat] = max(found["high_roller"][asked.seat], move.stake or 0)
            found["miser"][asked.seat] += move.stake or 0
            in_duel = isinstance(asked, ChallengeBet)
        found["duellist"].update([asked.seat] * isinstance(move, Challenge))
        found["dealmaker"].update([move.seat, move.other] if isinstance(move, Trade) else [])
        for seat, held in enumerate(after.casinos if in_duel else ()):
            found["spoilsport"][seat] += len(held - before.casinos[seat])
        in_duel &= after.turns == before.turns
        for event in happened:
            if isinstance(event, events.Moved) and event.steps:
                found["globetrotter"][event.seat] += (
                    (event.field - event.origin) * (1 if event.steps > 0 else -1) % ring
                )
            if isinstance(event, events.BetThrown | events.TurnBegan):
                wins.append(Counter())
            if isinstance(event, events.BetThrown):
                bets.append([event.seat, event.bet.odds, event.won])
            if isinstance(event, events.JokerReturned) and event.why == "played":
                bets[-1][2] = None
            if isinstance(event, events.Paid) and event.why in ("bet", "jackpot"):
                wins[-1][event.payee] += event.amount
    for seat in range(len(match.record.seats)):
        own = [(odds, won) for bettor, odds, won in bets if bettor == seat]
        found["lucky_star"][seat] = sum(won is True for _, won in own)
        found["unluckiest"][seat] = sum(won is False for _, won in own)
        found["long_shot"][seat] = max((odds for odds, won in own if won), default=0)
        found["biggest_win"][seat] = max(one[seat] for one in wins)
        found["landlord"][seat] = sum(match.state.owner(one) == seat for one in match.record.board.casinos)
    return found


def anchor_figures(match):
    found, rounds = defaultdict(Counter), defaultdict(list)
    for move, asked, _, before, after in steps(match):
        if not (asked.by_chance and hasattr(move, "faces")):
            continue
        gains = [now - was for now, was in zip(after.cash, before.cash, strict=True)]
        found["harbour_master"][before.banker] += gains[before.banker]
        found["open_chest"][before.banker] -= gains[before.banker]
        for seat, stakes in enumerate(before.stakes):
            if stakes:
                rounds[seat].append((dict(stakes), gains[seat]))
                found["triple"][seat] += len(set(move.faces)) == 1 and move.faces[0] in dict(stakes)
    for seat, own in rounds.items():
        found["big_catch"][seat] = max(gain for _, gain in own)
        found["full_sail"][seat] = found["at_anchor"][seat] = max(sum(laid.values()) for laid, _ in own)
        found["rough_seas"][seat] = sum(gain < 0 for _, gain in own)
        found["all_points"][seat] = max(len(laid) for laid, _ in own)
        runs = (len(list(run)) for won, run in groupby(gain > 0 for _, gain in own) if won)
        found["sunny_spell"][seat] = max(runs, default=0)
        for square in match.record.board.squares:
            found[square][seat] = sum(square in laid for laid, _ in own)
    return found


def check(match, figures):
    """Returns the kinds that were true of somebody."""
    seats, moves = match.record.seats, match.record.moves
    there = [seat for seat, one in enumerate(seats) if not one.late or Join(seat) in moves]
    movers = {
        asked.seat
        for move, asked, *_ in steps(match)
        if move is not Word.STOP and not (asked.by_chance or isinstance(move, TableMove))
    }
    figures = {**figures, "nest_egg": dict(enumerate(match.state.cash))}
    true, given = claims(match), prizes(match)
    assert list(given) == there
    for seat, prize in ((seat, prize) for seat, own in true.items() for prize in own):
        plain = {
            "champion": seat in match.state.winners,
            "latecomer": seats[seat].late,
            "early_night": [one for one in moves if one in (Join(seat), Leave(seat))][-1:] == [Leave(seat)],
            "patience": seat not in movers,
            "good_sport": prize.figure == len(there),
        }
        if prize.kind in plain:
            assert plain[prize.kind], prize
            continue
        field = figures[prize.square or prize.kind]
        assert prize.figure == field[seat], prize
        assert prize.is_record or prize.kind not in RECORDS
        if prize.kind == "miser":
            rivals = {one.seat for one in match.events if isinstance(one, events.Rolled)} - match.state.away
            assert all(field[other] >= prize.figure for other in rivals if not seats[other].late)
        else:
            assert prize.is_record == (
                prize.figure == (min if prize.kind in LOWEST_WINS else max)(field.values())
            )
    names = Counter(one.name for one in given.values())
    for seat, prize in given.items():
        assert prize in true[seat]
        assert names[prize.name] == 1 or all(one.name in names for one in true[seat])
    for language in ("en", "de", "nl"):
        words = Translator(language).at(match.record)
        for seat, own in true.items():
            views = [prize_views(words, match, {seat: prize})[0] for prize in own]
            assert all(seats[seat].name in one.fact and "{" not in one.fact for one in views)
    return {prize.kind for own in true.values() for prize in own}


def test_the_prizes_of_casino_royal_are_true():
    board, kinds = with_rules(load_board("classic"), trading=True), set()
    for seed in range(12):
        match = evening(board, 3 + seed % 4, seed, (8, 120, 400)[seed % 3])
        kinds |= check(match, royal_figures(match))
    assert kinds >= {*royal_figures(match), "latecomer", "early_night"}


def test_the_prizes_of_anker_en_zon_are_true():
    kinds = set()
    for seed in range(11):
        match = evening(load_board("anchor_and_sun"), 2 + seed, seed, (1, 60, 200)[seed % 3])
        kinds |= check(match, anchor_figures(match))
    assert kinds >= {
        "big_catch",
        "at_anchor",
        "sunny_spell",
        "harbour_master",
        "open_chest",
        "devotee",
    }


def test_a_stake_counts_once_it_is_thrown_for():
    match = Match(Record(load_board("anchor_and_sun"), (Seat("Ada"), Seat("Ben")), 1))
    match.play(Stake((("sun", 10), ("hearts", 20))))
    unthrown = Match(replace(match.record, moves=[*match.record.moves, Word.STOP]))
    match.play(Word.THROW)
    match.play(match.state.read("faces sun sun sun"))
    match.play(Word.STOP)
    assert {"all_points", "triple"} <= check(match, anchor_figures(match)) - check(
        unthrown, anchor_figures(unthrown)
    )


@pytest.mark.parametrize(("low", "figures"), [(0.042, [4]), (0.001, [1]), (0.3, [])])
def test_a_comeback_is_a_win_from_far_behind(low, figures):
    match = evening(load_board("anchor_and_sun"), 2, 1, 9)
    (winner,) = match.state.winners
    true = claims(match, [[0.5, 0.5], [low, low]])
    assert [one.figure for one in true[winner] if one.kind == "comeback"] == figures
    assert "comeback" not in {one.kind for one in true[1 - winner]}


def test_the_matching_serves_as_many_and_as_well_as_trying_everything():
    rng = random.Random(1)
    for _ in range(60):
        worths = {
            seat: {one: rng.randrange(9) for one in rng.sample("abcde", rng.randrange(4))}
            for seat in range(4)
        }

        def merit(pairs, worths=worths):
            served = [(seat, thing) for seat, thing in pairs if thing]
            is_sound = len({thing for _, thing in served}) == len(served)
            return is_sound, len(served), sum(worths[seat][thing] for seat, thing in served)

        ways = product(*([None, *own] for own in worths.values()))
        assert merit(best_matching(worths).items()) == max(merit(enumerate(way)) for way in ways)
