"""What lies on the track: owners' marks, tokens, lit fields, and the chances of a throw."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import partial

from game.rules.model import Move
from game.rules.royal.pieces import Casino
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.movement import destination
from game.rules.royal.throws import TWO_DICE
from game.text.royal.terms import field_help, numeral
from game.text.translator import Translator, term
from game.ui.art.tokens import owner_mark, token, token_colour
from game.ui.core.boxes import Box, Point, centred
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.paint.colours import mix
from game.ui.scenes.royal.parts.layout import RoyalLayout
from game.ui.scenes.royal.parts.tiles import is_strip
from game.ui.table.scene import TableScene

TOKEN = 46
_CROWDED_TOKEN = 38


def field_tip(words: Translator, state: RoyalState, field: int) -> Tip:
    what, board = state.board.track[field].what, state.board
    if not isinstance(what, Casino):
        game = words("tip.area", game=board.track[field].game)
        return Tip(term(what, words), f"{field_help(words, what)}\n{game}")
    owner = state.owner(what)
    facts = {"numeral": numeral(board, what.colour), "game": what.game, "owner": owner}
    return Tip(
        term(what, words),
        words("tip.unsold" if owner is None else "tip.owned", price=board.rules.casino_price, **facts),
    )


def draw_fields(
    frame: Frame, table: TableScene[RoyalState], layout: RoyalLayout, targets: Mapping[int, Move]
) -> None:
    """With `targets`, those fields can be clicked and the others are dimmed."""
    theme = frame.theme
    state = table.shown
    for seat, casinos in enumerate(state.casinos):
        for casino in casinos:
            _draw_owner(frame, layout.tiles[casino.field], table.match.record.token_index(seat))
    for field, tile in enumerate(layout.tiles):
        tip = partial(field_tip, table.words, state, field)
        if field in targets:
            lit = frame.add(Control(targets[field], tile, partial(table.answer, targets[field]), tip))
            frame.panel(
                tile.inflate(3, 3),
                (*theme.highlight, 50) if lit else None,
                theme.highlight if lit else theme.accent_light,
                7,
                3,
            )
        else:
            frame.explain(("field", field), tile, tip)
            if targets:
                frame.panel(tile, (*theme.shadow, 120), radius=6)


def _draw_owner(canvas: Canvas, tile: Box, token_index: int) -> None:
    if not is_strip(tile):
        plinth = Box(tile.x, tile.bottom - 28, tile.w, 28)
        canvas.panel(plinth, mix(canvas.theme.ground, token_colour(token_index), 0.22), radius=6)
        canvas.rule(Box(plinth.topleft, (plinth.w, 3)), token_colour(token_index))
        canvas.image(owner_mark(token_index, canvas.px(19)), (tile.right - 13, tile.bottom - 13))
    elif tile.w > tile.h:
        canvas.image(owner_mark(token_index, canvas.px(15)), (tile.right - 4, tile.bottom - 6))
    else:
        canvas.image(owner_mark(token_index, canvas.px(15)), (tile.right - 6, tile.bottom - 4))


def stand(tile: Box, place: int = 0, crowd: int = 1) -> Point:
    """Where the `place`th of a `crowd` of tokens stands: up to three abreast, in rows."""
    across = min(crowd, 3 if tile.w > 60 else 2)
    row, column = divmod(place, across)
    step = 27.0 if across > 2 or tile.w > 60 else 20.0
    x = tile.centerx + (column - (across - 1) / 2) * step - (14 if crowd == 1 and tile.w > 60 else 0)
    depth = (crowd - 1) // across
    return x, min(tile.bottom - 13, tile.centery + 29 + 8 * depth) - (depth - row) * 28


def draw_tokens(
    canvas: Canvas, table: TableScene[RoyalState], layout: RoyalLayout, lifted: int | None
) -> None:
    theme = canvas.theme
    state = table.shown
    for field in sorted(set(state.fields), key=lambda field: layout.tiles[field].y):
        crowd = [seat for seat, at in enumerate(state.fields) if at == field and seat != lifted]
        for place, seat in enumerate(crowd):
            height = TOKEN if len(crowd) < 3 else _CROWDED_TOKEN
            x, y = stand(layout.tiles[field], place, len(crowd))
            if seat == state.turn:
                canvas.panel(
                    Box(x - height * 0.45, y - height * 0.575, height * 0.9, height * 0.9),
                    (*theme.highlight, 150),
                    theme.accent,
                    30,
                    1.5,
                )
            canvas.image(
                token(table.match.record.token_index(seat), canvas.px(height), seat == state.lap), (x, y)
            )


def chances(state: RoyalState, seat: int) -> dict[int, Fraction]:
    reached = Counter(destination(state, seat, dice.first + dice.second)[0] for dice in TWO_DICE)
    return {field: Fraction(ways, len(TWO_DICE)) for field, ways in reached.items()}


def draw_shares(
    canvas: Canvas,
    words: Translator,
    layout: RoyalLayout,
    state: RoyalState,
    shares: Mapping[int, Fraction | float],
    places: int = 0,
) -> None:
    """A percentage on each of these fields. On a narrow field it stands beside it, clear of the name."""
    theme = canvas.theme
    for field, share in shares.items():
        tile, what, lane = layout.tiles[field], state.board.track[field].what, layout.lane(field)
        owned = isinstance(what, Casino) and state.owner(what) is not None
        pill = Box(0, tile.bottom - 19, 35 + 4 * places, 17)
        pill.right = tile.right - (26 if owned else 2)
        if is_strip(tile) and lane:
            pill = centred(lane.center, min(pill.w, tile.w + 1), pill.h).clamp(layout.felt)
        elif isinstance(what, Casino) and field in state.fields:
            pill.topright = tile.right - 2, tile.y + 1  # clear of the tokens
        canvas.panel(pill, theme.ground, theme.accent, 8)
        canvas.text(words.percent(share, places), pill, 12, theme.accent_light, CENTRE, bold=True)
