"""The lobby's wall: the boards' covers on the left, and the clocks for the game's length on the right."""

from collections.abc import Callable, Sequence
from functools import partial

from game.play.duration import Duration
from game.storage.library import BoardFile
from game.text.translator import Translator
from game.ui.art.furnishings import draw_wall_clock
from game.ui.art.inks import GREEN, RED
from game.ui.art.lobby import draw_sign
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE, RIGHT
from game.ui.core.frame import Action, Control, Frame, Tip
from game.ui.core.theme import Corner, Gap, Height, Icon, Type
from game.ui.kit.buttons import Button
from game.ui.kit.cover import cover_of, draw_tick
from game.views.setup import Clock, Plaque, shelved, why_no_room
from game.views.workshop import description_of

_CHOSEN_COVER, _COVER = (120, 174), (100, 154)


def draw_shelf(
    frame: Frame,
    words: Translator,
    box: Box,
    boards: Sequence[BoardFile],
    chosen: BoardFile,
    players: int,
    choose: Callable[[BoardFile], object],
    more: Action,
) -> None:
    """Draw the covers. A board without room for all the `players` is dimmed, but can be chosen."""
    cut, head = Cutter(box), Cutter(Cutter(box).top(Height.LINE))
    arrow = head.right(Height.SMALL_BUTTON, Gap.CLOSE)
    label = head.right(48, Gap.TIGHT)
    draw_sign(frame, words("setup.board"), head.right(250), GREEN)
    frame.text(words("setup.more"), label, Type.NOTE, GREEN.palest, RIGHT)
    button = Button("boards", "", more, "right", tip=words("setup.boards_tip"), inks=GREEN)
    button.draw(frame, inset(centred(arrow.center, arrow.w, arrow.w), 1.5))
    for one in shelved(boards, chosen):
        is_chosen = one.path == chosen.path
        full = why_no_room(words, one.board.rules, players) if one.board else ""
        tip = "" if is_chosen else f"{description_of(words, one)}\n{full}".strip()
        width, height = _CHOSEN_COVER if is_chosen else _COVER
        place = Cutter(cut.left(width, Gap.CLOSE)).bottom(height)
        cover = cover_of(words, one)._replace(tip=tip, is_dim=bool(full))
        cover.draw(frame, ("board", one.file_name, one.own), place, partial(choose, one), is_chosen)


def draw_clocks(
    frame: Frame,
    words: Translator,
    box: Box,
    clocks: Sequence[Clock],
    plaque: Plaque,
    choose: Callable[[Duration], object],
) -> None:
    cut = Cutter(box)
    draw_sign(frame, words("setup.length.title"), cut.top(Height.LINE, 2), GREEN)
    _draw_plaque(frame, cut.bottom(58, Gap.TIGHT), plaque)
    for clock, cell in zip(clocks, columns(cut.rest, len(clocks), Gap.TIGHT), strict=True):
        _draw_clock(frame, cell, clock, choose)


def _draw_plaque(frame: Frame, box: Box, plaque: Plaque) -> None:
    theme, cut = frame.theme, Cutter(box)
    if plaque.advice:
        frame.explain("warning", box, partial(Tip, plaque.text, plaque.advice))
        frame.panel(box, RED.dark, RED.light, Corner.TAG, cut=True)
        frame.icon("warning", cut.left(Height.BUTTON).center, Icon.MEDIUM, theme.text)
        frame.text(plaque.text, inset(cut.rest, 2), Type.SMALL, bold=True)
    else:
        frame.panel(box, theme.text, radius=Corner.TAG, cut=True)
        frame.text(plaque.text, inset(box, Gap.SMALL, 2), Type.NOTE, theme.ink, CENTRE)


def _draw_clock(frame: Frame, box: Box, clock: Clock, choose: Callable[[Duration], object]) -> None:
    theme, cut, chosen, kind = frame.theme, Cutter(box), clock.is_chosen, clock.duration.kind
    label = cut.bottom(Height.LARGE_BUTTON, 2)
    if clock.steps:
        row = Cutter(inset(cut.bottom(Height.LARGE_LINE), Gap.MEDIUM, 0))
        for other, side, icon in zip(clock.steps, (row.left, row.right), ("minus", "plus"), strict=True):
            Button((clock.setting, icon), "", partial(choose, other), icon, inks=GREEN).draw(
                frame, side(row.rest.h)
            )
    pick, tip = partial(choose, clock.duration), partial(Tip, "", clock.tip)
    lit = frame.add(Control(("length", kind), cut.rest if chosen else box, pick, tip))
    tick = draw_wall_clock(frame, cut.rest, kind == "full", chosen or lit)
    if chosen:
        draw_tick(frame, tick)
    fill, edge, ink = (theme.text, None, theme.ink) if chosen else (GREEN.darkest, GREEN.light, theme.text)
    frame.panel(label, fill, edge, Corner.TAG, cut=True)
    lines = Cutter(inset(label, Gap.TIGHT))
    frame.text(clock.label, lines.top(Height.LINE), Type.NOTE, ink, CENTRE, bold=True)
    frame.text(clock.expected, lines.rest, Type.FINE, ink, CENTRE)
