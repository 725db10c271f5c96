"""What a guest holds, drawn on their card: the grid of sets, a row of deeds, and jokers."""

from collections.abc import Iterator, Sequence

from game.rules.royal.pieces import Casino, Joker
from game.rules.royal.spec import BoardSpec
from game.rules.royal.throws import Game
from game.text.royal.terms import casino_colours, numeral
from game.text.translator import Translator
from game.ui.art.cards.faces import joker_back
from game.ui.art.posters import draw_symbol
from game.ui.art.royal.fields import inks_for
from game.ui.core.boxes import Box, Cutter, centred, columns, inset, rows
from game.ui.core.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.core.paint.colours import RGB, ink_on
from game.ui.core.theme import Gap, Type
from game.views.royal.players import completing, deed_piles, joker_count, short_numeral

_DEED = 20  # its width, with the gap


def _games(board: BoardSpec) -> list[Game]:
    return [game for game in Game if any(casino.game is game for casino in board.casinos)]


def _cells(board: BoardSpec, box: Box, gap: float) -> Iterator[tuple[Casino, Box]]:
    """A column for each colour and a row for each symbol. Casinos that share both share the cell."""
    colours, games = casino_colours(board), _games(board)
    for colour, column in zip(colours, columns(box, len(colours), gap), strict=True):
        for game, cell in zip(games, rows(column, len(games), gap), strict=True):
            alike = [one for one in board.casinos if (one.colour, one.game) == (colour, game)]
            yield from zip(alike, columns(cell, len(alike), gap), strict=True)


def _fits(board: BoardSpec, box: Box, gap: float, least: float) -> bool:
    return all(cell.w >= least for _, cell in _cells(board, box, gap))


def draw_sets(canvas: Canvas, board: BoardSpec, held: frozenset[Casino], box: Box) -> None:
    """The grid of a large card. A board whose grid would be slivers gets deeds instead."""
    cut = Cutter(inset(box, 5, 4))
    side = cut.left(16, 4)
    if not _fits(board, cut.rest, 2.7, 15):
        draw_deeds(canvas, board, held, inset(box, 5, 1.5), lines=2)
        return
    games = _games(board)
    for game, row in zip(games, rows(side, len(games), 2.7), strict=True):
        draw_symbol(canvas, game, row.center, 12, canvas.theme.muted)
    _draw_grid(canvas, board, held, cut.rest, 2.7)


def draw_holdings(canvas: Canvas, board: BoardSpec, held: frozenset[Casino], box: Box) -> None:
    """Draw a small card's casinos: deeds while they fit, and then the grid without its numerals."""
    if len(held) + bool(completing(board, held)) > (box.w + 2) // _DEED + 1 and _fits(
        board, inset(box, 1.5), 1, 7
    ):
        canvas.rule(box, canvas.theme.ground)
        _draw_grid(canvas, board, held, inset(box, 1.5), 1)
    else:
        draw_deeds(canvas, board, held, box, lines=1)


def _draw_grid(canvas: Canvas, board: BoardSpec, held: frozenset[Casino], box: Box, gap: float) -> None:
    cells, wanted = dict(_cells(board, box, gap)), completing(board, held)
    for casino, cell in cells.items():
        inks = inks_for(board, casino)
        if casino in held:
            canvas.panel(cell, inks.main, radius=1.3)
            if cell.h >= 12:
                canvas.text(
                    numeral(board, casino.colour), cell, Type.FINE, ink_on(inks.main), CENTRE, bold=True
                )
        else:
            canvas.panel(cell, None, inks.light if casino in wanted else (*inks.main, 105), 1, 0.8)
        if casino in wanted:
            _draw_plus(canvas, cell, canvas.theme.text)
    for family in board.families:
        if len(part := family & held) >= board.rules.set_size:
            first, *others = (
                cells[casino] for casino in (family if len({one.game for one in part}) == 1 else part)
            )
            canvas.panel(first.unionall(others).inflate(gap + 1, gap + 1), None, canvas.theme.text, 2.5, 1.3)


def _draw_plus(canvas: Canvas, cell: Box, colour: RGB) -> None:
    arm = min(7.5, cell.h - 2)
    for size in ((arm, 1.4), (1.4, arm)):
        canvas.rule(centred(cell.center, *size), colour)


