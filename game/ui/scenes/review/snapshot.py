"""A picture of the table as it stood when a decision was made."""

from copy import copy
from dataclasses import replace

import pygame

from game.analysis.review import Decision
from game.formats.records import Record
from game.play.match import Match
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Focus, Frame
from game.ui.core.paint.renderer import Renderer
from game.ui.core.stack import AppContext, Stack
from game.ui.scenes.games import GAMES
from game.ui.table.scene import Controller, Navigator


def snapshot(
    canvas: Canvas,
    app: AppContext,
    navigator: Navigator,
    record: Record,
    decision: Decision,
    size: tuple[int, int],
) -> pygame.Surface:
    """It is drawn at the window's size, for which the game's pictures are still cached, and then shrunk."""
    offstage = copy(app)
    offstage.stack, offstage.focus = Stack(), Focus()
    match = Match(replace(record, moves=record.moves[: decision.number]))
    table = GAMES[record.board.game].table(offstage, Controller(match), navigator)
    offstage.stack.push(table)
    assert match.state.question
    table.ask(match.state.question)
    table.suggest(decision.move)
    frame = Frame(pygame.Surface(canvas.surface.size, 0, 32), canvas.pictures, offstage.focus)
    offstage.stack.draw(frame)
    Renderer(frame.surface).show(frame.commands)
    return pygame.transform.smoothscale(frame.surface, size)
