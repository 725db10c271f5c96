"""A chapter of the docs, broken into the rows that a page shows."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from game.ui.core.canvas import Canvas
from game.ui.core.text import line
from game.ui.core.theme import Gap, Type
from game.views.remixing import Block, Grid, Listing, Prose, Span, Spans

TEXT_SIZE = Type.BODY
PADDING = 14
_GAP = Gap.MEDIUM
_CELL_GAP, _MARKER, _LISTING_HEAD = 5, 26, 38
_INDENT = 11  # for each space: the font's own is too narrow to show what belongs to what
_UNBROKEN = 20  # letters of code that stay on one line
_KEY = re.compile(r"""([\w"][\w"+:-]*:)(?= |$)""")


class TypesetSpan(NamedTuple):
    """Words of one style on one line, placed within their row."""

    span: Span
    x: float
    y: float
    width: float


class TypesetRow(NamedTuple):
    """The least that is shown whole: a line, or a row of a table."""

    height: float
    pieces: Sequence[TypesetSpan] = ()
    ground: Literal["paper", "code", "head", "cell"] = "paper"
    listing: Listing | None = None  # on the row above its first line


class Typesetter:
    def __init__(self, canvas: Canvas, width: float) -> None:
        self.width, self.scale = width, canvas.scale
        self.styles = [canvas.text_layout("M", width, 99, TEXT_SIZE, bold).style for bold in (False, True)]
        self.leading = round(self.styles[0].pixels / self.scale * 1.42)

    def rows(self, blocks: Sequence[Block]) -> Iterator[TypesetRow]:
        for block in blocks:
            if isinstance(block, Prose):
                yield from self._prose(block)
                yield TypesetRow(_GAP / 2 if block.marker else _GAP)
            else:
                yield from self._listing(block) if isinstance(block, Listing) else self._grid(block)
                yield TypesetRow(_GAP * 1.5)

    def _prose(self, prose: Prose) -> Iterator[TypesetRow]:
        lines = self._lines(prose.spans, _MARKER if prose.marker else 0, self.width)
        if prose.marker:
            lines[0] += self._lines((Span(prose.marker, "strong"),), Gap.TIGHT, self.width)[0]
        return (TypesetRow(self.leading, pieces) for pieces in lines)

    def _listing(self, listing: Listing) -> Iterator[TypesetRow]:
        yield TypesetRow(_LISTING_HEAD, ground="code", listing=listing)
        for text in listing.text.splitlines():
            words = text.lstrip(" ")
            left = PADDING + _INDENT * (len(text) - len(words))
            parts = enumerate(_KEY.split(words))
            spans = tuple(Span(part, "code" if index % 2 else "plain") for index, part in parts)
            for pieces in self._lines(spans, left, self.width - PADDING, hang=4 * _INDENT):
                yield TypesetRow(self.leading, pieces, "code")
        yield TypesetRow(PADDING, ground="code")

    def _grid(self, grid: Grid) -> Iterator[TypesetRow]:
        widths = self._column_widths(grid)
        for number, cells in enumerate(grid.rows):
            pieces, left, most = [], 0.0, 1
            for spans, width in zip(cells, widths, strict=True):
                spans = spans if number else tuple(span._replace(style="strong") for span in spans)
                lines = self._lines(spans, left + PADDING, left + width)
                for index, placed in enumerate(lines):
                    pieces += [one._replace(y=_CELL_GAP + index * self.leading) for one in placed]
                left, most = left + width, max(most, len(lines))
            yield TypesetRow(most * self.leading + 2 * _CELL_GAP, pieces, "cell" if number else "head")

    def _column_widths(self, grid: Grid) -> list[float]:
        """Narrow columns get all that they need, and the others share the rest."""
        needs = [
            max(sum(map(self._width, spans)) for spans in column) + 2 * PADDING
            for column in zip(*grid.rows, strict=True)
        ]
        widths, rest = needs.copy(), self.width - PADDING
        for done, index in enumerate(sorted(range(len(needs)), key=needs.__getitem__)):
            widths[index] = min(needs[index], rest / (len(needs) - done))
            rest -= widths[index]
        return widths

    def _lines(self, spans: Spans, left: float, right: float, hang: float = 0) -> list[list[TypesetSpan]]:
        lines: list[list[TypesetSpan]] = [[]]
        x = left
        for word in _words(spans):
            if lines[-1] and x + sum(self._width(part) for part in word) > right:
                lines.append([])
                x = left + hang
            for part in word:
                placed, start = lines[-1], x
                if placed and placed[-1].span[1:] == part[1:]:
                    last = placed.pop()
                    part, start = part._replace(text=last.span.text + part.text), last.x
                placed.append(
                    TypesetSpan(part, start, 0, self._width(part._replace(text=part.text.rstrip())))
                )
                x = start + self._width(part)
        return lines

    def _width(self, span: Span) -> float:
        return line.width(span.text, self.styles[span.style != "plain"]) / self.scale


def _words(spans: Spans) -> Iterator[list[Span]]:
    """Each with the spaces after it. A word can change its style, as code with a comma after it does."""
    word: list[Span] = []
    for span in spans:
        is_whole = span.style == "code" and len(span.text) <= _UNBROKEN
        for text in [span.text] if is_whole else re.findall(r"[^ ]+ *| +", span.text):
            word.append(span._replace(text=text))
            if text.endswith(" "):
                yield word
                word = []
    if word:
        yield word
