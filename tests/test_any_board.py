"""Whatever the loader accepts can be played and drawn; whatever it refuses has a place."""

import random
from contextlib import suppress

from hypothesis import assume, example, given, settings
from hypothesis import strategies as st
from pytest import approx

from game.api import IllegalMove, Join, Leave, Match, Record, Refused, Seat, record_text
from game.bots import LEVELS, bot, win_chances
from game.formats.boards import read_board, shipped_boards
from game.formats.pictures import built_in_icons
from game.formats.reading.nodes import parse
from game.formats.writing.dumping import dump
from game.rules.royal.events import Paid
from game.rules.royal.pieces import House, Joker
from tests.playing import random_move
from tests.reading import loads_or_is_located
from tests.records import record_from
from tests.ui.driver import Driver

PICKS = {
    "dice": ["even", "odd", "6", "1-6", "2+5", "any 1", "any 6", "run of 3"],
    "cards": ["red", "spades", "A", "J-A", "any 3", "run of 1", "run of 13"],
    "roulette": ["black", "odd", "17", "1-36", "any 18", "any 1", "run of 35"],
}
TEXTS = ["No", "007", "李", "\u200b", "\u00ad", "<b>", "{x}", "W" * 120, "a b " * 60]
SEEDS = st.integers(0, 2**32)


