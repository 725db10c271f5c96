"""Casino Royal's topics in the rulebook. Every figure and condition is read from the board."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from game.rules.royal import effects
from game.rules.royal.board import RoyalBoard
from game.rules.royal.pieces import Effect, FieldType, Joker, reachable
from game.rules.royal.throws import Game
from game.text.royal.terms import deck_name, effects_help, field_help
from game.text.translator import Translator, term
from game.ui.scenes.help import royal_props as art
from game.ui.scenes.help.anchor import write_payouts
from game.ui.scenes.help.evening import evening
from game.ui.scenes.help.figures import BAY, SALEROOM
from game.ui.scenes.help.props import ARROW, RIVAL, THIRD, YOU, die, guest, piece, stack, tagged, winner
from game.ui.scenes.help.topic import Topic

E = TypeVar("E", bound=Effect)


def topics(board: RoyalBoard, words: Translator) -> list[Topic]:
    """A topic with nothing to say on this board is left out."""
    author, found = _Author(board, words), []
    for key, (icon, write) in _TOPICS.items():
        write(author, topic := Topic(words, f"rulebook.{board.game}", key, icon))
        found.append(topic)
    return [*(topic for topic in found if topic.paragraphs), evening(board, words)]


class _Author:
    def __init__(self, board: RoyalBoard, words: Translator) -> None:
        self.board, self.rules, self.words = board, board.rules, words
        self.deed, self.tile = partial(art.deed, words, board), partial(art.tile, words, board)
        self.mine, self.theirs = board.casinos[0], board.casinos[-1]
        self.start = board.track[0].what
        self.kinds: dict[int, FieldType] = {}  # each type on the track, by the first field that has it
        for field, place in enumerate(board.track):
            if isinstance(place.what, FieldType) and place.what not in self.kinds.values():
                self.kinds[field] = place.what

    def doing(self, effect: type[E]) -> list[tuple[int, E]]:
        """Through cards and options too."""
        reached = {at: reachable(kind.does, self.board.decks) for at, kind in self.kinds.items()}
        return [(at, one) for at, does in reached.items() for one in does if isinstance(one, effect)]

    def named(self, effect: type[Effect]) -> list[FieldType]:
        return [self.kinds[field] for field in dict(self.doing(effect))]

    def goal(self, topic: Topic) -> None:
        size, families = self.rules.set_size, [sorted(family) for family in self.board.families]
        topic.say("set", count=size)
        topic.say("lap")
        topic.say("cash", amount=self.rules.starting_cash)
        topic.say("open")
        examples = {
            "colour" if len({casino.colour for casino in family}) == 1 else "symbol": family[: min(size, 7)]
            for family in reversed(families)
        }
        for shared, family in sorted(examples.items())[: 2 if size <= 3 else 1]:
            topic.show(shared, *map(self.deed, family), at=BAY, count=size)
        topic.show("lap", winner(YOU))

    def turn(self, topic: Topic) -> None:
        if self.rules.dealt:
            topic.rule("dealt", count=self.rules.dealt)
        topic.say("first")
        if self.rules.dice == 1:
            topic.rule("one_die", count=len(self.board.track))
        else:
            topic.say("walk", count=len(self.board.track))
        topic.say("stay")
        when = self.board.when
        if not (when.passing_start or when.doubles):
            topic.rule("plain", start=self.start)
        if when.passing_start:
            topic.rule("passing_start", start=self.start, does=effects_help(self.words, when.passing_start))
        if when.doubles and self.rules.dice == 2:
            topic.rule("doubles", does=effects_help(self.words, when.doubles))
        topic.show("dice", guest(YOU), *map(die, "31"[: self.rules.dice]), at=BAY, count=self.rules.dice)
        topic.show("fields", piece(YOU), ARROW, *map(self.tile, range(len(self.board.track))[1:4]))

    def casinos(self, topic: Topic) -> None:
        topic.say("buy", amount=self.rules.casino_price)
        topic.say("visit")
        topic.say("marks")
        topic.rule("decline")
        for casino in self.board.casinos:
            place = self.board.track[casino.field]
            if place.price is not None:
                topic.rule("own_price", casino=casino, amount=place.price)
            if place.does:
                topic.rule("own_effect", casino=casino, does=effects_help(self.words, place.does))
        topic.show("buy", guest(YOU), stack(YOU, 4), self.deed(self.mine), amount=self.rules.casino_price)
        topic.show("own", self.deed(self.mine, YOU), guest(YOU, "win"))
        topic.show("visit", guest(RIVAL, "lose"), piece(RIVAL), self.deed(self.mine, YOU), at=BAY)

    def bets(self, topic: Topic) -> None:
        least, most = self.rules.minimum_stake, self.rules.maximum_stake
        offered = {game: lines for game, lines in self.board.bets.items() if lines}
        odds = max(odds for lines in offered.values() for odds in lines)
        topic.text_size = 15.5
        topic.say("choose")
        topic.say("pays", stake=least, odds=odds, prize=least * odds)
        if most:
            topic.rule("limit", least=least, most=most)
        else:
            topic.say("stake", least=least)
        topic.rule("short")
        if Game.ROULETTE in offered:
            topic.say("zero")
        if Game.CARDS in offered:
            topic.rule("pack")
        for game, lines in offered.items():
            card = [topic.word("line", odds=odds, offers=offers) for odds, offers in lines.items()]
            topic.entry(art.game_aside(game), "\n".join(card), self.words(f"area.{game}"))
        topic.show("choose", *map(art.equipment, offered), at=BAY)
        topic.show("lose", guest(YOU, "lose"), stack(YOU, 1), ARROW, guest(RIVAL, "win"))
        topic.show("win", guest(YOU, "win"), stack(YOU, 1), stack(RIVAL, min(odds, 8)), odds=odds)

    def challenge(self, topic: Topic) -> None:
        if fields := self.named(effects.MayChallenge):
            topic.say("name", fields=fields)
            topic.say("bet")
            topic.say("result")
            topic.show("name", guest(YOU), self.deed(self.theirs, RIVAL), guest(RIVAL), at=BAY)
            topic.show("win", guest(YOU, "win"), self.deed(self.theirs, YOU))
            topic.show("lose", self.deed(self.mine, RIVAL), guest(YOU, "lose"))

    def jokers(self, topic: Topic) -> None:
        pile = {joker: count for joker, count in self.board.jokers.items() if count}
        if not pile:
            return
        if prices := sorted({offer.price for _, offer in self.doing(effects.BuyJoker)}):
            topic.say("buy", fields=self.named(effects.BuyJoker), prices=[*map(self.words.money, prices)])
        topic.say("play")
        topic.rule(self.rules.jokers_for)
        topic.say("used")
        if traps := self.named(effects.LoseJoker):
            topic.say("trap", fields=traps)
        if Joker.BLANK in pile:
            topic.say("blank")
        topic.rule("lap")
        topic.rule("mix", count=sum(pile.values()))
        topic.show("play", guest(YOU, "win"), art.UNSEEN_JOKER)
        topic.show("pile", *(tagged(art.joker(kind), f"×{count}") for kind, count in pile.items()), at=BAY)

    def cashbox(self, topic: Topic) -> None:
        start, most = self.rules.cashbox_start, self.rules.cashbox_limit
        if bets := self.doing(effects.BetForCashbox):
            topic.say("fills", amount=start)
            for field, bet in bets:
                topic.say("bet", field=self.kinds[field], odds=bet.odds)
            topic.say("win", amount=start)
            topic.say("full", amount=most)
            topic.show("start", art.heap(max(1, 20 * start // max(1, most))), at=BAY, amount=start)
            topic.show("fills", self.deed(self.mine, YOU), ARROW, art.heap(20), amount=most)
            topic.show("win", self.tile(bets[0][0]), guest(YOU, "win"))

    def ladder(self, topic: Topic) -> None:
        ladders = [(field, ladder) for field, ladder in self.doing(effects.Ladder) if ladder.rungs]
        for field, ladder in ladders:
            topic.say("offer", field=self.kinds[field], amount=ladder.offer)
            topic.rule("rungs", rungs=ladder.rungs)
        if ladders:
            topic.say("stop")
            field, ladder = ladders[0]
            prizes = [ladder.offer, *(rung.prize for rung in ladder.rungs[-4:])]
            heights = [1 + 13 * prize // max(1, *prizes) for prize in prizes]
            topic.show("offer", self.tile(field), guest(YOU), amount=ladder.offer)
            stacks = (stack(YOU, height) for height in heights)
            topic.show("climb", *map(tagged, stacks, map(self.words.short, prizes)), at=BAY)
            topic.show("fall", guest(YOU, "lose"))

    def fields(self, topic: Topic) -> None:
        for field, kind in self.kinds.items():
            aside = art.tile_aside(self.words, self.board, field)
            topic.entry(aside, field_help(self.words, kind), term(kind, self.words), above=12)

    def cards(self, topic: Topic) -> None:
        """Rules 48 and 49."""
        does = list(reachable((one for place in self.board.track for one in place.does), self.board.decks))
        if any(isinstance(one, effects.OfferChoice) for one in does):
            topic.rule("choice")
        for deck, cards in self.board.decks.items():
            topic.rule("deck", deck=deck_name(self.words, deck), count=sum(card.copies for card in cards))
            for card in cards:
                title = topic.word("card", text=card.text, count=card.copies)
                topic.entry(art.card_aside(), effects_help(self.words, card.does), title)

    def stakes(self, topic: Topic) -> None:
        """Rule 53."""
        if self.board.squares:
            topic.rule("round", least=self.rules.minimum_stake)
            topic.rule("bank")
            write_payouts(topic, self.board.cloth, self.words)

    def debts(self, topic: Topic) -> None:
        topic.say("raise")
        topic.rule("order")
        topic.say("bank", amount=self.rules.bank_price)
        topic.say("broke")
        topic.show("short", guest(YOU, "lose"), self.deed(self.mine, YOU))
        topic.show("bids", art.GAVEL, art.bidder(RIVAL), at=SALEROOM)
        topic.show("bank", self.deed(self.mine), ARROW, art.heap(8), amount=self.rules.bank_price)

    def auction(self, topic: Topic) -> None:
        least, chip = self.rules.minimum_bid, self.rules.chip
        topic.say("opens", amount=least)
        topic.rule("raise", amount=chip)
        topic.rule("ends")
        topic.rule("creditor")
        topic.show("opens", self.deed(self.mine, YOU), art.bidder(RIVAL), at=SALEROOM, amount=least)
        topic.show("raise", guest(RIVAL, "lose"), art.bidder(THIRD), at=SALEROOM, amount=least + chip)
        topic.show("sold", art.GAVEL, self.deed(self.mine, THIRD), guest(THIRD, "win"))

    def lap(self, topic: Topic) -> None:
        if self.rules.lap_card:
            topic.say("announce")
            topic.say("card", start=self.board.track[self.board.lap_start].what)
        else:
            topic.rule("no_card")
        if self.board.lap_start:
            topic.rule("short", count=self.rules.lap_length, start=self.start)
        topic.say("run", start=self.start)
        topic.say("broken")
        if self.rules.lap_card:
            topic.show("black", guest(YOU, "lose"), art.card("7", "clubs"))
            topic.show("red", art.card("K", "hearts"), piece(YOU), self.tile(self.board.lap_start))
        else:
            topic.show("set_off", piece(YOU), self.tile(self.board.lap_start))
        topic.show("home", winner(YOU), at=BAY)

    def detours(self, topic: Topic) -> None:
        """Rules 28 and 29. A free move on field 0 alone, as on the classic board, never meets them."""
        track, steps = (
            self.board.track,
            [move.by or (1 if move.to else -1) for _, move in self.doing(effects.MoveToken)],
        )
        jumps = self.named(effects.FreeMove)
        if not (steps or self.doing(effects.RollAgain) or any(place.what in jumps for place in track[1:])):
            return
        topic.rule("once")
        if jumps:
            topic.rule("no_return")
            topic.rule("no_jump")
        if any(step > 0 for step in steps):
            topic.rule("forward")
        if any(step < 0 for step in steps):
            topic.rule("back", start=track[self.board.lap_start].what)
        movers = [at for at, kind in self.kinds.items() if any(one.is_closing for one in kind.does)]
        topic.show("fields", piece(YOU), *map(self.tile, movers[:6]), at=BAY)


_TOPICS: dict[str, tuple[str, Callable[[_Author, Topic], None]]] = {
    "goal": ("crown", _Author.goal),
    "turn": ("dice", _Author.turn),
    "casinos": ("casino", _Author.casinos),
    "bets": ("roulette", _Author.bets),
    "challenge": ("challenge", _Author.challenge),
    "jokers": ("joker", _Author.jokers),
    "cashbox": ("cashbox", _Author.cashbox),
    "ladder": ("grand_slam", _Author.ladder),
    "fields": ("star", _Author.fields),
    "cards": ("question", _Author.cards),
    "stakes": ("anchor", _Author.stakes),
    "debts": ("bank", _Author.debts),
    "auction": ("gavel", _Author.auction),
    "lap": ("laurel", _Author.lap),
    "detours": ("forward", _Author.detours),
}
