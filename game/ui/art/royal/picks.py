"""What can be picked: the die's faces, the pack, the roulette layout."""

from collections.abc import Iterator

from game.rules.royal.picks import Pick
from game.rules.royal.throws import SUITS, THROWS, Card, Die, Game, Throw
from game.text.royal.terms import value_label
from game.text.translator import Translator
from game.ui.art.dice.faces import die_face
from game.ui.art.shapes import draw_polygon
from game.ui.core.boxes import Box, Cutter, centred, columns, cut_once, inset, rows
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.paint.colours import mix
from game.ui.core.theme import Gap, Icon, Type


@cut_once
def pick_cells(game: Game, box: Box) -> Iterator[tuple[Throw, Box]]:
    cut = Cutter(box)
    if game is Game.DICE:
        for throw, cell in zip(THROWS[game], columns(box, 6, Gap.MEDIUM), strict=True):
            yield throw, centred(cell.center, *[min(cell.size)] * 2)
    elif game is Game.CARDS:
        for throw in THROWS[game]:
            assert isinstance(throw, Card)
            yield throw, columns(rows(box, 4, 1.3)[SUITS.index(throw.suit)], 13, 1.3)[throw.value - 2]
    else:
        yield THROWS[game][0], cut.left(24, 2)
        for throw in THROWS[game][1:]:
            column, row = divmod(throw.value - 1, 3)
            yield throw, rows(columns(cut.rest, 12)[column], 3)[2 - row]


def _draw_cell(canvas: Canvas, words: Translator, throw: Throw, box: Box, picked: bool) -> None:
    theme = canvas.theme
    if isinstance(throw, Die):
        canvas.image(die_face(str(throw.value), canvas.px(box.w)), box.center, 1 if picked else 0.55)
        if picked:
            canvas.panel(box.inflate(7, 7), None, theme.accent_light, 15, 3)
    elif isinstance(throw, Card):
        ground = theme.accent_light if picked else theme.text
        canvas.panel(box, ground, theme.ink if picked else None, 2, 1.4)
        ink, cut = (
            mix(theme.red, theme.shadow, 0.15) if throw.colour == "red" else theme.ink,
            Cutter(inset(box, 3, 0)),
        )
        canvas.icon(throw.suit, cut.right(11).center, Icon.TINY, ink)
        canvas.text(value_label(words, Game.CARDS, throw.value), cut.rest, Type.FINE, ink, CENTRE, bold=True)
    else:
        canvas.panel(
            box.inflate(0.7, 0.7),
            theme.pocket(throw.colour),
            theme.accent_light if picked else theme.edge,
            1,
            2.2 if picked else 0.7,
        )
        is_red = throw.colour == "red"
        canvas.text(
            str(throw.value), box.move(0, -2 if throw.value else 0), Type.SMALL, theme.text, CENTRE, bold=True
        )
        if is_red:  # a diamond, as on a real layout, for eyes that see no red
            x, y = box.centerx, box.bottom - 5.5
            draw_polygon(canvas, [(x - 2.4, y), (x, y - 2.4), (x + 2.4, y), (x, y + 2.4)], theme.text)


def draw_pick_cells(canvas: Canvas, words: Translator, pick: Pick, box: Box) -> None:
    for throw, cell in sorted(pick_cells(pick.game, box), key=lambda one: pick.wins(one[0])):
        _draw_cell(canvas, words, throw, cell, pick.wins(throw))