def royal(rng):
    chip, odds = rng.choice([1, 7, 50_000, 10**11]), ["1:1", *rng.sample(["2:1", "35:1", "999999:1"], 2)]
    kinds, colours = (
        [f"t{n}" for n in range(rng.randint(1, 8))],
        [f"c{n}" for n in range(rng.choice([1, 3, 20]))],
    )
    track, share, cut = [], rng.uniform(0.2, 1), rng.choice([0, 0.1, 1])
    for n in range(rng.choice([8, 80, rng.randint(8, 80)])):
        if not track or rng.random() < cut:
            track.append({"area": rng.choice(list(PICKS)), "fields": []})
        casino = {"casino": f"{rng.choice(TEXTS)}{n}", "colour": rng.choice(colours)}
        track[-1]["fields"].append(casino if rng.random() < share else rng.choice(kinds))
    fields = [field for area in track for field in area["fields"]]
    targets = [field["casino"] if isinstance(field, dict) else field for field in fields]

    def money(least=0):
        return chip * rng.choice([least, 1, 2, 5, 30, 1000])

    def transfers():
        due = {"amount": money(), "per": rng.choice(["none", "casino", "joker"])}
        parties = ["bank", "cashbox", "each_player", "rival"]
        return [
            {"pay": due | {"to": rng.choice(parties)}},
            {"pay": {"percent": rng.choice([1, 10, 100]), "to": rng.choice(["bank", "cashbox", "rival"])}},
            {"collect": due | {"from": rng.choice(parties)}},
            {"collect": {"amount": "all", "from": "cashbox"}},
            {"miss_turn": {"turns": rng.choice([1, 3])}},
        ]

    def effects(depth=0, in_card=False):
        games = rng.choices(list(PICKS), k=rng.choice([0, 1, 3, 12]))
        rungs = [{"game": game, "odds": rng.choice(odds), "prize": money()} for game in games]
        staying = [
            *("challenge", "lose_joker", "gamble", "anchor_round", *transfers()),
            {"buy_joker": {"price": money()}},
            {"cashbox_bet": {"odds": rng.choice(odds)}},
            {"ladder": {"offer": money(), "rungs": rungs}},
        ]
        closing = [
            *("free_move", "roll_again", "swap"),
            {"move": {"by": rng.choice([0, 1, -2, 8, 1000, -1000])}},
            {"move": {rng.choice(["to", "back_to"]): rng.choice(targets)}},
            {"jump": {"to": rng.choice(targets)}},
            *([] if in_card else [{"event": {"deck": "luck"}}] * 2),
        ]
        if depth < 2 and rng.random() < 0.3:
            closing = [rng.choice([choice, die, condition])(depth + 1, in_card)]
        return rng.choices(staying, k=rng.randint(0, 3)) + rng.choices(closing, k=rng.randint(0, 1))

    def choice(*where):
        options = [card(*where) | some(reply=rng.choice(TEXTS)) for _ in range(rng.randint(2, 4))]
        return {"choose": {"options": options} | some(secret=True)}

    def die(*where):
        faces = rng.sample(["even", "odd", 6, "1-6", "2+5", "3-4"], rng.randint(1, 6))
        outcomes = [{"pips": pips, "does": effects(*where)} | some(text=rng.choice(TEXTS)) for pips in faces]
        return {"throw_die": {"outcomes": outcomes}}

    def condition(*where):
        needs = {"cash": money(), "casinos": rng.randint(0, 2), "jokers": 1, "set": rng.random() < 0.5}
        has = dict(rng.sample(list(needs.items()), rng.randint(1, 4)))
        return {"if": {"has": has, "then": effects(*where)} | some(**{"else": effects(*where)})}

    def some(**keys):
        return {key: value for key, value in keys.items() if rng.random() < 0.5}

    def card(depth, in_card):
        return {"text": rng.choice(TEXTS), "does": effects(depth, in_card)}

    for field in fields:
        if isinstance(field, dict) and rng.random() < 0.15:
            field |= {"price": money(), **card(0, False)} | some(rent=rng.choice(["none", money(1)]))
    for area in track:
        area |= some(label=rng.choice(TEXTS))
    types = {kind: {"label": rng.choice(TEXTS), "does": effects()} for kind in kinds}
    free = ("starting_cash", "casino_price", "cashbox_start", "minimum_bid", "bank_price")
    rules = {key: money() for key in free} | {"chip": chip, "minimum_stake": money(1)}
    rules |= {"min_players": 2, "max_players": 6, "set_size": rng.randint(1, 4), "dice": rng.randint(1, 2)}
    rules["cashbox_limit"] = rules["cashbox_start"] + money()
    rules["maximum_stake"] = rng.choice(["none", rules["minimum_stake"] + money()])
    rules["jokers_for"] = rng.choice(["both", "bettor"])
    rules |= {"dealt": rng.choice([0, 0, 1]), "lap_card": rng.random() < 0.5}
    rules |= {"lap_length": rng.choice(["none", 1, 8]), "rounds": rng.choice(["none", 1, 9])}
    rules |= some(rent=money(1))
    return {
        "game": "casino_royal",
        **some(
            dedication=rng.choice(TEXTS), people=[{"name": "No", "guest": "ben"}], look={"words": "places"}
        ),
        **some(**{"from": rng.choice(TEXTS)}),
        "rules": rules,
        "colours": {name: f"#{rng.getrandbits(24):06x}" for name in colours},
        "bets": {game: {line: rng.sample(PICKS[game], rng.randint(1, 7)) for line in odds} for game in PICKS},
        "jokers": {str(joker): rng.choice([0, 0, 1, 5]) for joker in Joker},
        "field_types": types,
        "track": track,
        "when": {
            "passing_start": rng.sample(transfers(), rng.randint(0, 2)),
            "doubles": rng.sample(transfers(), rng.randint(0, 1)) + ["roll_again"] * rng.randint(0, 1),
        },
        "decks": {"luck": [card(1, True) | {"copies": rng.randint(1, 3)} for _ in range(rng.randint(1, 4))]},
        "squares": {
            name: {"net": [-1, *rng.choices([-2, 0, 1, 50], k=3)] if name > "a" else [-1, 1, 2, 3]}
            for name in "abcdef"
        },
    }


def anchor(rng):
    chip = rng.choice([1, 10, 10**11])
    rules = {key: chip * rng.choice([1, 3, 100]) for key in ("starting_cash", "minimum_stake")}
    rules |= {"chip": chip, "min_players": 2, "circuits": rng.choice(["none", 1, 3])}
    rules |= {
        "dice": rng.randint(1, 5),
        "rounds": rng.choice(["none", 5]),
        "rising_stake": chip * rng.randint(0, 2),
    }
    rules["maximum_stake"] = rng.choice(["none", 2 * rules["minimum_stake"]])
    rules["banker"] = rng.choice(["rotating", "fixed"]) if rules["circuits"] == "none" else "rotating"
    squares = {
        name: {
            "net": rng.choices([-1000, -2, -1, -1, 0, 1, 3, 1000], k=rules["dice"] + 1),
            "label": rng.choice(TEXTS),
            "icon": rng.choice(built_in_icons()),
        }
        for name in ("a", "no", "two words", "stake", "k", "é")
    }
    return {"game": "anchor_and_sun", "rules": rules, "squares": squares}


