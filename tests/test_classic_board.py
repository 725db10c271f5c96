"""The shipped board and its bet card, against figures that are written out here a second time."""

from fractions import Fraction
from itertools import combinations

import pytest

from game.api import load_board
from game.formats.boards import board_data
from game.rules.royal.picks import AnyOf, read_pick
from game.rules.royal.throws import THROWS, TWO_DICE, Game

BOARD = load_board("classic")
DATA = board_data(BOARD)
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
REDS = {1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36}


def cards(ranks, suits):
    return {f"card {rank}{suit}" for rank in ranks for suit in suits}


def dice(*numbers):
    return {f"die {number}" for number in numbers}


def pockets(numbers):
    return {f"wheel {number}" for number in numbers}


def runs(size, lows):
    return {f"{low}-{low + size - 1}": pockets(range(low, low + size)) for low in lows}


# For each line of the bet card: its chance, and every pick with the throws that win it.
CARD = {
    ("dice", 1): ("1/2", {"even": dice(2, 4, 6), "odd": dice(1, 3, 5)}),
    ("dice", 2): ("1/3", {f"{a}+{b}": dice(a, b) for a, b in combinations(range(1, 7), 2)}),
    ("dice", 5): ("1/6", {number: dice(number) for number in "123456"}),
    ("cards", 1): ("1/2", {"red": cards(RANKS, "DH"), "black": cards(RANKS, "CS")}),
    ("cards", 2): (
        "4/13",
        {f"{RANKS[i]}-{RANKS[i + 3]}": cards(RANKS[i : i + 4], "CDHS") for i in range(10)},
    ),
    ("cards", 3): ("1/4", {s: cards(RANKS, s[0].upper()) for s in ("clubs", "diamonds", "hearts", "spades")}),
    ("roulette", 1): (
        "18/37",
        {
            "red": pockets(REDS),
            "black": pockets(set(range(1, 37)) - REDS),
            "even": pockets(range(2, 37, 2)),
            "odd": pockets(range(1, 37, 2)),
            **runs(18, (1, 19)),
        },
    ),
    ("roulette", 2): ("12/37", runs(12, (1, 13, 25))),
    ("roulette", 3): ("9/37", runs(9, range(1, 29))),
    ("roulette", 5): ("6/37", runs(6, range(1, 32))),
}

TRACK = """
start          | grand_slam   | grand_slam
Bahamas        | Macau        | San Remo    | red
joker          | joker        | joker
Reno           | Sun City     | Deauville   | yellow
challenge      | challenge    | challenge
San Juan       | Estoril      | Venice      | green
cashbox        | cashbox      | cashbox
Atlantic City  | London       | Cannes      | blue
joker_trap     | tax          | joker
Las Vegas      | Baden-Baden  | Monte Carlo | purple
challenge      | challenge    | challenge
joker          | joker_trap   | tax
"""


def test_the_bet_card_has_these_lines_only():
    assert [(game, odds) for game, lines in BOARD.bets.items() for odds in lines] == list(CARD)


@pytest.mark.parametrize(("game", "odds"), CARD)
def test_every_pick_has_its_exact_chance(game, odds):
    chance, expected = CARD[game, odds]
    picks = [offer.nth(index) for offer in BOARD.bets[game][odds] for index in range(offer.count)]
    assert [str(pick) for pick in picks] == list(expected)
    for pick in picks:
        assert {str(throw) for throw in THROWS[game] if pick.wins(throw)} == expected[str(pick)]
        assert pick.chance == Fraction(chance)
        assert read_pick(Game(game), str(pick)) == pick
        offered_at = [n for n, offers in BOARD.bets[game].items() if any(one.allows(pick) for one in offers)]
        assert offered_at == [odds]


def test_every_throw_is_there_once():
    for throws, count in zip((*THROWS.values(), TWO_DICE), (6, 52, 37, 36), strict=True):
        assert len(throws) == len(set(throws)) == count


def test_billions_of_picks_need_no_list():
    offer = AnyOf(Game.ROULETTE, 18)
    last = offer.nth(9_075_135_300 - 1)
    assert offer.count == 9_075_135_300
    assert last.values == tuple(range(19, 37)) and offer.allows(last)


def test_the_track():
    rows = [[cell.strip() for cell in line.split("|")] for line in TRACK.strip().splitlines()]
    names = {
        "Venice": {"en": "Venice", "de": "Venedig", "nl": "Venetië"},
        "London": {"en": "London", "nl": "Londen"},
    }
    assert DATA["track"] == [
        {
            "area": area,
            "fields": [
                {"casino": names.get(row[at], row[at]), "colour": row[3]} if row[3:] else row[at]
                for row in rows
            ],
        }
        for at, area in enumerate(("dice", "cards", "roulette"))
    ]


def test_the_amounts():
    assert (DATA["name"], DATA["currency"]) == ("Classic", "DM")
    assert DATA["rules"] == {
        "min_players": 3,
        "max_players": 6,
        "starting_cash": 1_500_000,
        "chip": 50_000,
        "casino_price": 100_000,
        "minimum_stake": 50_000,
        "maximum_stake": "none",
        "cashbox_start": 250_000,
        "cashbox_limit": 1_000_000,
        "minimum_bid": 150_000,
        "bank_price": 100_000,
        "set_size": 3,
        "jokers_for": "both",
    }


def test_the_jokers():
    fives = dict.fromkeys(("dice", "cards", "roulette", "blank"), 5)
    pairs = dict.fromkeys(("dice+cards", "dice+roulette", "cards+roulette"), 1)
    assert DATA["jokers"] == fives | pairs | {"dice+cards+roulette": 2}


def test_the_field_types():
    prizes = {"dice": 250_000, "cards": 500_000, "roulette": 1_000_000}
    rungs = [{"game": game, "odds": "1:1", "prize": prize} for game, prize in prizes.items()]
    assert {name: kind["does"] for name, kind in DATA["field_types"].items()} == {
        "start": ["free_move"],
        "challenge": ["challenge"],
        "joker": [{"buy_joker": {"price": 100_000}}],
        "joker_trap": ["lose_joker"],
        "cashbox": [{"cashbox_bet": {"odds": "2:1"}}],
        "tax": [{"pay": {"amount": 100_000, "per": "casino", "to": "cashbox"}}],
        "grand_slam": [{"ladder": {"offer": 100_000, "rungs": rungs}}],
    }
    assert all(list(kind["label"]) == ["en", "de", "nl"] for kind in DATA["field_types"].values())
