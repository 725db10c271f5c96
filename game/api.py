"""The public Python surface, as docs/python.md describes it. Every other module may change."""

from game.bots import Bot, bot
from game.files.boards import load_board
from game.files.problems import Refused
from game.files.records import Record, load_record, record_text
from game.files.seats import Seat
from game.match import Match
from game.rules.anchor_and_sun.moves import Stake
from game.rules.anchor_and_sun.round import BankerThrows, PlaceStakes
from game.rules.anchor_and_sun.state import AnchorState
from game.rules.casino_royal.auction import ChooseLot, MakeBid
from game.rules.casino_royal.betting import OfferJoker, PlaceBet
from game.rules.casino_royal.casinos import CasinoBet, OfferCasino
from game.rules.casino_royal.challenge import ChallengeBet, OfferChallenge, TakeCasino
from game.rules.casino_royal.jokers import JokerTrap, OfferPile
from game.rules.casino_royal.movement import OfferFreeMove, OfferRoll
from game.rules.casino_royal.moves import Auction, Bet, Bid, Challenge, Discard, Go, PlayJoker, Sell, Take
from game.rules.casino_royal.prizes import CashboxBet, CollectOffer, LadderBet
from game.rules.casino_royal.state import RoyalState
from game.rules.casino_royal.turn import RollOrAnnounce
from game.rules.model import Board, IllegalMove, Move, Question, State, Word
from game.simulation import Results, simulate

__all__ = [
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
    "ChooseLot",
    "CollectOffer",
    "Discard",
    "Go",
    "IllegalMove",
    "JokerTrap",
    "LadderBet",
    "MakeBid",
    "Match",
    "Move",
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
    "RollOrAnnounce",
    "RoyalState",
    "Seat",
    "Sell",
    "Stake",
    "State",
    "Take",
    "TakeCasino",
    "Word",
    "bot",
    "load_board",
    "load_record",
    "record_text",
    "simulate",
]
