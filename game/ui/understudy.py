"""A second table plays unseen, a little ahead of the real one, so that scenes find their pictures ready."""

from collections.abc import Iterator
from typing import Any

from game.rules.model import Move
from game.ui.canvas import Canvas
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.table import Mark, Table
from game.ui.stack import Host
from game.ui.unseen import draft, rehearse, stand_in


def understudying(app: Host, table: Table[Any], canvas: Canvas) -> Iterator[None]:
    """A chore: the rest of the move that is being played, or the first scene after each likely answer."""
    if table.question:
        mark = table.mark()
        for move in table.likely_answers():
            yield from _play(app, table, mark, move, canvas, whole=False)
    elif table.playing:
        yield from _play(app, table, *table.playing, canvas, whole=True)


def _play(app: Host, real: Table[Any], mark: Mark, move: Move, canvas: Canvas, whole: bool) -> Iterator[None]:
    yield
    table = type(real)(stand_in(app), mark.match.fork(len(mark.match.history)))
    table.log.events = real.log.events[: mark.told]
    stack = table.app.stack
    stack.push(table)
    table.answer(move)
    while True:
        table.update(0)
        question = table.match.state.question
        if stack.top is not table:
            yield from _rehearse_scene(table, canvas)
            stack.clear_above(table)
            if not whole:
                return
        elif question and question.by_chance:
            # Any outcome serves for the start of a throw, so the real one is not looked at.
            table.answer(question.choices[0])
            whole = False
        else:
            if question:
                table.ask(question)
            yield from _rehearse_scene(table, canvas)
            if isinstance(stack.top, Dialog):  # it changes most of the picture at once
                yield from draft(table.app, canvas)
            return


def _rehearse_scene(table: Table[Any], canvas: Canvas) -> Iterator[None]:
    yield from rehearse(canvas, table.rehearse)
    if table.app.stack.top is not table:
        yield from rehearse(canvas, table.app.stack.top.rehearse)
