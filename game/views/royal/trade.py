"""What is said at the trading counter, and what a bargain would do to the two sides' sets."""

from typing import NamedTuple

from game.bots.royal.trading import Reply
from game.play.prompts.trade import TradeDraft, openers
from game.rules.royal.pieces import Casino
from game.text.translator import Translator
from game.views.royal.players import RoyalGame


class Ribbon(NamedTuple):
    """A ribbon on a poster. `gainer` would have a set by it; without one, a set would be broken."""

    text: str
    gainer: int | None = None


def people_of(game: RoyalGame) -> list[int]:
    return [seat for seat, one in enumerate(game.match.record.seats) if not one.bot]


def why_no_trade(game: RoyalGame) -> str:
    """Empty if somebody can make an offer now."""
    state, words = game.shown, game.words
    if not (game.question and game.question.is_between_turns):
        return words("trade.refusal.not_now")
    if openers(state, people_of(game)):
        return ""
    if state.lap is None:
        return words("trade.refusal.nothing")
    return words("trade.refusal.runner", seat=state.lap)


def marks(words: Translator, draft: TradeDraft, giver: int, casino: Casino) -> list[Ribbon]:
    """Say what the bargain on the counter would do with this casino in it."""
    board, held, taker = draft.state.board, draft.state.casinos, draft.opposite(giver)
    gets, keeps = draft.afterwards(taker) | {casino}, draft.afterwards(giver) - {casino}
    found = []
    if not board.holds_set(held[taker]) and casino in board.in_sets(gets):
        found.append(Ribbon(words("trade.set_for", seat=taker), taker))
    if casino in board.in_sets(held[giver]) and not board.holds_set(keeps):
        found.append(Ribbon(words("trade.breaks_set")))
    return found


def heading(words: Translator, draft: TradeDraft, is_weighed: bool) -> tuple[str, str]:
    """Return the headline, and the line below it. `is_weighed` while a computer thinks."""
    facts = {"seat": draft.actor, "other": draft.opposite(draft.actor)}
    if is_weighed:
        return words("table.thinking", **facts), ""
    stage = "answer" if draft.is_agreed else "counter" if draft.standing else "make"
    return words(f"trade.{stage}.title", **facts), words(f"trade.{stage}.how", **facts)


def payer_line(words: Translator, draft: TradeDraft, currency: str) -> str:
    return words("trade.adds", seat=draft.payer, currency=currency).strip()


def refusal_line(words: Translator, reply: Reply) -> str:
    """A computer's reason for declining, and whether it has laid out what it would take."""
    reason = words(f"trade.reason.{reply.reason}")
    return words("trade.would_take", reason=reason) if reply.counter else reason
