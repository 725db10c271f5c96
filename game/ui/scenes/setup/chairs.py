"""The roster as chairs on the lobby's floor: one row of large ones, or rows of small ones."""

from collections.abc import Hashable
from functools import partial
from math import ceil

from game.rules.model import Board, Rules
from game.text.translator import Translator
from game.ui.art.drawings import draw_art
from game.ui.art.inks import GREEN
from game.ui.art.shapes import draw_polygon
from game.ui.core.boxes import Box, Cutter, centred, columns, inset, rows
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Control, Frame
from game.ui.core.paint.colours import RGB
from game.ui.core.theme import Corner, Gap, Height, Type
from game.ui.kit.buttons import Button
from game.ui.kit.lists import Scroll
from game.ui.kit.roster import Roster
from game.ui.kit.seat_card import FULL_SIZE, SeatCard

ACROSS, _ROWS = 6, 2


class Chairs:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.scroll = Scroll("roster")

    def add(self, players: int) -> None:
        self.roster.add(players)
        self.scroll.first = len(self.roster.seats)

    def draw(self, frame: Frame, words: Translator, box: Box, board: Board) -> None:
        named, rules = self.roster.named(), board.rules
        places = self._places(frame, box, rules)
        for index, place in places.items():
            if index >= len(named):
                self._draw_empty(frame, words, "add" if index == len(named) else ("add", index), place)
                continue
            fewest = words("setup.fewest", count=rules.min_players) if len(named) <= rules.min_players else ""
            leave = partial(self.roster.seats.pop, index)
            tip = words("setup.remove")
            SeatCard(
                words,
                index,
                self.roster.seats[index],
                named[index].name,
                self.roster.guest(index),
                partial(self.roster.change, index),
                partial(self.roster.next_guest, index),
                board.game,
                Button(("remove", index), "", leave, "close", tip=tip, refusal=fewest, inks=GREEN),
            ).draw(frame, place)

    def _places(self, frame: Frame, box: Box, rules: Rules) -> dict[int, Box]:
        """Those in view, by seat. Empty chairs fill the last row."""
        lines = ceil(len(self.roster.seats) / ACROSS)
        shown = self.scroll.draw(frame, box, lines, _ROWS)
        room, chairs = inset(box, Gap.MEDIUM, 0), min(rules.max_players or lines * ACROSS, lines * ACROSS)
        if lines == 1:
            strips = [centred(room.center, room.w * chairs / ACROSS, FULL_SIZE[1])]
        else:
            strips = rows(room.move(0, Gap.TIGHT), _ROWS, 2)
        cells = [cell for strip in strips for cell in columns(strip, min(chairs, ACROSS))]
        seats = range(shown.start * ACROSS, chairs)
        return {
            seat: centred(cell.center, FULL_SIZE[0], cell.h) for seat, cell in zip(seats, cells, strict=False)
        }

    def _draw_empty(self, frame: Frame, words: Translator, key: Hashable, box: Box) -> None:
        theme, lit = frame.theme, frame.add(Control(key, box, partial(self.add, 1)))
        scale = min(1.0, (box.h - 30) / 260)
        chair = Box(box.centerx - 93.5 * scale, box.y - 3, 187 * scale, 260 * scale)
        draw_art(frame, "lobby/chair-empty", chair)
        plus = centred((chair.centerx, chair.y + 100 * scale), *[max(26, 53 * scale) + 6 * lit] * 2)
        frame.panel(plus, theme.highlight if lit else theme.text, radius=plus.w / 2)
        frame.icon("plus", plus.center, plus.w / 2, GREEN.darkest)
        label = Box(box.x + 15, box.bottom - 50, box.w - 30, 50)
        _draw_tag(frame, label, theme.text if lit else GREEN.light)
        cut = Cutter(inset(label, Gap.CLOSE, Gap.TIGHT))
        cut.left(12)
        frame.text(words("setup.add"), cut.top(Height.LARGE_LINE), Type.BODY, align=CENTRE, bold=True)
        frame.text(words("setup.add_how"), cut.rest, Type.NOTE, GREEN.palest, CENTRE)


def _draw_tag(canvas: Canvas, box: Box, edge: RGB) -> None:
    """A luggage label that nobody has written on yet."""
    point = [
        (box.x + Gap.MEDIUM, box.bottom),
        (box.x, box.bottom - 14),
        (box.x, box.y + 14),
        (box.x + Gap.MEDIUM, box.y),
    ]
    draw_polygon(canvas, [*point, box.topright, box.bottomright], GREEN.darkest, edge)
    canvas.panel(centred((box.x + 11, box.centery), 8, 8), None, edge, Corner.PAPER)
