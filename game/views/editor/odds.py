"""The exact chances and edges of a bet card's lines and of a cloth's squares."""

from fractions import Fraction
from typing import NamedTuple

from game.editing.part import BoardPart
from game.formats.reading.problems import Refused
from game.people.names import printable
from game.rules.anchor.cloth import SQUARES, Square
from game.rules.declaring import Odds
from game.rules.royal.picks import TRAITS, VALUES, Offer, read_offer
from game.rules.royal.throws import Game
from game.text.phrases import edge_in_words
from game.text.translator import Translator, term

USUAL_RESULTS = (-3, -2, -1, 0, 1, 2, 3, 4, 5, 10)  # of a square, in stakes
_ODDS = (1, 2, 3, 4, 5, 8, 11, 17, 35)
_SIZES = (1, 2, 3, 4, 6, 9, 12, 18)


def usual_offers(game: Game) -> list[Offer]:
    sizes = [size for size in _SIZES if size < len(VALUES[game])]
    names = [*TRAITS[game], *(f"any {size}" for size in sizes), *(f"run of {size}" for size in sizes[1:])]
    return [offer for name in names if (offer := read_offer(game, name))]


def offer_with_chance(words: Translator, offer: Offer) -> str:
    return f"{term(offer, words)}  ·  {words.percent(offer.nth(0).chance)}"


def bettor_gain(offer: Offer, odds: int) -> Fraction:
    """Return what a bet brings on average, in stakes."""
    return offer.nth(0).chance * (odds + 1) - 1


def new_lines(game: Game, card: BoardPart) -> dict[str, str]:
    """Return the usual odds that a bet card lacks, each with the pick that is nearest to fair."""

    def fairest(odds: int) -> str:
        return str(min(usual_offers(game), key=lambda offer: abs(bettor_gain(offer, odds))))

    return {f"{odds}:1": fairest(odds) for odds in _ODDS if f"{odds}:1" not in card.entries}


def pick_label(words: Translator, game: Game, pick: BoardPart) -> str:
    offer = read_offer(game, str(pick.value))
    return term(offer, words) if offer else printable(str(pick.value))


def line_notes(words: Translator, game: Game, name: str, line: BoardPart) -> list[str]:
    """Return the chance and the edge of a line's picks, each once."""
    try:
        odds = line.document.meaning(Odds, name)
    except Refused:
        return []
    offers = filter(None, (read_offer(game, str(pick.value)) for pick in line.items))
    gains = {offer.nth(0).chance: bettor_gain(offer, odds) for offer in offers}
    return [
        words("editor.bets.chance", chance=chance, edge=edge_in_words(words, gain, "owner"))
        for chance, gain in gains.items()
    ]


class SquareOdds(NamedTuple):
    """`tag` is the edge in short, and `hits` has a line for each number of dice that show the square."""

    tag: str
    edge: str
    exactly: str
    hits: list[str]


def square_odds(words: Translator, square: Square) -> SquareOdds:
    gain, throws = square.expected, SQUARES ** (len(square.net) - 1)
    hits = [
        f"{words('anchor.hits', count=hits) if hits else words('anchor.missed')}  ·  {words.percent(chance)}"
        for hits, chance in enumerate(square.chances)
    ]
    return SquareOdds(
        "+" * (gain > 0) + words.percent(gain, 2),
        edge_in_words(words, gain, "banker"),
        words("editor.square.exactly", gain=int(gain * throws), throws=throws),
        hits,
    )
