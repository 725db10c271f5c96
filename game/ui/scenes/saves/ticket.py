"""The ticket on a saved game's trunk: a miniature, the faces, when it was played and how it stands."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.analysis.standings import owed, standings
from game.play.match import Match, guests_of
from game.storage.saves.recovery import Opened, open_save
from game.text.translator import Translator
from game.ui.art.guests import draw_seal
from game.ui.art.inks import RED
from game.ui.art.own_pictures import decode_small
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import Canvas
from game.ui.core.theme import Corner, Gap, Icon, Type
from game.ui.scenes.games import GAMES

_MOST_FACES, _MOST_NAMED = 12, 2


class Listed(NamedTuple):
    opened: Opened
    match: Match | None
    played: float


def read_listed(path: Path) -> Listed:
    opened = open_save(path)
    if opened.record:
        decode_small(opened.record.board)
    try:
        played = path.stat().st_mtime
    except OSError:
        played = 0
    return Listed(opened, Match(opened.record) if opened.record else None, played)


def how_it_stands(match: Match, words: Translator) -> str:
    state = match.state
    if state.winners:
        key = "saves.won" if len(state.winners) <= _MOST_NAMED else "story.moment.win"
        return words(key, winners=state.winners, count=len(state.winners))
    first, *others = standings(match, words)
    debt, cash = owed(state, first.seat), state.cash[first.seat]
    if debt > cash:
        return words("saves.owes", seat=first.seat, debt=debt, cash=cash)
    if any(other.place == 1 for other in others):
        return words("saves.level")
    return words("saves.leads", seat=first.seat, cash=cash, remark=first.remark)


def draw_ticket(canvas: Canvas, words: Translator, box: Box, listed: Listed) -> None:
    theme, (opened, match, played) = canvas.theme, listed
    canvas.panel(box.move(1, 3), (*theme.shadow, 90), None, Corner.TAG, cut=True)
    canvas.panel(box, theme.text, None, Corner.TAG, cut=True)
    cut = Cutter(inset(box, Gap.SMALL, Gap.CLOSE))
    stub = cut.bottom(38, Gap.TIGHT)
    for x in range(0, int(box.w - Gap.MEDIUM), 8):
        canvas.rule(Box(box.x + Gap.SMALL + x, stub.y, 3, 1), theme.accent_dark)
    if opened.problem:
        kind = "newer" if opened.is_newer else "damaged" if match else "lost"
        canvas.text(words(f"saves.{kind}"), stub.move(0, 3), Type.NOTE, RED.dark)
    elif match:
        canvas.text(how_it_stands(match, words), stub.move(0, 3), Type.SMALL, theme.ink, bold=True)
    view = inset(cut.left(142, Gap.SMALL), 0, 2)
    date = time.strftime(words("format.date"), time.localtime(played))
    if match is None:
        canvas.panel(view, theme.paper_dark, radius=2)
        canvas.icon("warning", view.center, Icon.LARGE_FACE, RED.dark)
        canvas.text(date, cut.rest, Type.NOTE, theme.ink_muted)
        return
    board = match.record.board
    GAMES[board.game].draw_miniature(canvas, view, board)
    _draw_faces(canvas, cut.top(32), guests_of(match.record)[:_MOST_FACES])
    name = words.line(visit.city) if (visit := match.record.tour) else words.board_name(board)
    about = words("saves.about", board=name, date=date, count=len(match.history))
    canvas.text(about, cut.rest, Type.NOTE, theme.ink_muted)


def _draw_faces(canvas: Canvas, box: Box, guests: Sequence[int]) -> None:
    step = min(box.h + 2, (box.w - box.h) / max(1, len(guests) - 1))
    for index, guest in reversed(list(enumerate(guests))):
        draw_seal(canvas, guest, (box.x + box.h / 2 + index * step, box.centery), box.h)
