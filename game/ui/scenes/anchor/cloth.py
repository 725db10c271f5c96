"""The cloth: six squares with their payouts, and the stacks that lie on them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.formats.pictures import built_in_icons
from game.rules.anchor.cloth import CHANCES, Cloth, Square
from game.text.translator import Translator, term
from game.ui.art.chips import chip_stack
from game.ui.art.dice.faces import die_face
from game.ui.art.guests import seal
from game.ui.art.logos import logo
from game.ui.art.tokens import token_colour
from game.ui.core.boxes import Box, Cutter, centred, columns, inset, rows
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.paint.colours import (
    mix,
)
from game.ui.widgets.ornament import draw_ground, framed_panel

HEAD = 92
STACK = 52
_TRAY = 290
_SPARE_EMBLEMS = (
    "star",
    "key",
    "horseshoe",
    "ship",
    "gift",
    "house",
    "tree",
    "crown",
    "anchor",
    "sun",
    "train",
)


class AnchorLayout(NamedTuple):
    box: Box
    header: Box
    squares: list[Box]
    foot: Box

    @property
    def tray(self) -> Box:
        return Cutter(self.foot).left(_TRAY)

    @property
    def beside_tray(self) -> Box:
        return Cutter(self.foot).right(self.foot.w - _TRAY - 10)


def layout_of(box: Box) -> AnchorLayout:
    cut = Cutter(inset(box, 22, 14))
    header, foot = cut.top(46, 6), cut.bottom(196, 10)
    return AnchorLayout(
        box, header, [cell for row in rows(cut.rest, 2, 10) for cell in columns(row, 3, 10)], foot
    )


@lru_cache(maxsize=4)
def emblems(board: Cloth) -> dict[str, str]:
    """Each square's icon. The dice need six different ones, whatever the board says."""
    wanted = {name: square.icon or name for name, square in board.squares.items()}
    spare = [icon for icon in _SPARE_EMBLEMS if icon not in wanted.values()]
    found: dict[str, str] = {}
    for name, icon in wanted.items():
        found[name] = icon if icon in built_in_icons() and icon not in found.values() else spare.pop(0)
    return found


def draw_cloth(canvas: Canvas, words: Translator, board: Cloth, layout: AnchorLayout) -> None:
    def paint(on: Canvas) -> None:
        draw_ground(on)
        framed_panel(on, layout.box, canvas.theme.anchor_cloth)
        on.image(logo("anchor_and_sun", on.px(320)), layout.header.center)
        for square, box in zip(board.squares.values(), layout.squares, strict=True):
            draw_square(on, words, board, square, box)

    canvas.cached(("cloth", board, words.language), canvas.whole, paint, opaque=True)


def draw_square(canvas: Canvas, words: Translator, board: Cloth, square: Square, box: Box) -> None:
    theme = canvas.theme
    canvas.panel(box, (*theme.anchor_square, 200), theme.accent, 12, 1.5)
    below = Box(box.x, box.y + HEAD, box.w, box.h - HEAD)
    canvas.icon(
        emblems(board)[square.name],
        below.center,
        min(below.h - 16, 150),
        mix(theme.anchor_square, theme.anchor_cloth, 0.75),
    )
    head = Cutter(inset(Cutter(box).top(HEAD), 9, 5))
    canvas.rule(Box(box.x + 10, box.y + HEAD, box.w - 20, 1), theme.accent_dark)
    emblem = Cutter(head.left(74, 4))
    canvas.text(term(square, words), emblem.bottom(20), 14, theme.text, CENTRE, bold=True)
    canvas.image(die_face(emblems(board)[square.name], canvas.px(58)), emblem.rest.center)
    for hits, cell in enumerate(payout_cells(box)):
        dice, net, chance = rows(cell, 3)
        canvas.text(words("anchor.hits", count=hits), dice, 12, theme.muted, CENTRE)
        canvas.text(
            f"{words.change(square.net[hits])}×",
            net,
            19,
            canvas.theme.result(square.net[hits]),
            CENTRE,
            bold=True,
        )
        canvas.text(words.percent(CHANCES[hits]), chance, 12, theme.muted, CENTRE)


def payout_cells(square: Box) -> list[Box]:
    return columns(Box(square.x + 86, square.y + 9, square.w - 94, HEAD - 18), len(CHANCES), 2)


def draw_stacks(
    canvas: Canvas, words: Translator, box: Box, stakes: Sequence[tuple[int, int]], chip: int
) -> None:
    """`stakes` are tokens and amounts. The more there are, the plainer each is drawn."""
    if len(stakes) <= 5:
        for (guest, amount), cell in zip(
            stakes,
            columns(centred(box.center, min(box.w, 84 * len(stakes)), box.h), len(stakes)),
            strict=True,
        ):
            cut = Cutter(cell)
            label = cut.bottom(20)
            chips = min((amount // chip).bit_length() * 3 // 2, int((cut.rest.h - 24) / 4.9))
            stack = chip_stack(token_colour(guest), chips, canvas.px(STACK))
            canvas.stand(stack, cut.rest.midbottom)
            _tag(canvas, words, label, guest, amount)
        return
    down = max(1, int(box.h // 19))
    across = max(4, -(-len(stakes) // down))
    cells = [cell for row in rows(box, down) for cell in columns(row, across)]
    for (guest, amount), cell in zip(stakes, cells, strict=False):
        if cell.w >= 46:
            _tag(canvas, words, cell, guest, amount)
        else:
            canvas.image(seal(guest, canvas.px(min(18, cell.w))), cell.center)


def _tag(canvas: Canvas, words: Translator, box: Box, guest: int, amount: int) -> None:
    used = canvas.text(
        words.rough(amount),
        Box(box.x + 19, box.y, box.w - 20, box.h),
        14,
        canvas.theme.highlight,
        CENTRE,
        bold=True,
    )
    canvas.image(seal(guest, canvas.px(16)), (used.x - 10, box.centery))


def draw_miniature(canvas: Canvas, box: Box, board: Cloth) -> None:
    theme = canvas.theme
    framed_panel(canvas, box, theme.anchor_cloth)
    cut = Cutter(inset(box, box.w * 0.05))
    canvas.image(logo("anchor_and_sun", canvas.px(box.w * 0.6)), cut.top(box.h * 0.12, box.h * 0.03).center)
    cells = [cell for row in rows(cut.rest, 2, 6) for cell in columns(row, 3, 6)]
    for emblem, cell in zip(emblems(board).values(), cells, strict=True):
        canvas.panel(cell, (*theme.anchor_square, 200), theme.accent_light, 8)
        canvas.image(die_face(emblem, canvas.px(min(cell.size) * 0.66)), cell.center)
