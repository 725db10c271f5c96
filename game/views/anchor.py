"""What the table of Anker en Zon says: the round, the squares, and how each player has fared."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import takewhile

from game.play.prompts.stakes import StakesDraft
from game.play.rounds import foreseeing
from game.rules.anchor.cloth import Cloth, Square, chance_of_shortfall
from game.rules.anchor.events import BankerShort, DroppedOut, FacesThrown, Reckoned, RoundEnded, Settled
from game.rules.anchor.moves import Stakes
from game.rules.anchor.state import AnchorState
from game.rules.model import Event, GameOver
from game.text.anchor.wording import times_banked
from game.text.sentences import tell
from game.text.translator import Translator, term
from game.views.speech import SpeechCue
from game.views.table import Note, ShownGame, computer_lines

AnchorGame = ShownGame[AnchorState]


def booth_seat(state: AnchorState) -> int:
    """The banker, or the winner once the game is over."""
    return state.winners[0] if state.winners else state.banker or 0


def round_line(game: AnchorGame, called: int | None) -> str:
    """`called` is the last round, if the table has called one."""
    state, words, agreed = game.shown, game.words, game.shown.board.rules.circuits
    if state.winners:
        return words("anchor.round", round=max(1, game.match.state.rounds))
    if last := foreseeing(state, called).last_round:
        return words("table.round_of", round=min(state.turns, last), rounds=last)
    if not agreed:
        return words("anchor.round", round=state.turns)
    return words(
        "anchor.round_of", round=state.turns, circuit=min(state.circuits + 1, agreed), circuits=agreed
    )


def short_bank(game: AnchorGame, stakes: Stakes) -> str:
    """A warning, if the banker might not be able to pay all of these."""
    state, totals = game.shown, Counter[str]()
    assert state.banker is not None
    for square, amount in stakes:
        totals[square] += amount
    cash = state.cash[state.banker]
    chance = chance_of_shortfall(state.board, tuple(totals.items()), cash)
    return game.words("anchor.bank_short", seat=state.banker, cash=cash, chance=chance) if chance else ""


def player_line(game: AnchorGame, seat: int, staked: int) -> str:
    """What a player has staked, or what lies on the banker's cloth. With nothing, their last result."""
    if staked:
        return game.words(
            "anchor.on_cloth" if seat == booth_seat(game.shown) else "anchor.staked", amount=staked
        )
    result = last_results(game.events)[seat]
    return game.words("anchor.last", amount=result) if result else ""


def bettor_note(game: AnchorGame, seat: int, more: str = "") -> Note:
    words, since = game.words, _since_throw(game.events)
    results = [
        tell(words, one) for one in since if isinstance(one, Reckoned | BankerShort) and one.seat == seat
    ]
    lines = [more, times_banked(words, game.shown.banked[seat]), *results]
    lines += computer_lines(words, game.match.record, seat)
    return Note(words.name(seat), "\n".join(filter(None, lines)))


def signed_result(words: Translator, amount: int) -> str:
    return ("+" if amount > 0 else "−" if amount else "±") + words.rough(abs(amount))


def at_worst(words: Translator, draft: StakesDraft) -> str:
    return words("anchor.at_worst", worst=draft.question.worst_loss(draft.stakes)) if draft.laid else ""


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


def hits_in_words(words: Translator, hits: int) -> str:
    return words("anchor.hits", count=hits) if hits else words("anchor.missed")


def payouts_line(words: Translator, board: Cloth, square: Square) -> str:
    """Word a square's payouts, for a hem with room for one line."""
    results = "  ·  ".join(f"{hits}: {payout(words, times)}" for hits, times in enumerate(square.net))
    is_alike = all(one.net == square.net for one in board.squares.values())
    return words("anchor.hem_alike" if is_alike else "anchor.hem", square=square, results=results)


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


def bank_result(words: Translator, banker: int, result: int, is_short: bool) -> str:
    """What a throw came to for the banker, who `is_short` if somebody could not be paid in full."""
    outcome = "broken" if is_short else "wins" if result > 0 else "loses" if result else "even"
    return words(f"anchor.bank_{outcome}", seat=banker, amount=abs(result))