def draw_deeds(canvas: Canvas, board: BoardSpec, held: frozenset[Casino], box: Box, lines: int) -> None:
    """What is held comes first, and what would complete a set takes the places that are left."""
    across = max(1, int((box.w + 2) // _DEED))
    places = [
        Box(row.x + index * _DEED, row.y, _DEED - 2, row.h)
        for row in rows(box, lines, 1)
        for index in range(across)
    ]
    deeds = deed_piles(board, held, piled=len(held) > len(places))
    if sum(is_held for _, is_held in deeds) > len(places):
        deeds = deeds[: len(places) - 1]
        if hidden := len(held) - sum(len(pile) for pile, is_held in deeds if is_held):
            canvas.panel(places[-1], canvas.theme.field, radius=1.3)
            canvas.text(f"+{hidden}", places[-1], Type.FINE, canvas.theme.text, CENTRE, bold=True)
    for (pile, is_held), place in zip(deeds, places, strict=False):
        (_draw_deed if is_held else _draw_wanted)(canvas, board, pile, place)


def _draw_deed(canvas: Canvas, board: BoardSpec, pile: Sequence[Casino], box: Box) -> None:
    colour = inks_for(board, pile[0]).main
    canvas.panel(box, colour, radius=1.3)
    top, bottom = rows(box, 2)
    canvas.text(short_numeral(board, pile[0]), top.move(0, 0.7), Type.FINE, ink_on(colour), CENTRE, bold=True)
    if len(pile) == 1:
        draw_symbol(canvas, pile[0].game, bottom.center, 10, ink_on(colour))
    else:
        canvas.text(f"×{len(pile)}", bottom, Type.FINE, ink_on(colour), CENTRE)


def _draw_wanted(canvas: Canvas, board: BoardSpec, pile: Sequence[Casino], box: Box) -> None:
    """A plus, with the colour or the symbol that would complete a set."""
    theme, one_colour = canvas.theme, len({casino.colour for casino in pile}) == 1
    edge = inks_for(board, pile[0]).light if one_colour else theme.muted
    canvas.panel(box, theme.ground, edge, 1.3, 0.8)
    top, bottom = rows(box, 2)
    _draw_plus(canvas, top.move(0, 0.7), theme.text)
    if one_colour:
        canvas.text(short_numeral(board, pile[0]), bottom.move(0, -0.7), Type.FINE, edge, CENTRE, bold=True)
    else:
        draw_symbol(canvas, pile[0].game, bottom.center, 10, edge)


def joker_width(joker: Joker) -> float:
    return 17.3 + 13 * max(0, len(joker.games) - 1)


def draw_joker_tile(canvas: Canvas, joker: Joker, box: Box, ground: RGB, ink: RGB) -> None:
    canvas.panel(box, ground, radius=2.7)
    for game, cell in zip(joker.games, columns(inset(box, 2, 0), len(joker.games)), strict=True):
        draw_symbol(canvas, game, cell.center, 12, ink)
    if not joker.games:
        canvas.rule(centred(box.center, 8, 1.2), ink)


def draw_joker_count(canvas: Canvas, count: int, box: Box, ink: RGB) -> None:
    cut = Cutter(box)
    canvas.image(joker_back(canvas.px(20)), cut.left(15, 1).center)
    canvas.text(str(count), cut.rest, Type.NOTE, ink, CENTRE, bold=True)


def draw_joker_row(canvas: Canvas, words: Translator, jokers: tuple[Joker, ...], box: Box, lit: bool) -> None:
    theme, cut, shown = canvas.theme, Cutter(Box(box.x, box.y + 1.5, box.w, 21.3)), 0
    colours = (theme.ink, theme.text) if lit else (theme.text, theme.ink)
    for joker in jokers:
        if joker_width(joker) > cut.rest.w - (22 if shown < len(jokers) - 1 else 0):
            break
        draw_joker_tile(canvas, joker, cut.left(joker_width(joker), Gap.TIGHT), *colours)
        shown += 1
    said = joker_count(words, jokers)
    if shown < len(jokers):
        said = f"+{len(jokers) - shown}"
    elif canvas.width_of(said, Type.FINE) > cut.rest.w * canvas.pictures.text_scale:
        return
    canvas.text(said, cut.rest, Type.FINE, theme.ink_muted if lit else theme.muted, RIGHT if jokers else LEFT)
