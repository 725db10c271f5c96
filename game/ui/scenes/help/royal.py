"""Casino Royal's topics in the rulebook. Every figure and condition is read from the board."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from game.rules.royal import effects
from game.rules.royal.board import RoyalBoard
from game.rules.royal.pieces import Effect, FieldType, Joker
from game.rules.royal.throws import Game
from game.text.royal.terms import field_help
from game.text.translator import Translator, term
from game.ui.art.chips import CHIP_COLOURS
from game.ui.scenes.help import royal_figures as art
from game.ui.scenes.help.figures import ARROW, ROOM, Figure, die, emblem, piece, stack
from game.ui.scenes.help.topic import Topic

E = TypeVar("E", bound=Effect)


def topics(board: RoyalBoard, words: Translator) -> list[Topic]:
    """A topic with nothing to say on this board is left out."""
    author, found = _Author(board, words), []
    for key, (icon, write) in _TOPICS.items():
        write(author, topic := Topic(words, f"rulebook.{board.game}", key, icon))
        found.append(topic)
    return [topic for topic in found if topic.paragraphs]


class _Author:
    def __init__(self, board: RoyalBoard, words: Translator) -> None:
        self.board, self.rules, self.words = board, board.rules, words
        self.deed, self.tile = partial(art.deed, words, board), partial(art.tile, words, board)
        self.start = board.track[0].what
        self.kinds: dict[int, FieldType] = {}  # each type on the track, by the first field that has it
        for field, place in enumerate(board.track):
            if isinstance(place.what, FieldType) and place.what not in self.kinds.values():
                self.kinds[field] = place.what

    def doing(self, effect: type[E]) -> list[tuple[int, E]]:
        return [(at, one) for at, kind in self.kinds.items() for one in kind.does if isinstance(one, effect)]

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
        shown = sorted(examples.items())[: 2 if size <= 4 else 1]
        width = min(88.0, ROOM / max(1, sum(len(family) for _, family in shown)) - 6)
        topic.figures = [
            Figure([self.deed(casino, width) for casino in family], topic.word(shared), 140)
            for shared, family in shown
        ]

    def turn(self, topic: Topic) -> None:
        topic.say("first")
        topic.say("walk", count=len(self.board.track))
        topic.say("stay")
        topic.rule("plain", start=self.start)
        walk = [piece(0, height=72), *map(self.tile, range(len(self.board.track))[1:4])]
        topic.figures = [
            Figure([die("1"), die("2")], topic.word("dice")),
            ARROW,
            Figure(walk, topic.word("fields")),
        ]

    def casinos(self, topic: Topic) -> None:
        topic.say("buy", amount=self.rules.casino_price)
        topic.say("visit")
        topic.say("marks")
        topic.rule("decline")
        topic.figures = [
            Figure([stack(CHIP_COLOURS[1], 6)], self.words.money(self.rules.casino_price), 140),
            ARROW,
            Figure([self.deed(self.board.casinos[0]), piece(0)]),
        ]

    def bets(self, topic: Topic) -> None:
        least, most = self.rules.minimum_stake, self.rules.maximum_stake
        offered = {game: lines for game, lines in self.board.bets.items() if lines}
        odds = max(odds for lines in offered.values() for odds in lines)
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
        topic.figures = [Figure(art.equipment(game), self.words(f"area.{game}"), 150) for game in offered]

    def challenge(self, topic: Topic) -> None:
        if fields := self.named(effects.MayChallenge):
            topic.say("name", fields=fields)
            topic.say("bet")
            topic.say("result")
            topic.figures = [
                Figure([piece(0), self.deed(self.board.casinos[0])], topic.word("risk"), 220),
                Figure([emblem("challenge", 76)]),
                Figure([self.deed(self.board.casinos[-1]), piece(1)], topic.word("prize"), 220),
            ]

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
        topic.figures = [Figure([art.joker(joker)], f"×{count}") for joker, count in pile.items()]

    def cashbox(self, topic: Topic) -> None:
        start, most = self.rules.cashbox_start, self.rules.cashbox_limit
        if bets := self.doing(effects.BetForCashbox):
            topic.say("fills", amount=start)
            for field, bet in bets:
                topic.say("bet", field=self.kinds[field], odds=bet.odds)
            topic.say("win", amount=start)
            topic.say("full", amount=most)
            topic.figures = [
                Figure([self.tile(bets[0][0])]),
                Figure(
                    [art.heap(max(1, 20 * start // max(1, most)))], topic.word("start", amount=start), 190
                ),
                ARROW,
                Figure([art.heap(20)], topic.word("most", amount=most), 190),
            ]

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
            topic.figures = [Figure([self.tile(field)])] + [
                Figure([stack(CHIP_COLOURS[step % len(CHIP_COLOURS)], height)], self.words.money(prize), 104)
                for step, (prize, height) in enumerate(zip(prizes, heights, strict=True))
            ]

    def fields(self, topic: Topic) -> None:
        for field, kind in self.kinds.items():
            aside = art.tile_aside(self.words, self.board, field)
            topic.entry(aside, field_help(self.words, kind), term(kind, self.words), above=8)

    def debts(self, topic: Topic) -> None:
        topic.say("raise")
        topic.rule("order")
        topic.say("bank", amount=self.rules.bank_price)
        topic.say("broke")
        topic.figures = [
            Figure([self.deed(self.board.casinos[-1])]),
            ARROW,
            Figure([emblem("gavel", 80)], topic.word("bids"), 170),
            Figure([emblem("bank", 80)], topic.word("no_bid", amount=self.rules.bank_price), 170),
        ]

    def auction(self, topic: Topic) -> None:
        least, chip = self.rules.minimum_bid, self.rules.chip
        topic.say("opens", amount=least)
        topic.rule("raise", amount=chip)
        topic.rule("ends")
        topic.rule("creditor")
        topic.figures = [Figure([self.deed(self.board.casinos[-1]), emblem("gavel")])] + [
            Figure([piece(bid), stack(CHIP_COLOURS[1], 3 + 2 * bid)], self.words.money(least + bid * chip))
            for bid in range(3)
        ]

    def lap(self, topic: Topic) -> None:
        topic.say("announce")
        topic.say("card", start=self.start)
        topic.say("run", start=self.start)
        topic.say("broken")
        topic.figures = [
            Figure([art.card("7", "clubs")], topic.word("black"), 110),
            Figure([art.card("K", "hearts")], topic.word("red"), 110),
            ARROW,
            Figure([piece(0), self.tile(0), emblem("laurel", 76)], topic.word("home")),
        ]

    def detours(self, topic: Topic) -> None:
        """Rules 28 and 29. A free move on field 0 alone, as on the classic board, never meets them."""
        track, steps = self.board.track, [move.by for _, move in self.doing(effects.MoveBy)]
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
            topic.rule("back", start=self.start)
        movers = [at for at, kind in self.kinds.items() if any(one.moves_token for one in kind.does)]
        topic.figures = [Figure([self.tile(field)]) for field in movers[:6]]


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
    "debts": ("bank", _Author.debts),
    "auction": ("gavel", _Author.auction),
    "lap": ("laurel", _Author.lap),
    "detours": ("forward", _Author.detours),
}
