"""Which bargains may be struck, and striking one (rule 59)."""

from game.rules.model import IllegalMove
from game.rules.royal.events import CasinoPassed, SetMade, Traded, Why
from game.rules.royal.moves import Trade
from game.rules.royal.state import RoyalState


def traders(state: RoyalState) -> list[int]:
    """Return the seats that may trade between turns."""
    return [seat for seat in state.still_in if seat != state.lap] if state.board.rules.trading else []


def check_trade(state: RoyalState, trade: Trade) -> None:
    rules = state.board.rules
    if not rules.trading:
        raise IllegalMove("no_trading")
    for seat, fields in ((trade.seat, trade.give), (trade.other, trade.take)):
        state.check_is_in(seat)
        if seat == state.lap:
            raise IllegalMove("runner_trades", number=seat + 1)
        owned = [casino.field for casino in state.casinos[seat]]
        for index, field in enumerate(fields):
            if field not in owned or field in fields[:index]:
                raise IllegalMove(
                    "traded_twice" if field in owned else "not_theirs", number=seat + 1, field=field
                )
    if trade.seat == trade.other or not (trade.give or trade.take):
        raise IllegalMove("no_bargain")
    if trade.pay is not None and trade.pay not in range(rules.chip, state.cash[trade.seat] + 1, rules.chip):
        raise IllegalMove("cannot_pay", chip=rules.chip, most=state.cash[trade.seat])


def strike(state: RoyalState, trade: Trade) -> None:
    """All of it happens at once: a set that exists only halfway through has not been made."""
    board, sides = state.board, (trade.seat, trade.other)
    without_set = [seat for seat in sides if not board.holds_set(state.casinos[seat])]
    state.emit(Traded(trade))
    for casino in board.casinos:
        if casino.field in (*trade.give, *trade.take):
            giver, taker = sides if casino.field in trade.give else sides[::-1]
            state.emit(CasinoPassed(casino, giver, taker, Why.TRADE))
    state.pay(trade.seat, trade.other, trade.pay or 0, Why.TRADE)
    for seat in without_set:
        if board.holds_set(state.casinos[seat]):
            state.emit(SetMade(seat, state.lap))
