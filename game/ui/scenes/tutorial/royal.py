"""The lessons of Casino Royal, and the clicks that lead to each answer."""

from game.play.prompts.amount import AmountDraft
from game.rules.model import Move, Word
from game.rules.royal.moves import Bet, Bid, Challenge, PlayJoker, Take
from game.text.translator import Translator, term
from game.ui.scenes.royal.board import RoyalBoardScene
from game.ui.scenes.royal.close.auction import AuctionScene
from game.ui.scenes.royal.gamble.bet import DraftScene
from game.ui.scenes.royal.layout import layout_at
from game.ui.scenes.tutorial.lessons import Cue, Lesson, Tutorial, press

_USUAL = {"amount": 100_000}  # the classic board's price, tax and offer, and the guide's stake


LESSONS = (
    Lesson("goal", before="roll", shows=lambda table, canvas: layout_at(canvas.whole, table).cards[0]),
    Lesson("throw"),
    Lesson("buy", _USUAL),
    Lesson("again"),
    Lesson("buy_joker", _USUAL),
    Lesson("visitor", before="bet 1:1 even 100000"),
    Lesson("onward", _USUAL),
    Lesson("bet", _USUAL),
    Lesson("joker"),
    Lesson("debt", {"amount": 300_000}, before="auction Sun City"),
    Lesson("ruin", before="auction Sun City"),
    Lesson("bid", {"amount": 200_000}),
    Lesson("cashbox", before="bet 2:1 13-24"),
    Lesson("two"),
    Lesson("challenge"),
    Lesson("duel"),
    Lesson("set", before="roll", shows=lambda table, canvas: layout_at(canvas.whole, table).cards[0]),
    Lesson("announce"),
    Lesson("alone", before="roll"),
    Lesson("jump", before="go 4", shows=lambda table, canvas: layout_at(canvas.whole, table).tiles[0]),
    Lesson("attack", before="challenge Reno"),
    Lesson("take"),
    Lesson("lap"),
    Lesson("slam", _USUAL),
    Lesson("run"),
    Lesson("tax", _USUAL, before="roll"),
    Lesson("halfway"),
    Lesson("home"),
)


def cue(table: RoyalBoardScene, move: Move) -> Cue:
    words, prompt = table.words, table.prompt
    match move:
        case Bet() if isinstance(prompt, DraftScene):
            return _bet(words, prompt, move)
        case Bid() if isinstance(prompt, AuctionScene):
            label = words("auction.bid", amount=move.amount)
            return _amount(words, prompt.draft.amount, move.amount) or press(words, "bid", label)
        case Challenge() | Take():
            return Cue(move, words("guide.do.field", casino=move.casino))
        case PlayJoker():
            return press(words, "joker", words("joker.play"))
        case Word.ROLL:
            return press(words, move, words("table.throw"))
    return press(words, move, words(f"answer.{move}", offer=getattr(table.question, "offer", 0)))


def _bet(words: Translator, prompt: DraftScene, bet: Bet) -> Cue:
    if prompt.picker.odds != bet.odds:
        return Cue(("odds", bet.odds), words("guide.do.odds", odds=bet.odds))
    if prompt.picker.pick != bet.pick:
        return press(words, ("offer", bet.pick), term(bet.pick, words))
    if prompt.stake and bet.stake and (step := _amount(words, prompt.stake, bet.stake)):
        return step
    return press(words, "bet", words(f"bet.go.{bet.pick.game}"))


def _amount(words: Translator, picker: AmountDraft, amount: int) -> Cue | None:
    if picker.amount == amount and picker.typed is None:
        return None
    if picker.amount > amount + 3 * picker.legal.step:
        return press(words, "least", words("amount.minimum"))
    way = "less" if picker.amount > amount else "more"
    return Cue(way, words(f"guide.do.{way}", amount=amount))


TUTORIAL = Tutorial(LESSONS, cue)
