"""What Casino Royal's events and questions need in order to be worded."""

from game.rules.declaring import facts_of
from game.rules.model import Detail, Word
from game.rules.royal import events
from game.rules.royal.events import Why
from game.rules.royal.moves import Go, Sell
from game.rules.royal.pieces import House, Joker
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.auction import ChooseLot, MakeBid
from game.rules.royal.steps.betting import OfferJoker
from game.rules.royal.steps.casinos import OfferCasino
from game.rules.royal.steps.challenge import ChallengeBet, OfferChallenge
from game.rules.royal.steps.choices import ChooseOption, NameRival
from game.rules.royal.steps.debt import Debt
from game.rules.royal.steps.jokers import OfferPile
from game.rules.royal.steps.prizes import CashboxBet, LadderBet
from game.rules.royal.steps.turn import RollOrAnnounce
from game.text.royal.terms import numeral
from game.text.sentences import answer_facts, event_detail, question_detail
from game.text.translator import Translator


@event_detail.register
def _(event: events.OpeningDecided, words: Translator) -> Detail:
    return Detail(facts={"count": len(event.seats)})


@event_detail.register
def _(event: events.Rolled, words: Translator) -> Detail:
    faces = event.dice.faces
    return Detail(facts={**facts_of(event.dice), "total": sum(faces), "count": len(faces)})


@event_detail.register
def _(event: events.TurnLost, words: Translator) -> Detail:
    return Detail(facts={"count": event.turns})


@event_detail.register
def _(event: events.CardDrawn, words: Translator) -> Detail:
    return Detail(facts={"text": words.board.decks[event.deck][event.index].text})


@event_detail.register
def _(event: events.BankTaken, words: Translator) -> Detail:
    return Detail("over" if event.banker is None else "taken")


@event_detail.register
def _(event: events.Moved, words: Translator) -> Detail:
    way = "walked" if event.steps else "jumped" if event.chosen else "placed"
    return Detail(way, {"place": words.board.track[event.field].what})


@event_detail.register(events.NothingHappened)
@event_detail.register(events.CasinoPassed)
@event_detail.register(events.JokerReturned)
def _(
    event: events.NothingHappened | events.CasinoPassed | events.JokerReturned, words: Translator
) -> Detail:
    return Detail(event.why)


@event_detail.register
def _(event: events.Paid, words: Translator) -> Detail:
    if event.why in (Why.FIELD, Why.PURCHASE, Why.BET, Why.AUCTION, Why.SALE):
        if isinstance(event.payee, House):
            return Detail(f"to_{event.payee.value}")
        return Detail(f"from_{event.payer.value}" if isinstance(event.payer, House) else "to_player")
    return Detail(event.why)


@event_detail.register
def _(event: events.OptionChosen, words: Translator) -> Detail:
    return Detail("replied" if event.reply else "plain")


@event_detail.register
def _(event: events.OutcomeThrown, words: Translator) -> Detail:
    return Detail("told" if event.text else "plain")


@event_detail.register
def _(event: events.Traded, words: Translator) -> Detail:
    return Detail(facts={"seat": event.trade.seat, "other": event.trade.other})


@event_detail.register
def _(event: events.SetMade, words: Translator) -> Detail:
    return Detail("free" if event.runner is None else "waiting")


@event_detail.register
def _(event: events.JokerDrawn, words: Translator) -> Detail:
    return Detail("useful" if event.joker.games else "blank", {"games": event.joker.games})


@event_detail.register
def _(event: events.BetPlaced, words: Translator) -> Detail:
    return Detail("staked" if event.bet.stake else "free", facts_of(event.bet))


@event_detail.register
def _(event: events.BetThrown, words: Translator) -> Detail:
    return Detail("won" if event.won else "lost")


@event_detail.register
def _(event: events.BidderLeft, words: Translator) -> Detail:
    return Detail("passed" if event.asked else "short")


@event_detail.register
def _(event: events.LapCardDrawn, words: Translator) -> Detail:
    return Detail(event.card.colour)


@event_detail.register
def _(event: events.GameCounted, words: Translator) -> Detail:
    return Detail("stopped" if event.stopped else "agreed")


