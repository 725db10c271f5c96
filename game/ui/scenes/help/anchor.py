"""Anker en Zon's topics in the rulebook. Every figure and condition is read from the board."""

from collections.abc import Callable

from game.rules.anchor.board import AnchorBoard
from game.rules.anchor.cloth import Square
from game.text.translator import Translator, term
from game.ui.art.tokens import token_colour
from game.ui.core.boxes import Box
from game.ui.core.canvas import Canvas
from game.ui.scenes.anchor.cloth import draw_square, emblems
from game.ui.scenes.anchor.stacks import Laid, draw_stacks
from game.ui.scenes.help.figures import ARROW, Figure, Prop, die, emblem, piece, stack
from game.ui.scenes.help.topic import Topic


def topics(board: AnchorBoard, words: Translator) -> list[Topic]:
    found = []
    for key, (icon, write) in _TOPICS.items():
        write(topic := Topic(words, f"rulebook.{board.game}", key, icon), board, words)
        found.append(topic)
    return found


def _square(words: Translator, board: AnchorBoard, square: Square, stakes: list[tuple[int, int]]) -> Prop:
    def paint(canvas: Canvas, box: Box) -> None:
        draw_square(canvas, words, board, square, box)
        room = Box(box.topleft, (box.w, box.h - 42))
        draw_stacks(canvas, words, room, [Laid(*one) for one in stakes], board.rules.minimum_stake)

    return Prop(312, paint)


def _goal(topic: Topic, board: AnchorBoard, words: Translator) -> None:
    topic.say("cloth")
    topic.say("round")
    topic.say("win")
    topic.rule("cash", amount=board.rules.starting_cash, chip=board.rules.chip)
    faces = emblems(board)
    topic.figures = [
        Figure([die(faces[name], 76)], term(one, words), 96) for name, one in board.squares.items()
    ]


def _stakes(topic: Topic, board: AnchorBoard, words: Translator) -> None:
    squares, least = list(board.squares.values()), board.rules.minimum_stake
    topic.say("lay")
    topic.rule("least", amount=least)
    topic.rule("cover")
    for cover in sorted({square.cover for square in squares} - {1}):
        topic.rule("times", squares=[square for square in squares if square.cover == cover], count=cover)
    topic.figures = [
        Figure([_square(words, board, squares[0], [(0, 5 * least), (1, least)])]),
        Figure([_square(words, board, squares[-1], [(1, 2 * least)])]),
    ]


def _payouts(topic: Topic, board: AnchorBoard, words: Translator) -> None:
    alike: dict[tuple[int, ...], list[Square]] = {}
    for square in board.squares.values():
        alike.setdefault(square.net, []).append(square)
    topic.say("count")
    for (none, single, double, triple), squares in alike.items():
        topic.say("net", squares=squares, none=none, single=single, double=double, triple=triple)
        expected = squares[0].expected
        topic.say("gains" if expected > 0 else "loses", share=abs(expected))
    topic.rule("sum")
    topic.figures = [Figure([_square(words, board, squares[0], [])]) for squares in list(alike.values())[:2]]


def _bank(topic: Topic, board: AnchorBoard, words: Translator) -> None:
    topic.say("own")
    topic.rule("order")
    topic.say("passes")
    topic.figures = [
        Figure([piece(0), *map(die, list(emblems(board).values())[-3:])], topic.word("throws")),
        ARROW,
        Figure([piece(1), emblem("bank")], topic.word("next"), 170),
    ]


def _end(topic: Topic, board: AnchorBoard, words: Translator) -> None:
    topic.say("out")
    if board.rules.circuits:
        topic.rule("circuits", count=board.rules.circuits)
    topic.say("stop")
    topic.rule("anybody")
    topic.figures = [
        Figure([piece(1), stack(token_colour(1), 5)]),
        Figure([piece(0), stack(token_colour(0), 13), emblem("laurel")], topic.word("richest")),
        Figure([piece(2), stack(token_colour(2), 2)]),
    ]


_TOPICS: dict[str, tuple[str, Callable[[Topic, AnchorBoard, Translator], None]]] = {
    "goal": ("crown", _goal),
    "stakes": ("coins", _stakes),
    "payouts": ("dice", _payouts),
    "bank": ("bank", _bank),
    "end": ("laurel", _end),
}
