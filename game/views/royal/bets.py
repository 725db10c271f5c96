"""What is said of a bet's odds and picks, and the bet card."""

from collections.abc import Sequence
from typing import NamedTuple

from game.play.prompts.bet import PickDraft
from game.rules.royal.picks import Offer, Pick, RunOf
from game.rules.royal.spec import BoardSpec
from game.rules.royal.throws import Game
from game.text.royal.terms import value_label
from game.text.translator import Translator, term


class OddsTab(NamedTuple):
    odds: int
    label: str
    chance: str
    tip: str


def odds_tabs(words: Translator, draft: PickDraft) -> list[OddsTab]:
    tabs = []
    for odds, offers in draft.lines.items():
        chance = (draft.pick if odds == draft.odds else offers[0].nth(0)).chance
        tip = words("bet.odds", odds=odds, chance=chance) + "\n" + words("bet.line", odds=odds, offers=offers)
        tip += "\n" + words("bet.click_run") if any(isinstance(one, RunOf) for one in offers) else ""
        tabs.append(OddsTab(odds, f"{odds}:1", words.percent(chance, 0), tip))
    return tabs


def short_pick(words: Translator, pick: Pick) -> str:
    """Word a pick for a plate: Red, 31–36, 2 · 5."""
    values = [value_label(words, pick.game, value) for value in pick.values]
    if "-" in pick.name:
        return f"{values[0]}–{values[-1]}"
    return " · ".join(values) or term(pick, words).capitalize()


class CardLine(NamedTuple):
    """A line of the bet card."""

    odds: str
    chances: str
    picks: str


def bet_card(words: Translator, board: BoardSpec) -> dict[Game, list[CardLine]]:
    def line(odds: int, offers: Sequence[Offer]) -> CardLine:
        chances = sorted(offer.nth(0).chance for offer in offers)
        span = "–".join(dict.fromkeys(map(words.percent, (chances[0], chances[-1]))))
        return CardLine(f"{odds}:1", span, words.listing(offers, "or"))

    return {game: [line(*one) for one in lines.items()] for game, lines in board.bets.items() if lines}
