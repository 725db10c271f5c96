"""The middle of the board: the cashbox, the grid of sets and the banner."""

from collections.abc import Iterator, Mapping
from functools import partial

import pygame

from game.rules.model import Move
from game.rules.royal.pieces import Casino, House
from game.rules.royal.spec import BoardSpec
from game.rules.royal.state import RoyalState
from game.rules.royal.throws import Game
from game.text.royal.terms import casino_colours, numeral
from game.text.translator import term
from game.ui.art.chips import chip_pile
from game.ui.art.tokens import shape, token_colour
from game.ui.core.boxes import Box, Cutter, columns, cut_once, inset, rows
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.paint.colours import (
    from_hex,
    ink_on,
    mix,
)
from game.ui.scenes.royal.parts.tiles import SYMBOLS
from game.ui.scenes.royal.parts.track import field_tip
from game.ui.table.scene import TableScene

_HEAD, _SIDE = 22, 40


def draw_cashbox(frame: Frame, table: TableScene[RoyalState], box: Box) -> None:
    words, rules = table.words, table.shown.board.rules
    _paint_cashbox(frame, table, box)
    frame.explain(
        "cashbox", box, lambda: Tip(words("table.cashbox"), words("tip.cashbox", most=rules.cashbox_limit))
    )


def _paint_cashbox(canvas: Canvas, table: TableScene[RoyalState], box: Box) -> None:
    theme = canvas.theme
    words, rules, due = table.words, table.shown.board.rules, table.playback.in_flight.get(House.CASHBOX, 0)
    amount = table.shown.cashbox - due
    full = min(1.0, amount / max(1, rules.cashbox_limit))
    cut = Cutter(inset(box, 12, 10))
    canvas.text(words("table.cashbox").upper(), cut.top(20, 4), 13, theme.accent_light, CENTRE, bold=True)
    gauge = inset(cut.bottom(8, 4), 8, 2)
    canvas.rule(gauge, mix(theme.well, theme.highlight, 0.18))
    canvas.rule(Box(gauge.topleft, (gauge.w * full, gauge.h)))
    canvas.text(words.money(amount), cut.bottom(30, 2), 22, theme.text, CENTRE, bold=True, keep=not due)
    canvas.image(pile(canvas, -int(-full * 10) * 2), cut.rest.center)


def pile(canvas: Canvas, chips: int) -> pygame.Surface:
    return chip_pile(chips, (canvas.px(152), canvas.px(104)))


def _grid(board: BoardSpec, box: Box) -> tuple[dict[str, Box], dict[Game, Box]]:
    """The column of each colour and the row of each symbol."""
    body = Cutter(inset(box, 10, 9))
    body.top(_HEAD, 5)
    body.left(_SIDE, 2)
    colours = casino_colours(board)
    games = [game for game in Game if any(casino.game is game for casino in board.casinos)]
    across = columns(body.rest, len(colours), 5 if len(colours) < 16 else 0)
    return dict(zip(colours, across, strict=True)), dict(
        zip(games, rows(body.rest, len(games), 5), strict=True)
    )


@cut_once
def _cells(board: BoardSpec, box: Box) -> Iterator[tuple[Casino, Box]]:
    across, down = _grid(board, box)
    alike: dict[tuple[str, Game], list[Casino]] = {}
    for casino in board.casinos:
        alike.setdefault((casino.colour, casino.game), []).append(casino)
    for (colour, game), casinos in alike.items():
        cell = Box(across[colour].x, down[game].y, across[colour].w, down[game].h)
        split = rows if cell.h / len(casinos) >= 15 and cell.w / len(casinos) < 70 else columns
        yield from zip(casinos, split(cell, len(casinos), 2 if len(casinos) < 4 else 0), strict=True)


