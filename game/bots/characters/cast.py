"""Each guest's style, in both games."""

from typing import NamedTuple

from game.bots.characters import anchor, leanings
from game.bots.characters.anchor import AnchorStyle
from game.bots.characters.royal import RoyalStyle
from game.rules.royal.steps.auction import MakeBid
from game.rules.royal.steps.betting import OfferJoker
from game.rules.royal.steps.casinos import CasinoBet, GambleBet, OfferCasino
from game.rules.royal.steps.challenge import OfferChallenge, TakeCasino
from game.rules.royal.steps.jokers import OfferPile
from game.rules.royal.steps.movement import OfferFreeMove
from game.rules.royal.steps.prizes import LadderBet


class Character(NamedTuple):
    royal: RoyalStyle
    anchor: AnchorStyle


_BETS = (CasinoBet,)
_DUELS = (OfferChallenge, OfferFreeMove)
_CASINOS = (OfferCasino, MakeBid, OfferChallenge, TakeCasino, OfferFreeMove)
_JOKERS = (OfferPile, OfferJoker, OfferFreeMove)
_GOES = (OfferJoker, LadderBet, GambleBet, OfferFreeMove)
_RED, _SEVEN = ("red", "hearts"), (7,)

# In the order of a seat's `token`.
# The tolerances are set with .dev/characters.py, so that no style costs more than 3 points a game.
CHARACTERS = {
    "ada": Character(
        RoyalStyle(_BETS, leanings.high_stakes, 0.01, ("odd", "diamonds", 21)),
        AnchorStyle(anchor.named("diamonds"), total=anchor.in_bursts),
    ),
    "ben": Character(
        RoyalStyle(_BETS, leanings.short_odds, 0.04, ("even", 2)),
        AnchorStyle(anchor.named("anchor", "spades")),
    ),
    "cleo": Character(
        RoyalStyle(_BETS, leanings.long_odds, 0.03, (1,)),
        AnchorStyle(anchor.least_backed),
    ),
    "daan": Character(
        RoyalStyle((MakeBid,), leanings.high_bids, 0.008, ("black", "diamonds", 10)),
        AnchorStyle(anchor.most_backed),
    ),
    "eva": Character(
        RoyalStyle(_BETS, leanings.picking(_RED), 0.04, _RED),
        AnchorStyle(anchor.named("hearts", "diamonds")),
    ),
    "finn": Character(
        RoyalStyle(_GOES, leanings.one_more_go, 0.025, ("odd", 3)),
        AnchorStyle(anchor.three_goes_each),
    ),
    "gia": Character(
        RoyalStyle(_CASINOS, leanings.roulette_casinos, 0.02, ("diamonds", 5)),
        AnchorStyle(anchor.by_turns),
    ),
    "hugo": Character(
        RoyalStyle(_BETS, leanings.low_stakes, 0.012, ("even", "clubs", 4)),
        AnchorStyle(anchor.named("clubs"), total=anchor.sparing),
    ),
    "iris": Character(
        RoyalStyle(_JOKERS, leanings.hoarding, 0.035, ("clubs", 12)),
        AnchorStyle(anchor.named("sun", "hearts", "clubs"), keeps_a_spare=True),
    ),
    "jun": Character(
        RoyalStyle(_DUELS, leanings.duels, 0.06, (15, 6)),
        AnchorStyle(anchor.beside_the_last),
    ),
    "kofi": Character(
        RoyalStyle(_DUELS, leanings.against_the_richest, 0.035, ("black", "spades", 13)),
        AnchorStyle(anchor.beside_the_richest),
    ),
    "lotte": Character(
        RoyalStyle(_BETS, leanings.picking(_SEVEN), 0.035, _SEVEN),
        AnchorStyle(anchor.named("sun", "spades"), total=anchor.in_sevens),
    ),
}
