"""Casino Royal positions, and a player who answers with the mouse."""

from game.api import (
    Bet,
    Bid,
    CashboxBet,
    CasinoBet,
    ChallengeBet,
    ChooseLot,
    Go,
    JokerTrap,
    LadderBet,
    MakeBid,
    Match,
    OfferCasino,
    OfferChallenge,
    OfferFreeMove,
    OfferJoker,
    OfferPile,
    PlaceBet,
    RollOrAnnounce,
    TakeCasino,
)
from game.rules.royal.throws import Game
from tests.records import record_of

CLASSIC_QUESTIONS = {
    *(RollOrAnnounce, OfferCasino, OfferPile, JokerTrap, OfferFreeMove, OfferChallenge, TakeCasino),
    *(CasinoBet, ChallengeBet, CashboxBet, LadderBet, OfferJoker, ChooseLot, MakeBid),
}
NAMES = ("Ada", "Ben", "Cleo", "Dirk")
ARRIVAL = ["roll", "dice 1 2"]
_CASINOS = {Game.DICE: (3, "Reno"), Game.CARDS: (15, "Sun City"), Game.ROULETTE: (27, "Deauville")}


def record(*hands, moves=(), names=NAMES, seed=1, **setup):
    """`hands` are the set-ups of the first seats."""
    setup["players"] = dict(zip(names, hands, strict=False))
    data = {"format": 1, "board": "classic", "players": names, "seed": seed, "setup": setup, "moves": moves}
    return record_of(**data)


def at_bet(game=Game.DICE, moves=(), **more):
    """The first player has come to a casino of the second."""
    field, casino = _CASINOS[game]
    return record({"field": field - 3}, {"casinos": [casino]}, moves=[*ARRIVAL, *moves], **more)


def at_auction(**more):
    """The second player cannot pay the first, and must auction Reno."""
    owner = {"cash": 0, "casinos": ["Reno"]}
    position = record({}, owner, moves=[*ARRIVAL, "bet 5:1 6 500000", "die 6"], **more)
    if isinstance(question := Match(position).state.question, ChooseLot):
        position.moves.append(question.choices[0])
    return position


def load_throws(monkeypatch, *throws):
    """Chance makes these moves next, and then goes by the seed again. Returns the list, to add to."""
    due, by_seed = list(throws), Match.due

    def throw(match):
        return match.state.read(str(due.pop(0))) if due else by_seed(match)

    monkeypatch.setattr(Match, "due", throw)
    return due


def shaded(driver):
    """While a field or a casino is to be clicked, the other fields of the ring are dimmed."""
    if not driver.table or not hasattr(board := driver.table.shown.board, "track"):
        return []
    keys = [key for field in range(len(board.track)) for key in (("field", field), Go(field))]
    fields = [control for control in driver.frame.controls if control.key in keys]
    return [one.box for one in fields if not one.usable] if any(one.usable for one in fields) else []


def choose(question, rng):
    """A bold move, so that debts and a winner come soon."""
    listed = list(question.choices)
    if not isinstance(question, PlaceBet | MakeBid) or (listed and rng.random() < 0.3):
        return listed[0] if rng.random() < 0.7 else rng.choice(listed)
    if isinstance(question, MakeBid):
        return Bid(question.bids[0])
    odds = rng.choice(list(question.lines))
    stake = question.stakes and question.stakes[rng.choice((0, -1, -1))]
    return Bet(odds, question.lines[odds][0].nth(0), stake)


def give(driver, move):
    """Click one of the moves that `choose` makes."""
    if not isinstance(move, Bet | Bid):
        while move not in driver.usable and "more casinos" in driver.usable:
            driver.click("more casinos")
        driver.click(move)
        return
    if isinstance(move, Bet):
        if len(driver.question.lines) > 1:
            driver.click(("odds", move.odds))
        if move.stake:
            driver.click("least" if move.stake == driver.question.stakes[0] else "most")
    driver.click("bet" if isinstance(move, Bet) else "bid")
