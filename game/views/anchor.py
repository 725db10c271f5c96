"""What the table of Anker en Zon says: the round, the squares, and how each player has fared."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain, takewhile
from typing import Any, NamedTuple

from game.play.prompts.stakes import StakesDraft
from game.play.rounds import foreseeing
from game.rules.anchor.cloth import Cloth, Square, chance_of_shortfall
from game.rules.anchor.events import BankerShort, DroppedOut, FacesThrown, Reckoned, RoundEnded, Settled
from game.rules.anchor.moves import Stakes
from game.rules.anchor.round import BankerThrows, PlaceStakes
from game.rules.anchor.state import AnchorState, StateWithStakes
from game.rules.model import Event, GameOver, Question
from game.text.anchor.wording import times_banked
from game.text.sentences import tell
from game.text.translator import Translator, term
from game.views.speech import SpeechCue
from game.views.sums import Sum, sums_of
from game.views.table import Note, ShownGame, computer_lines

AnchorGame = ShownGame[AnchorState]


class Pennant(NamedTuple):
    text: str
    tip: str = ""
    is_last: bool = False


def pennant_of(game: AnchorGame, called: int | None) -> Pennant:
    """`called` is the last circuit, if the table has called one."""
    state, words, agreed = game.shown, game.words, game.shown.board.rules.circuits
    last = foreseeing(state, min(filter(None, (called, agreed)), default=None)).last_round
    if not last:
        return Pennant(words("anchor.round", round=state.turns))
    said = words("table.round_of", round=min(state.turns, last), rounds=last)
    if state.turns >= last:
        return Pennant(words("anchor.last_round"), said, is_last=True)
    circuit = words("anchor.circuit", circuit=state.circuits + 1, circuits=agreed) if agreed else ""
    return Pennant(said, circuit)


def acting_seat(game: ShownGame[Any], answered: Question[Any] | None) -> int:
    """Return who is asked, or else whose answer is being shown, or else who will be asked next."""
    for question in (game.question, answered, game.ahead.question):
        if isinstance(question, PlaceStakes | BankerThrows) and question.seat < len(game.shown.cash):
            return question.seat
    return game.shown.banker or 0


class Plaque(NamedTuple):
    """What stands below whoever acts. `sums` are the wordings of one figure."""

    headline: str
    sums: Sequence[Sum] = ()
    line: str = ""
    is_warning: bool = False


def plaque_of(
    game: ShownGame[Any], seat: int, stakes: Mapping[int, Stakes], draft: StakesDraft | None
) -> Plaque:
    words, on_cloth = game.words, tuple(chain.from_iterable(stakes.values()))
    if seat == game.shown.banker:
        total, warning = sum(amount for _, amount in on_cloth), short_bank(game, on_cloth)
        headline = words("anchor.banks", seat=seat)
        return Plaque(headline, sums_of(words, total), warning or words("anchor.on_cloth"), bool(warning))
    own = sum(amount for _, amount in stakes.get(seat, ()))
    plaque = Plaque(words("anchor.stakes", seat=seat), sums_of(words, own) if own else ())
    if draft is None:
        return plaque
    warning = draft.trouble(words) or short_bank(game, on_cloth)
    if own:
        at_worst = words("anchor.at_worst", worst=draft.question.worst_loss(draft.stakes))
        return plaque._replace(line=warning or at_worst, is_warning=True)
    how = words("anchor.how", least=draft.question.least)
    return Plaque(game.asking(draft.question)[0], (), warning or how, bool(warning))


def short_bank(game: ShownGame[Any], stakes: Stakes) -> str:
    """A warning, if the banker might not be able to pay all of these."""
    state, totals = game.shown, Counter[str]()
    if state.banker is None:
        return ""
    for square, amount in stakes:
        totals[square] += amount
    cash = state.cash[state.banker]
    chance = chance_of_shortfall(state.board.cloth, tuple(totals.items()), cash)
    return game.words("anchor.bank_short", seat=state.banker, cash=cash, chance=chance) if chance else ""


def bettor_note(game: AnchorGame, seat: int, more: str = "") -> Note:
    words, since = game.words, _since_throw(game.events)
    results = [
        tell(words, one) for one in since if isinstance(one, Reckoned | BankerShort) and one.seat == seat
    ]
    last = last_results(game.events)[seat]
    results += [words("anchor.last", amount=last)] * bool(last)
    lines = [more, times_banked(words, game.shown.banked[seat]), *results]
    lines += computer_lines(words, game.match.record, seat)
    return Note(words.name(seat), "\n".join(filter(None, lines)))


def chip_figure(words: Translator, amount: int) -> str:
    return min(words.short(amount), words.brief(amount), key=len)


def stakes_in_words(words: Translator, board: Cloth, stakes: Stakes) -> str:
    each = [words("term.stake", square=board.squares[name], amount=amount) for name, amount in stakes]
    return words.listing(each, "and")


def square_note(
    words: Translator, board: Cloth, square: Square, laid: Mapping[int, int], refusal: str
) -> Note:
    """Explain a square: its edge and its chances. `laid` is what lies on it, by seat."""
    ways = [int(chance * len(board.throws)) for chance in square.chances]
    lines = [
        refusal,
        words("anchor.loses" if square.expected < 0 else "anchor.gains", share=abs(square.expected)),
        words("anchor.chances", ways=ways, throws=len(board.throws), hits=list(range(len(ways)))),
        ", ".join(f"{words.name(seat)} {words.money(amount)}" for seat, amount in laid.items()),
    ]
    return Note(term(square, words), "\n".join(filter(None, lines)))


def _since_throw(events: Sequence[Event]) -> list[Event]:
    return list(takewhile(lambda one: not isinstance(one, FacesThrown), reversed(events)))[::-1]


def last_results(events: Sequence[Event]) -> Counter[int]:
    """Return what the last throw came to for each seat, the banker too."""
    results = Counter[int]()
    for event in _since_throw(events):
        if isinstance(event, Settled):
            results[event.payer] -= event.amount
            results[event.payee] += event.amount
    return results


def payout(words: Translator, net: int) -> str:
    return words(
        "anchor.wins" if net > 0 else "anchor.loses_times" if net else "anchor.stake_back", times=abs(net)
    )


def banking_fairness(words: Translator, state: AnchorState) -> str:
    most = max(state.banked[seat] for seat in state.still_in)
    behind = [seat for seat in state.still_in if state.banked[seat] < most]
    return words("anchor.behind", seats=behind, count=len(behind)) if behind else words("anchor.level")


_BIG = 0.2  # of the purse before the throw


def cues_of(state: AnchorState, shown: Sequence[Event]) -> list[SpeechCue]:
    """Return who might speak at the last event `shown`. The first that falls to a computer is spoken."""
    match shown[-1]:
        case RoundEnded():
            results = sorted(last_results(shown).items(), key=lambda one: -abs(one[1]))
            return [
                SpeechCue(seat, "big_win" if result > 0 else "big_loss")
                for seat, result in results
                if state.cash[seat] and abs(result) >= _BIG * (state.cash[seat] - result)
            ]
        case DroppedOut(seat):
            return [SpeechCue(seat, "ruin")]
        case GameOver(winners):
            return [SpeechCue(seat, "win") for seat in winners]
    return []


def boldest(state: StateWithStakes) -> int | None:
    """Return who has most on the cloth."""
    totals = {seat: sum(amount for _, amount in own) for seat, own in enumerate(state.stakes) if own}
    return max(totals, key=totals.__getitem__, default=None)


class Result(NamedTuple):
    """What a throw has really paid or cost a player, and the `squares` that they had staked on."""

    seat: int
    amount: int
    squares: tuple[str, ...]


class Settlement(NamedTuple):
    banker: int
    faces: tuple[str, ...]
    results: list[Result]  # in the order of the seats
    is_short: bool  # somebody could not be paid in full
    size: float  # the greatest gain, as a share of the starting cash

    def sentence(self, words: Translator) -> str:
        amount = next(one.amount for one in self.results if one.seat == self.banker)
        outcome = "broken" if self.is_short else "wins" if amount > 0 else "loses" if amount else "even"
        return words(f"anchor.bank_{outcome}", seat=self.banker)


_MOST_RESULTS = 40


def settlement_of(state: Any, thrown: FacesThrown, after: Sequence[Event]) -> Settlement:
    """`after` are the events that follow the throw. A crowd has only its banker and its greatest results."""
    settling = list(takewhile(lambda one: isinstance(one, Reckoned | Settled | BankerShort), after))
    amounts, banker = last_results(settling), thrown.banker
    staked = [seat for seat, own in enumerate(state.stakes) if own]
    seats = [banker, *sorted(staked, key=lambda seat: -abs(amounts[seat]))][:_MOST_RESULTS]
    results = [Result(seat, amounts[seat], tuple(dict(state.stakes[seat]))) for seat in sorted(seats)]
    is_short = any(isinstance(one, BankerShort) for one in settling)
    size = max(one.amount for one in results) / state.board.rules.starting_cash
    return Settlement(banker, thrown.faces, results, is_short, size)


def result_sums(words: Translator, amount: int) -> list[Sum]:
    """Return a result's wordings without the currency, the exact one first."""
    return [Sum(one.figure, one.sign) for one in sums_of(words, amount, signed=bool(amount))]
