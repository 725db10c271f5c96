"""Entering a finished game, and later its review, in the book."""

import re
from collections.abc import Mapping
from copy import deepcopy
from hashlib import blake2b
from typing import NamedTuple

from game.analysis.guest_book.deeds import deeds_in
from game.analysis.guest_book.feats import Showing, feats_in_game, feats_in_review, feats_over_time
from game.analysis.review import SeatReview
from game.analysis.standings import length, standings
from game.analysis.story import luck
from game.formats.records import Record
from game.play.match import Match
from game.storage.guest_book.people import BestBet, Book, Mark, Person, key_of_name, tidied
from game.text.translator import Translator

_NAMELESS = re.compile(r"((player|person|speler) \d+)?")  # what release 1.0.0 called an unnamed seat


class FinishedGame(NamedTuple):
    """Each of `people` is a page with this one game on it."""

    game: str
    people: list[Person]


class Award(NamedTuple):
    name: str
    face: int
    feat: str


def game_key(record: Record) -> str:
    return blake2b(f"{record.board.game} {record.identity}".encode(), digest_size=8).hexdigest()


def finished_game(match: Match, when: float, save: str) -> FinishedGame | None:
    """None if it is not over, was ended before it began, or had no named person of this folder in it."""
    record = match.record
    if match.state.question or not length(match.state):
        return None
    deeds, lucks = deeds_in(match), luck(match)
    seats = {
        key_of_name(one.name): seat
        for seat, one in enumerate(record.seats)
        if record.is_own_seat(seat)
        and deeds[seat].has_sat
        and not one.bot
        and not _NAMELESS.fullmatch(key_of_name(one.name))
    }
    places = {one.seat: one.place for one in standings(match, Translator().at(record))}
    game, purse, people = game_key(record), max(1, record.board.rules.starting_cash), []
    for seat in seats.values():
        person = _page(Showing(match, seat, deeds[seat], float(lucks[seat].staked.luck / purse)), when, purse)
        person.marks = [Mark(when, game, save, seat)]
        person.met = {key: 1 for key, other in seats.items() if other != seat}
        person.beat = {key: 1 for key, other in seats.items() if places[seat] < places[other]}
        people.append(person)
    return FinishedGame(game, people) if people else None


def _page(own: Showing, when: float, purse: int) -> Person:
    record, best = own.match.record, max(own.deeds.bets, default=None)
    seat = record.seats[own.seat]
    return Person(
        tidied(seat.name),
        own.seat if seat.token is None else seat.token,
        when,
        games=1,
        wins=int(own.has_won),
        laps_broken=own.deeds.laps_broken,
        luck=own.luck,
        best_bet=BestBet(best.won / purse, best.won, best.stake, record.board.currency) if best else None,
        boards_won=[Translator().own(record.board.name)] if own.has_won else [],
        stickers=dict.fromkeys(feats_in_game(own), when),
    )


def enter_game(book: Book, finished: FinishedGame) -> list[Award]:
    """Returns the stickers that are new."""
    book.recent.append(finished.game)
    awards = []
    for person in deepcopy(finished.people):  # it is entered again if the book cannot be written
        feats, person.stickers = person.stickers, {}
        page = book.enter(person)
        awards += _award(page, [*feats, *feats_over_time(page)], person.last_played)
    return awards


def enter_review(book: Book, game: str, reviews: Mapping[int, SeatReview]) -> list[Award]:
    """A seat without a review, or without a decision, gets no mark for this game."""
    awards = []
    for person in book.people.values():
        marks = []
        for mark in person.marks:
            if mark.game != game or mark.decisions is not None:
                marks.append(mark)
            elif (own := reviews.get(mark.seat)) and own.decisions:
                sound = sum(one.grade in ("sound", "strong") for one in own.decisions)
                marks.append(mark._replace(decisions=len(own.decisions), sound=sound))
                awards += _award(person, feats_in_review(own), mark.when)
        person.marks = marks
    return awards


def _award(person: Person, feats: list[str], when: float) -> list[Award]:
    new = [Award(person.name, person.face, feat) for feat in feats if feat not in person.stickers]
    for feat in feats:
        person.stickers[feat] = min(when, person.stickers.get(feat, when))
    return new
