"""From a line of a record to a move. Whether it is legal is for the question to say."""

import re

from game.rules import spelling
from game.rules.anchor import moves as anchor
from game.rules.model import IllegalMove, Move, Word
from game.rules.royal.moves import (
    Auction,
    Bet,
    Bid,
    Challenge,
    Deal,
    Discard,
    Draw,
    Go,
    PlayJoker,
    Sell,
    Take,
    Trade,
)
from game.rules.royal.picks import read_pick
from game.rules.royal.pieces import Casino, read_joker
from game.rules.royal.spec import BoardSpec
from game.rules.royal.throws import THROWS, TWO_DICE, Game

_FIXED: dict[str, Move] = {
    str(move).lower(): move for moves in (Word, TWO_DICE, *THROWS.values()) for move in moves
}
_OF_CASINO = {"challenge": Challenge, "take": Take, "auction": Auction, "sell": Sell, "deal": Deal}
_OF_JOKER = {"joker": PlayJoker, "discard": Discard, "draw": Draw}
_BET = re.compile(r"([0-9]{1,9}) ?: ?1 (\w+(?: ?[-–+] ?\w+)*)(?: (.+))?")
_FIELDS = r"[0-9]{1,3}(?: ?\+ ?[0-9]{1,3})*"
_TRADE = re.compile(
    rf"([0-9]{{1,6}}) ([0-9]{{1,6}})(?: give ({_FIELDS}))?(?: take ({_FIELDS}))?(?: pay (.+))?", re.IGNORECASE
)


def read_move(notation: str, board: BoardSpec, game: Game | None) -> Move:
    """`game` is that of the bet being asked for, if any: a pick means nothing without it."""
    line = " ".join(notation.split())
    if (fixed := _FIXED.get(line.lower())) is not None:
        return fixed
    verb, _, rest = line.partition(" ")
    verb = verb.lower()
    if verb in _OF_CASINO and (casino := find_casino(board, rest)):
        return _OF_CASINO[verb](casino)
    if verb in _OF_JOKER and (joker := read_joker(rest)):
        return _OF_JOKER[verb](joker)
    if verb == "go" and re.fullmatch("[0-9]{1,3}", rest):
        return Go(int(rest))
    if verb in ("stake", "faces") and board.squares:
        return anchor.read_move(line, board.squares, board.currency)
    if verb == "trade":
        return _read_trade(rest, board)
    if verb == "bid":
        return Bid(spelling.staked(rest, board.currency))
    if verb == "bet" and game and (parts := _BET.fullmatch(rest)):
        pick = read_pick(game, parts[2])
        if pick is None:
            raise IllegalMove("no_such_pick", text=parts[2], game=game)
        return Bet(int(parts[1]), pick, spelling.staked(parts[3], board.currency) if parts[3] else None)
    raise IllegalMove("not_now")


def _read_trade(text: str, board: BoardSpec) -> Trade:
    if (parts := _TRADE.fullmatch(text)) is None:
        raise IllegalMove("not_a_trade", text=f"trade {text}")
    give, take = (tuple(map(int, side.split("+"))) if side else () for side in (parts[3], parts[4]))
    pay = spelling.staked(parts[5], board.currency) if parts[5] else None
    return Trade(int(parts[1]) - 1, int(parts[2]) - 1, give, take, pay)


def find_casino(board: BoardSpec, name: str) -> Casino | None:
    wanted = spelling.keyword(name)
    return next((casino for casino in board.casinos if spelling.keyword(casino.name) == wanted), None)