def positions(seed, moves):
    """A random game on a random board; one seed makes both, as a board has too many parts to shrink."""
    rng = random.Random(seed)
    data = rng.choice([royal, royal, anchor])(rng) | {"name": rng.choice(TEXTS)}
    data["currency"] = rng.choice(["", "€", "k", *TEXTS])
    try:
        board = read_board(parse(dump(data), "any.yaml"))
    except Refused as refused:
        assert {problem.cause for problem in refused.problems} <= {
            "no_set",
            "no_safe_square",
            "deal_too_large",
            "deal_too_dear",
        }
        assume(False)
    seats = [Seat(name, late=name > "B" and rng.random() < 0.2) for name in "ABCDEF"[: rng.randint(2, 6)]]
    match = Match(Record(board, tuple(rng.sample(seats, len(seats))), seed))
    yield match
    while (question := match.state.question) and len(match.history) < moves:
        if rng.random() < 0.1:
            with suppress(IllegalMove):
                match.play(rng.choice([Join, Leave])(rng.randrange(len(seats))))
        else:
            match.throw() if question.by_chance else match.play(random_move(question, rng))
        yield match


@settings(max_examples=40)
@given(SEEDS)
def test_any_board_has_a_legal_move_at_every_step_and_can_be_saved(seed):
    for match in positions(seed, 200):
        state = match.state
        assert min(state.cash) >= 0
        assert not any(state.cash[seat] or seat in state.winners for seat in state.away)
        assert state.question is None or state.question.seat not in state.away
    assert record_from(record_text(match.record)).moves == match.record.moves


@settings(max_examples=5)
@given(SEEDS)
@example(1131)  # master can bid nothing but 0
def test_on_any_board_every_level_has_a_legal_answer_and_the_chances_add_up(seed):
    seen, rng = set(), random.Random(seed)
    for match in positions(seed, 80):
        state, question = match.state, match.state.question
        if question and type(question) not in seen:
            seen.add(type(question))
            assert sum(win_chances(state)) == approx(1)
            for level in () if question.by_chance else LEVELS:
                state.clone().apply(bot(level, state.board.game)(state, rng))


def money_in_play(state):
    return sum(state.cash) + getattr(state, "cashbox", 0)


@settings(max_examples=40)
@given(SEEDS)
def test_on_any_board_money_comes_and_goes_only_through_the_bank_and_every_turn_ends(seed):
    total, since_turn, moves = None, 0, 0
    for match in positions(seed, 600):
        state = match.state
        came_or_went = match.record.moves and isinstance(match.record.moves[-1], Join | Leave)
        if len(match.history) > moves and not came_or_went:
            paid = [event for event in match.history[-1] if isinstance(event, Paid)]
            from_bank = sum(
                one.amount * ((one.payer is House.BANK) - (one.payee is House.BANK)) for one in paid
            )
            assert money_in_play(state) == total + from_bank
        total, moves = money_in_play(state), len(match.history)
        since_turn = 0 if state.question is None or state.question.is_between_turns else since_turn + 1
        assert since_turn < 500


def answer_by_mouse(driver):
    """Only controls that give a move count: the menu and the rulebook are always there."""
    if squares := [key for key in driver.usable if isinstance(key, tuple) and key[0] == "square"]:
        question = driver.question
        square = next(key for key in squares if question.room(key[1]) >= question.least)
        driver.click(square)
    driver.click(
        next(key for key in driver.usable if key in ("bet", "bid", "confirm", *driver.question.choices))
    )


@settings(max_examples=4)
@given(SEEDS)
def test_each_question_of_any_board_can_be_answered_by_mouse(seed):
    seen = set()
    for match in positions(seed, 120):
        question = match.state.question
        if type(question) not in seen and not (question and question.by_chance):
            seen.add(type(question))
            driver = Driver(match.record, size=(320, 180))
            if driver.settle():
                played = len(driver.moves)
                answer_by_mouse(driver)
                assert len(driver.moves) > played


SIGNS = [*"\t\n\r :,-#[]{}&*!|>'\"%?\\0\u00a0\u2028\0“é", "<<: ", "\n---\n", "none", "9" * 5000, ""]


@settings(max_examples=100)
@given(st.sampled_from(list(shipped_boards().values())), SEEDS)
def test_any_mutation_loads_or_is_located(tmp_path, path, seed):
    text, rng = path.read_text("utf-8"), random.Random(seed)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice(SIGNS) + text[at + rng.choice([0, 1, 1, 10, 300]) :]
    loads_or_is_located(text.encode(), tmp_path / "mutated.yaml")
