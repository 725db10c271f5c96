"""While one scene waits, those that may follow it are drawn unseen, so that they open without a hitch."""

from collections.abc import Iterator
from importlib import import_module
from itertools import product
from string import ascii_letters, digits
from typing import Any

from game.formats.boards import shipped_boards
from game.formats.records import Record, record_text
from game.play.match import Match
from game.storage.library import read_board_file
from game.ui.art.chips import CHIP_COLOURS, chip, chip_pile
from game.ui.art.fonts import font
from game.ui.art.palette import IVORY
from game.ui.art.tokens import token
from game.ui.canvas import Canvas
from game.ui.memory import tidying
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.games import TABLES
from game.ui.scenes.menu import Menu
from game.ui.scenes.moment import Moment
from game.ui.scenes.pause import Pause
from game.ui.scenes.results import Results
from game.ui.scenes.saved_games import to_continue
from game.ui.scenes.setup import Setup
from game.ui.scenes.table import Table
from game.ui.stack import Host, Scene
from game.ui.thinking import Thought
from game.ui.unseen import rehearse, stand_in

_LOADED_LATE = ("game.bots", "game.analysis.story", "game.ui.scenes.director")
_FLYING_CHIP = 34
_HEAP = (190, 96)
_USUAL_SEATS = 4
_TOKEN_HEIGHTS = (36, 38, 40, 44, 46, 54)
_TEXT_SIZES = (13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 24, 28)


def rehearsal(app: Host, scene: Scene, canvas: Canvas) -> Iterator[None]:
    """The chore that looks ahead from `scene`."""
    app = stand_in(app)
    if isinstance(scene, Menu):
        if scene.has_saves:
            yield from _latest_save(app, canvas)
        for path in shipped_boards().values():
            yield
            read_board_file(path)
        for game, _ in TABLES.items():  # which loads each in a step of its own
            yield
            yield from rehearse(canvas, Setup(app, game).draw)
        yield from _for_any_table(app, canvas)
    elif isinstance(scene, Setup):
        yield from _table(app, canvas, Record(scene.board, scene.roster.named(app.words), 0))
    elif isinstance(scene, Moment) and scene.table.shown.winners:
        table = scene.table
        for chips in range(1, 21):  # the winner's heap, a few new chips at a time
            yield
            chip_pile(chips, (canvas.px(_HEAP[0]), canvas.px(_HEAP[1])))
        yield from rehearse(canvas, Results(app, table.match, table.standings(), app.home).draw)
    elif isinstance(scene, Results):
        yield from rehearse(canvas, Menu(app).draw)
    if isinstance(scene, Menu | Setup | Results):  # between games
        yield from tidying()


def _latest_save(app: Host, canvas: Canvas) -> Iterator[None]:
    reading = Thought(lambda: [to_continue()])
    while (found := reading.result()) is None:
        yield
    if latest := found[0]:
        record = latest[0]
        yield from _table(app, canvas, record)
        yield from TABLES[record.board.game].warm_up(record.board, app.words)(canvas)


def _for_any_table(app: Host, canvas: Canvas) -> Iterator[None]:
    for module in _LOADED_LATE:
        yield
        import_module(module)
    for look, height in product(range(_USUAL_SEATS), _TOKEN_HEIGHTS):
        yield
        token(look, canvas.px(height))
    yield from app.sounds.loading()
    for tier in range(len(CHIP_COLOURS)):
        yield
        chip(tier, canvas.px(_FLYING_CHIP))
    # A font is slow at each letter that it sets for the first time.
    for size, bold in product(_TEXT_SIZES, (False, True)):
        yield
        font(canvas.px(size), bold, "").render(ascii_letters + digits, True, IVORY)


def _table(app: Host, canvas: Canvas, record: Record) -> Iterator[None]:
    """In the order in which a player meets things."""
    from game.ui.scenes.director import RehearsedDirector

    yield from TABLES[record.board.game].warm_board(record.board, app.words)(canvas)
    yield
    record_text(record)
    table = TABLES[record.board.game](app, Match(record))
    table.open(RehearsedDirector())
    table.sit_for_picture()
    if table.question:
        table.pose(table.question)
    yield from rehearse(canvas, table.rehearse)
    for dialog in (*_tools(table), Pause(app, more=lambda: table.director.pause_buttons(table))):
        yield from rehearse(canvas, dialog.rehearse)


def _tools(table: Table[Any]) -> list[Dialog]:
    """The dialogs that the table's buttons open."""
    for tool in table.tools():
        tool.action()
    return [scene for scene in table.app.stack.scenes if isinstance(scene, Dialog)]
