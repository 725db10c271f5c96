"""Anker en Zon's topics in the rulebook. Every figure and condition is read from the board."""

from collections.abc import Callable

from game.play.friendly import PAYOUTS
from game.rules.anchor.board import AnchorBoard
from game.rules.anchor.cloth import Cloth, Square
from game.text.translator import Translator
from game.views.rulebook.topic import (
    RIVAL,
    THIRD,
    YOU,
    DieProp,
    GuestProp,
    SquareProp,
    StackProp,
    Topic,
    evening_topic,
)


def topics(board: AnchorBoard, words: Translator) -> list[Topic]:
    found = []
    for key, (icon, write) in _TOPICS.items():
        write(topic := Topic(words, f"rulebook.{board.game}", key, icon), board)
        found.append(topic)
    return [*found, evening_topic(board, words)]


def _goal(topic: Topic, board: AnchorBoard) -> None:
    topic.say("cloth", count=board.rules.dice)
    topic.say("round")
    topic.say("win")
    topic.rule("cash", amount=board.rules.starting_cash, chip=board.rules.chip)
    topic.show("stake", GuestProp(YOU), StackProp(YOU, 3), at="quay")
    topic.show("throw", GuestProp(RIVAL), "cup", *map(DieProp, range(-board.rules.dice, 0)))
    topic.show("win", GuestProp(YOU, "winner"), at="quay")


def _stakes(topic: Topic, board: AnchorBoard) -> None:
    squares, least = list(board.squares.values()), board.rules.minimum_stake
    topic.say("lay")
    topic.rule("least", amount=least)
    if board.rules.rising_stake:
        topic.rule("rising", amount=board.rules.rising_stake)
    if board.rules.maximum_stake:
        topic.rule("most", amount=board.rules.maximum_stake)
    topic.rule("cover")
    for cover in sorted({square.cover for square in squares} - {1}):
        topic.rule("times", squares=[square for square in squares if square.cover == cover], count=cover)
    topic.show("lay", GuestProp(YOU), SquareProp(board, squares[0], ((YOU, 5 * least),)), at="quay")
    topic.show("share", SquareProp(board, squares[-1], ((YOU, least), (THIRD, 2 * least))))


def write_payouts(topic: Topic, board: Cloth) -> None:
    """Add what each square pays. Casino Royal's rulebook has this too, if its board has squares."""
    topic.section = f"rulebook.{AnchorBoard.game}.payouts"
    alike: dict[tuple[int, ...], list[Square]] = {}
    for square in board.squares.values():
        alike.setdefault(square.net, []).append(square)
    topic.say("count")
    for net, squares in alike.items():
        expected = squares[0].expected
        average = topic.word("gains" if expected > 0 else "loses", share=abs(expected))
        results = [
            topic.word("hits" if hits else "none", count=hits, net=times) for hits, times in enumerate(net)
        ]
        topic.say("net", squares=squares, results=results, average=average)
    if set(alike) == set(PAYOUTS.values()):
        topic.rule("friendly")
    topic.rule("sum")
    hits = min(2, board.rules.dice)
    for square, *_ in list(alike.values())[:2]:
        topic.show(
            "hit", SquareProp(board, square, hits=hits), square=square, count=hits, net=square.net[hits]
        )


def _bank(topic: Topic, board: AnchorBoard) -> None:
    topic.say("own")
    topic.rule("order")
    if board.rules.banker == "fixed":
        topic.rule("fixed")
    else:
        topic.say("passes")
    topic.show("throws", GuestProp(RIVAL), "cup", DieProp(-1), at="quay")
    topic.show("pays", GuestProp(RIVAL, "lose"), StackProp(RIVAL, 4), "arrow", GuestProp(YOU, "win"))
    if board.rules.banker != "fixed":
        topic.show("next", "cup", "arrow", GuestProp(THIRD))


def _end(topic: Topic, board: AnchorBoard) -> None:
    topic.say("out")
    if board.rules.circuits:
        topic.rule("circuits", count=board.rules.circuits)
    topic.say("stop")
    topic.rule("anybody")
    topic.show("out", GuestProp(RIVAL, "lose"))
    topic.show("count", StackProp(THIRD, 3), GuestProp(THIRD), StackProp(YOU, 9), GuestProp(YOU))
    topic.show("richest", GuestProp(YOU, "winner"), at="quay")


_TOPICS: dict[str, tuple[str, Callable[[Topic, AnchorBoard], None]]] = {
    "goal": ("crown", _goal),
    "stakes": ("coins", _stakes),
    "payouts": ("dice", write_payouts),
    "bank": ("bank", _bank),
    "end": ("laurel", _end),
}
