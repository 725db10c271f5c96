"""A page as rows that scroll. A line's pieces wrap like words, and bands group rows."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from typing import NamedTuple

from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.frame import Action, Control, Frame, Tip
from game.ui.core.paint.colours import mix
from game.ui.core.theme import Corner, Icon, Type
from game.ui.kit.lists import Scroll
from game.ui.scenes.workshop.editor.state import EditorState

LINE = 29

_GAP, _BAND, _CROSS = 6, 6, 22
_DEEPEST = 5

Draw = Callable[[Frame, Box], object]


class Inline(NamedTuple):
    """One with `stretch` takes what its line has to spare."""

    width: float
    draw: Draw
    key: Hashable = None
    stretch: bool = False


class _Row(NamedTuple):
    height: float
    draw: Draw | None
    keys: tuple[Hashable, ...]
    bands: tuple[int, ...]


class Form:
    def __init__(self, frame: Frame, state: EditorState, width: float) -> None:
        self.frame, self.state, self.words = frame, state, state.words
        self.width = width  # of the rows that are added next
        self._rows: list[_Row] = []
        self._bands: tuple[int, ...] = ()

    def row(self, height: float, draw: Draw | None, *keys: Hashable) -> None:
        """`keys` are those of its controls, so that the keyboard can bring it into view."""
        self._rows.append(_Row(height, draw, keys, self._bands))

    def line(self, *pieces: Inline, height: float = LINE, last: Inline | None = None) -> None:
        """`last` stands at the right end of the first row."""
        lines: list[list[Inline]] = [[]]
        for piece in pieces:
            room = self.width - (last.width + _GAP if last and len(lines) == 1 else 0)
            if lines[-1] and sum(one.width + _GAP for one in lines[-1]) + piece.width > room:
                lines.append([])
            lines[-1].append(piece)
        for line, end in zip(lines, [last, *[None] * len(lines)], strict=False):
            self.row(height + 5, partial(_draw_line, line, end), *(one.key for one in [*line, end] if one))

    def heading(self, text: str) -> None:
        self.row(8, None)
        self.row(22, self.caption(text).draw)

    def caption(self, text: str) -> Inline:
        def draw(frame: Frame, box: Box) -> None:
            frame.text(text.upper(), box, Type.NOTE, frame.theme.red, role="sign", spacing=0.1)

        return Inline(70, draw, stretch=True)

    def note(self, text: str, is_warning: bool = False) -> None:
        ink = self.frame.theme.red if is_warning else self.frame.theme.ink_muted
        height = min(200, self.frame.measure(text, self.width, Type.SMALL, is_warning)[1] + 6)
        self.row(height, lambda frame, box: frame.text(text, box, Type.SMALL, ink, bold=is_warning))

    @contextmanager
    def band(self) -> Iterator[None]:
        """Bands within bands would leave no room, so those deeper than a few are not shown as such."""
        outer = self._bands
        if len(outer) == _DEEPEST:
            yield
            return
        self._bands, self.width = (*outer, len(self._rows)), self.width - 2 * _BAND
        self.row(3, None)
        yield
        self.row(3, None)
        self._bands, self.width = outer, self.width + 2 * _BAND
        self.row(5, None)

    def cross(self, key: Hashable, remove: Action) -> Inline:
        def draw(frame: Frame, box: Box) -> None:
            tip = partial(Tip, "", self.words("editor.remove"))
            lit = frame.add(Control(key, box, remove, tip, steady=True))
            frame.icon(
                "close",
                box.center,
                Icon.SMALL if lit else Icon.TINY,
                frame.theme.red if lit else frame.theme.ink_muted,
            )

        return Inline(_CROSS, draw, key)

    def draw(self, box: Box, scroll: Scroll) -> None:
        """The scrollbar is to the right of `box`."""
        rows = self._rows
        on_last_page = _fitting(rows[::-1], box.h)
        first = scroll.draw(self.frame, box.move_to(w=box.w + 17), len(rows), on_last_page).start
        first = self._first_with_focus(first, box.h)
        shown, cut = rows[first : first + _fitting(rows[first:], box.h)], Cutter(box)
        placed = [(row, cut.top(row.height)) for row in shown]
        self._draw_bands(placed)
        for row, place in placed:
            if row.draw:
                row.draw(self.frame, inset(place, _BAND * len(row.bands), 0))

    def _first_with_focus(self, first: int, room: float) -> int:
        """The rows with the controls before and after the focused one are in view too, for Tab."""
        focus, opened = self.frame.focus, self.state.drop_down
        key = focus.focused and (opened.key if opened else focus.focused)
        usable = [index for index, row in enumerate(self._rows) if any(row.keys)]
        for place, index in enumerate(usable):
            keys = self._rows[index].keys
            if key and key in keys:
                return self._first_showing(first, usable[max(0, place - 1) : place + 2], room)
            if focus.typing and focus.typing in keys:
                return self._first_showing(first, [index], room)
        return first

    def _first_showing(self, first: int, wanted: list[int], room: float) -> int:
        earliest = wanted[-1] + 1 - _fitting(self._rows[wanted[-1] :: -1], room)
        return max(earliest, min(first, wanted[0]))

    def _draw_bands(self, placed: list[tuple[_Row, Box]]) -> None:
        theme = self.frame.theme
        for depth in range(max((len(row.bands) for row, _ in placed), default=0)):
            fill = theme.text if depth % 2 else mix(theme.text, theme.paper_dark, 0.55)
            for band, run in groupby(placed, lambda one: one[0].bands[depth : depth + 1]):  # noqa: B023
                first, *rest = (box for _, box in run)
                if band and (whole := first.unionall(rest)).h > 12:
                    self.frame.panel(inset(whole, _BAND * depth, 0), fill, radius=Corner.TAG)


def _fitting(rows: list[_Row], room: float) -> int:
    for count, row in enumerate(rows):
        if (room := room - row.height) < -0.5:
            return count
    return len(rows)


def _draw_line(pieces: list[Inline], last: Inline | None, frame: Frame, box: Box) -> None:
    cut = Cutter(centred(box.center, box.w, box.h - 5))
    end = cut.right(last.width, _GAP) if last else None
    spare = cut.rest.w + _GAP - sum(piece.width + _GAP for piece in pieces)
    share = spare / max(1, sum(piece.stretch for piece in pieces))
    for piece in pieces:
        piece.draw(frame, cut.left(min(cut.rest.w, piece.width + share * piece.stretch), _GAP))
    if last and end:
        last.draw(frame, end)
