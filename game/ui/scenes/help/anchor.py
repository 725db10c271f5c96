"""Anker en Zon's topics in the rulebook. Every figure and condition is read from the board."""

from collections.abc import Callable

from game.rules.anchor.board import AnchorBoard
from game.rules.anchor.cloth import Cloth, Square
from game.text.translator import Translator
from game.ui.art.anchor.cloth import draw_square, emblems
from game.ui.art.anchor.stacks import Laid, draw_stacks
from game.ui.core.boxes import Box, centred
from game.ui.core.canvas import Canvas
from game.ui.core.theme import Gap
from game.ui.scenes.help.evening import evening
from game.ui.scenes.help.figures import QUAY, Prop
from game.ui.scenes.help.props import ARROW, RIVAL, THIRD, YOU, die, drawn, guest, stack, winner
from game.ui.scenes.help.topic import Topic

_CUP = drawn("quay/cup", 56, 84)


def topics(board: AnchorBoard, words: Translator) -> list[Topic]:
    found = []
    for key, (icon, write) in _TOPICS.items():
        write(topic := Topic(words, f"rulebook.{board.game}", key, icon), board, words)
        found.append(topic)
    return [*found, evening(board, words)]


def _square(words: Translator, board: Cloth, square: Square, *stakes: Laid) -> Prop:
    def paint(canvas: Canvas, box: Box) -> None:
        draw_square(canvas, words, board, square, box)
        room = Box(box.topleft, (box.w, box.h - 42))
        draw_stacks(canvas, words, room, stakes, board.rules.minimum_stake)

    return Prop(390, 160, paint)


def _hit(words: Translator, board: Cloth, square: Square, hits: int) -> Prop:
    """The square, with a throw on it in which so many dice show its picture."""
    faces, bare, dice = emblems(board), _square(words, board, square), board.rules.dice
    hit = faces[square.name]
    thrown = [hit] * hits + [face for face in faces.values() if face != hit][: dice - hits]
    size, places = (52, (-0.36, -0.21, 0.3)) if dice <= 3 else (40, (-0.42, -0.3, -0.18, 0.18, 0.3, 0.42))

    def paint(canvas: Canvas, box: Box) -> None:
        bare.paint(canvas, box)
        for face, across in zip(thrown, places, strict=False):
            die(face).paint(
                canvas, centred((box.centerx + across * box.w, box.centery - Gap.MEDIUM), size, size)
            )

    return bare._replace(paint=paint)


def _goal(topic: Topic, board: AnchorBoard, words: Translator) -> None:
    topic.say("cloth", count=board.rules.dice)
    topic.say("round")
    topic.say("win")
    topic.rule("cash", amount=board.rules.starting_cash, chip=board.rules.chip)
    topic.show("stake", guest(YOU), stack(YOU, 3), at=QUAY)
    topic.show("throw", guest(RIVAL), _CUP, *map(die, list(emblems(board).values())[-board.rules.dice :]))
    topic.show("win", winner(YOU), at=QUAY)


def _stakes(topic: Topic, board: AnchorBoard, words: Translator) -> None:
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
    topic.show("lay", guest(YOU), _square(words, board, squares[0], Laid(YOU, 5 * least)), at=QUAY)
    topic.show("share", _square(words, board, squares[-1], Laid(YOU, least), Laid(THIRD, 2 * least)))


def write_payouts(topic: Topic, board: Cloth, words: Translator) -> None:
    """Also on a page of Casino Royal's rulebook."""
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
    topic.rule("sum")
    hits = min(2, board.rules.dice)
    for square, *_ in list(alike.values())[:2]:
        topic.show("hit", _hit(words, board, square, hits), square=square, count=hits, net=square.net[hits])


def _bank(topic: Topic, board: AnchorBoard, words: Translator) -> None:
    topic.say("own")
    topic.rule("order")
    if board.rules.banker == "fixed":
        topic.rule("fixed")
    else:
        topic.say("passes")
    topic.show("throws", guest(RIVAL), _CUP, die(list(emblems(board).values())[-1]), at=QUAY)
    topic.show("pays", guest(RIVAL, "lose"), stack(RIVAL, 4), ARROW, guest(YOU, "win"))
    if board.rules.banker != "fixed":
        topic.show("next", _CUP, ARROW, guest(THIRD))


def _end(topic: Topic, board: AnchorBoard, words: Translator) -> None:
    topic.say("out")
    if board.rules.circuits:
        topic.rule("circuits", count=board.rules.circuits)
    topic.say("stop")
    topic.rule("anybody")
    topic.show("out", guest(RIVAL, "lose"))
    topic.show("count", stack(THIRD, 3), guest(THIRD), stack(YOU, 9), guest(YOU))
    topic.show("richest", winner(YOU), at=QUAY)


_TOPICS: dict[str, tuple[str, Callable[[Topic, AnchorBoard, Translator], None]]] = {
    "goal": ("crown", _goal),
    "stakes": ("coins", _stakes),
    "payouts": ("dice", write_payouts),
    "bank": ("bank", _bank),
    "end": ("laurel", _end),
}
