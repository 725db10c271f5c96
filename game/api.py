"""The public Python surface, as docs/developing/python.md describes it. Every other module may change."""

from game.analysis.simulation import Results, simulate
from game.bots import Advice, Bot, advise, bot, win_chances
from game.formats.boards import load_board
from game.formats.reading.problems import Refused
from game.formats.records import Record, load_record, record_text
from game.formats.seats import Seat
from game.play.match import Match
from game.rules.anchor.moves import Stake
from game.rules.anchor.round import BankerThrows, PlaceStakes
from game.rules.anchor.state import AnchorState
from game.rules.model import Board, IllegalMove, Join, Leave, Move, Question, State, Word
from game.rules.royal.moves import (
    Auction,
    Bet,
    Bid,
    Challenge,
    Choose,
    Discard,
    Go,
    PlayJoker,
    Rival,
    Sell,
    Take,
    Trade,
)
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.auction import ChooseLot, MakeBid
from game.rules.royal.steps.betting import OfferJoker, PlaceBet
from game.rules.royal.steps.casinos import CasinoBet, GambleBet, OfferCasino
from game.rules.royal.steps.challenge import ChallengeBet, OfferChallenge, TakeCasino
from game.rules.royal.steps.choices import ChooseOption, NameRival
from game.rules.royal.steps.jokers import JokerTrap, OfferPile
from game.rules.royal.steps.movement import OfferFreeMove, OfferRoll
from game.rules.royal.steps.prizes import CashboxBet, CollectOffer, LadderBet
from game.rules.royal.steps.turn import RollOrAnnounce

__all__ = [
    "Advice",
    "AnchorState",
    "Auction",
    "BankerThrows",
    "Bet",
    "Bid",
    "Board",
    "Bot",
    "CashboxBet",
    "CasinoBet",
    "Challenge",
    "ChallengeBet",
    "Choose",
    "ChooseLot",
    "ChooseOption",
    "CollectOffer",
    "Discard",
    "GambleBet",
    "Go",
    "IllegalMove",
    "Join",
    "JokerTrap",
    "LadderBet",
    "Leave",
    "MakeBid",
    "Match",
    "Move",
    "NameRival",
    "OfferCasino",
    "OfferChallenge",
    "OfferFreeMove",
    "OfferJoker",
    "OfferPile",
    "OfferRoll",
    "PlaceBet",
    "PlaceStakes",
    "PlayJoker",
    "Question",
    "Record",
    "Refused",
    "Results",
    "Rival",
    "RollOrAnnounce",
    "RoyalState",
    "Seat",
    "Sell",
    "Stake",
    "State",
    "Take",
    "TakeCasino",
    "Trade",
    "Word",
    "advise",
    "bot",
    "load_board",
    "load_record",
    "record_text",
    "simulate",
    "win_chances",
]
