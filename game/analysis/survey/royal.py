"""What is particular to a Casino Royal board: its sets, its bets and its track."""

from fractions import Fraction
from math import comb

from game.analysis.survey import anchor
from game.analysis.survey.sections import Section
from game.people.names import printable
from game.rules.model import Event, GameOver
from game.rules.royal.events import Moved
from game.rules.royal.picks import Offer
from game.rules.royal.pieces import Casino
from game.rules.royal.spec import BoardSpec
from game.rules.royal.throws import THROWS, Game
from game.text.phrases import edge_in_words
from game.text.royal.terms import deck_name, effects_help
from game.text.translator import Translator, term


def landed(events: list[Event]) -> list[int]:
    """Being put on a field, by a jump or for the winner's lap, is no landing, and nor is winning there."""
    fields = [event.field for event in events if type(event) is Moved and (event.steps or event.chosen)]
    if fields and any(isinstance(event, GameOver) for event in events):
        fields.pop()
    return fields


def field_names(words: Translator, board: BoardSpec) -> list[str]:
    return [term(field.what, words) for field in board.track]


def facts(words: Translator, board: BoardSpec) -> list[Section]:
    squares = anchor.facts(words, board.cloth) if board.squares else []
    return [
        _sets(words, board),
        *(section for section in (_bets(words, board), _rents(words, board)) if section.lines),
        *(_deck(words, board, name) for name in board.decks),
        *squares,
    ]


def _deck(words: Translator, board: BoardSpec, name: str) -> Section:
    cards = board.decks[name]
    total = sum(card.copies for card in cards)
    lines = (
        words(
            "survey.deck.line",
            chance=Fraction(card.copies, total),
            text=card.text,
            does=effects_help(words, card.does),
        )
        for card in cards
    )
    return Section(words("survey.deck.title", deck=deck_name(words, name), count=total), tuple(lines))


def _sets(words: Translator, board: BoardSpec) -> Section:
    size = board.rules.set_size
    groups = [
        (_colour(words, colour), [casino for casino in board.casinos if casino.colour == colour])
        for colour in board.colours
    ]
    groups += [(words(f"area.{game}"), [one for one in board.casinos if one.game is game]) for game in Game]
    # Casinos that share both colour and symbol would be counted twice.
    kinds = [(casino.colour, casino.game) for casino in board.casinos]
    ways = sum(comb(len(casinos), size) for _, casinos in groups)
    ways -= sum(comb(kinds.count(kind), size) for kind in set(kinds))
    lines = [words("survey.sets.ways", count=ways, size=size, casinos=len(board.casinos))]
    lines += [
        words("survey.sets.line", family=name, casinos=casinos)
        for name, casinos in groups
        if len(casinos) >= size
    ]
    if loose := [one for one in board.casinos if not any(one in family for family in board.families)]:
        lines.append(words("survey.sets.loose", casinos=loose))
    return Section(words("survey.sets.title"), tuple(lines))


def _colour(words: Translator, colour: str) -> str:
    key = f"survey.colour.{colour}"
    return words(key) if words.has(key) else printable(colour.replace("_", " ").capitalize())


def _rents(words: Translator, board: BoardSpec) -> Section:
    alike: dict[tuple[int, int], list[Casino]] = {}
    for casino in sorted(board.rented):
        span = board.rent_due(casino, [casino]), board.rent_due(casino, board.casinos)
        alike.setdefault(span, []).append(casino)
    lines = (
        words(
            f"survey.rents.{'rising' if most > least else 'fixed'}", casinos=casinos, least=least, most=most
        )
        for (least, most), casinos in alike.items()
    )
    return Section(words("survey.rents.title"), tuple(lines))


def _bets(words: Translator, board: BoardSpec) -> Section:
    lines = []
    for game, card in board.bets.items():
        throws = len(THROWS[game])
        for odds, offers in card.items():
            by_chance: dict[Fraction, list[Offer]] = {}
            for offer in offers:  # all the picks of one offer are equally likely
                by_chance.setdefault(offer.nth(0).chance, []).append(offer)
            for chance, alike in by_chance.items():
                lines.append(
                    words(
                        "survey.bets.line",
                        game=words(f"area.{game}"),
                        odds=odds,
                        offers=alike,
                        ways=int(chance * throws),
                        throws=throws,
                        chance=chance,
                        edge=edge_in_words(words, chance * (odds + 1) - 1, "owner"),
                    )
                )
    return Section(words("survey.bets.title"), tuple(lines))