def draw_sets(frame: Frame, table: TableScene[RoyalState], box: Box, targets: Mapping[int, Move]) -> None:
    theme = frame.theme
    state = table.shown
    owners = [
        (table.match.record.token_index(seat), casinos)
        for seat, casinos in enumerate(state.casinos)
        if casinos
    ]
    frame.cached(
        ("sets", state.board, table.words.language, *owners), box, lambda on: _paint_sets(on, table, box)
    )
    for casino, cell in _cells(state.board, box):
        tip, move = partial(field_tip, table.words, state, casino.field), targets.get(casino.field)
        lit = frame.add(Control(("set", casino), cell, partial(table.answer, move) if move else None, tip))
        if move:
            frame.panel(
                cell.inflate(4, 4), None, theme.highlight if lit else theme.accent_light, 7, 3 if lit else 2
            )
        elif targets:
            frame.panel(cell, (*theme.well, 70), radius=5)


def _paint_sets(canvas: Canvas, table: TableScene[RoyalState], box: Box) -> None:
    theme = canvas.theme
    state, words = table.shown, table.words
    board, (across, down) = state.board, _grid(state.board, box)
    canvas.text(
        words("table.sets").upper(),
        Box(box.x + 6, box.y + 9, _SIDE + 4, _HEAD),
        12,
        theme.accent_light,
        CENTRE,
        bold=True,
    )
    for colour, column in across.items():
        head, ground = Box(column.x, box.y + 9, column.w, _HEAD), from_hex(board.colours[colour])
        canvas.panel(head, ground, radius=5)
        if head.w >= 22:
            canvas.text(numeral(board, colour), head, 13, ink_on(ground), CENTRE, bold=True)
    for game, row in down.items():
        canvas.icon(SYMBOLS[game], (box.x + 8 + _SIDE / 2, row.centery), 24, theme.text)
    for casino, cell in _cells(board, box):
        owner, cut = state.owner(casino), Cutter(inset(cell, 3, 1))
        named = cell.w >= 56
        if owner is None:
            canvas.panel(cell, None, mix(theme.well, theme.muted, 0.3), 5)
        else:
            livery = token_colour(table.match.record.token_index(owner))
            canvas.panel(cell, (mix(livery, theme.highlight, 0.2), livery), radius=5)
            mark = cell if not named else cut.top(cell.h * 0.48) if cell.h >= 40 else cut.left(14)
            canvas.image(
                shape(table.match.record.token_index(owner), canvas.px(min(16, cell.w)), theme.ink),
                (mark.centerx, mark.centery + 1),
            )
            if casino in board.in_sets(state.casinos[owner]):
                canvas.panel(cell.inflate(4, 4), None, theme.highlight, 7, 2)
                canvas.icon("crown", (cell.x + min(12, cell.w / 2), cell.y + 10), min(14, cell.w), theme.ink)
        if named:
            canvas.text(
                term(casino, words),
                cut.rest,
                13,
                theme.muted if owner is None else theme.ink,
                CENTRE,
                bold=owner is not None,
            )


def draw_banner(canvas: Canvas, table: TableScene[RoyalState], box: Box) -> None:
    """The winner's lap while there is one; otherwise what happened last."""
    theme = canvas.theme
    state, words = table.shown, table.words
    if state.lap is None or state.winners:
        if table.question:
            canvas.text(table.playback.latest(words), box, 15, theme.muted, CENTRE)
        return
    breakers = state.board.set_breakers(state.casinos[state.lap])
    to_go = words("table.to_go", count=len(state.board.track) - state.fields[state.lap])
    is_asked = table.question is not None and table.question.seat == state.lap
    key = "safe_lap" if not breakers else "own_lap" if is_asked else "lap"
    text = words(f"table.{key}", seat=state.lap, to_go=to_go, casinos=breakers)
    canvas.panel(box, theme.ground, token_colour(table.match.record.token_index(state.lap)), 18, 2)
    canvas.icon("laurel", (box.x + 24, box.centery), 24, theme.accent)
    canvas.text(text, inset(box, 42, 2), 15, theme.text, CENTRE)