@question_detail.register
def _(question: RollOrAnnounce, state: RoyalState, words: Translator) -> Detail:
    if question.seat == state.lap:
        return Detail("lap", {"count": len(state.board.track) - state.fields[question.seat]})
    if question.may_announce:
        return Detail(
            "set" if state.board.rules.lap_card else "sure",
            {"count": len(state.board.track) - state.board.lap_start},
        )
    if state.lap is not None and state.board.holds_set(state.casinos[question.seat]):
        return Detail("waiting", {"runner": state.lap})
    return Detail("plain", {"count": state.board.rules.set_size})


@question_detail.register
def _(question: OfferCasino, state: RoyalState, words: Translator) -> Detail:
    board, casino, held = state.board, question.casino, state.casinos[question.seat]
    makes_set = board.holds_set(held | {casino}) and not board.holds_set(held)
    rent = board.rent_of(casino)
    facts = {"numeral": numeral(board, casino.colour), "game": casino.game, "rent": rent}
    return Detail("set" if makes_set else "rent" if rent else "plain", facts)


@question_detail.register
def _(question: ChooseOption, state: RoyalState, words: Translator) -> Detail:
    return Detail("secret" if question.secret else "open")


@question_detail.register
def _(question: OfferPile, state: RoyalState, words: Translator) -> Detail:
    return Detail("blanks" if state.board.jokers.get(Joker.BLANK) else "plain")


@question_detail.register
def _(question: OfferChallenge, state: RoyalState, words: Translator) -> Detail:
    stake = state.challenge_stake(question.seat)
    return Detail("cash" if stake else "casino", {"amount": stake})


@question_detail.register
def _(question: ChallengeBet, state: RoyalState, words: Translator) -> Detail:
    return Detail("cash" if question.cash else "casino")


@question_detail.register
def _(question: CashboxBet, state: RoyalState, words: Translator) -> Detail:
    return Detail(facts={"amount": state.cashbox, "odds": next(iter(question.lines))})


@question_detail.register
def _(question: LadderBet, state: RoyalState, words: Translator) -> Detail:
    place = state.board.track[state.fields[question.seat]].what
    facts = {"prize": question.rungs[0].prize, "top": question.rungs[-1].prize, "place": place}
    return Detail("more" if len(question.rungs) > 1 else "last", facts)


@question_detail.register
def _(question: OfferJoker, state: RoyalState, words: Translator) -> Detail:
    wager, bet = question.thrown.wager, question.thrown.bet
    is_bettor = question.seat == wager.seat
    facts = {"pick": bet.pick, "chance": bet.pick.chance if is_bettor else 1 - bet.pick.chance}
    if bet.stake:
        return Detail("money", facts | {"amount": bet.stake * (1 if is_bettor else bet.odds)})
    if is_bettor and isinstance(wager, ChallengeBet) and wager.cash:
        return Detail("money", facts | {"amount": wager.cash})
    if wager.rival is None:
        return Detail("prize", facts)
    return Detail("own_casino" if is_bettor else "casino", facts | {"casino": getattr(wager, "casino", "")})


@question_detail.register
def _(question: ChooseLot, state: RoyalState, words: Translator) -> Detail:
    needed, waiting = question.raising.needed, state.steps[-2]
    facts = {"needed": needed, "short": needed - state.cash[question.seat]}
    return Detail("debt" if isinstance(waiting, Debt) else "stake", facts)


@question_detail.register
def _(question: MakeBid, state: RoyalState, words: Translator) -> Detail:
    bidding = question.bidding
    facts = {**facts_of(bidding), "seller": bidding.raising.seat, "least": question.bids.start}
    return Detail("first" if bidding.leader is None else "led", facts)


@question_detail.register
def _(question: NameRival, state: RoyalState, words: Translator) -> Detail:
    return Detail("swap" if question.amount is None else "pay" if question.pay else "collect")


@answer_facts.register
def _(move: Word, words: Translator) -> dict[str, object]:
    """A token and the banker's cup each have their own number of dice."""
    if move is Word.THROW:
        return {"count": words.board.cloth.rules.dice}
    return {"count": words.board.rules.dice} if move is Word.ROLL else {}


@answer_facts.register
def _(move: Go, words: Translator) -> dict[str, object]:
    return {"what": words.board.track[move.field].what}


@answer_facts.register
def _(move: Sell, words: Translator) -> dict[str, object]:
    return {"price": words.board.rules.bank_price}
