"""The ring of fields, with its owners and the fields that can be clicked."""

from collections.abc import Mapping
from functools import partial

from game.rules.model import Move
from game.rules.royal.moves import Go
from game.rules.royal.state import RoyalState
from game.text.translator import Translator
from game.ui.art.royal.fields import draw_field, draw_for_sale, draw_owner, draw_price, inks_for
from game.ui.art.royal.ring import draw_bare_ring
from game.ui.art.shapes import draw_halo
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.theme import Corner
from game.ui.scenes.royal.layout import RoyalLayout
from game.ui.table.scene import TableScene
from game.views.royal.ring import field_description, targets


def draw_ring(frame: Frame, table: TableScene[RoyalState], layout: RoyalLayout) -> None:
    state, words, offered = table.shown, table.words, targets(table.question)
    draw_bare_ring(frame, words, state.board, layout)
    prices_differ = len(set(map(state.board.price_of, state.board.casinos))) > 1
    for casino in state.board.casinos:
        tile, owner = layout.tiles[casino.field], state.owner(casino)
        if owner is None and prices_differ:
            draw_price(frame, words, state.board.price_of(casino), tile)
        elif owner is None:
            draw_for_sale(frame, words, tile, inks_for(state.board, casino))
        else:
            draw_owner(frame, table.guest(owner), tile, runner=owner == state.lap)
    lit = _lit_fields(frame, state, offered)
    for field, tile in enumerate(layout.tiles):
        move, tip = offered.get(field), partial(_field_tip, words, state, field)
        key = (
            move if isinstance(move, Go) else ("field", field)
        )  # a casino's own key is its poster on the stage
        pointed = frame.add(Control(key, tile, partial(table.answer, move) if move else None, tip))
        if lit is not None and field not in lit:
            frame.panel(tile.inflate(3, 3), (*frame.theme.ground, 150), radius=2)
        elif pointed or (move and frame.is_pointed_at(move)):
            draw_halo(frame, tile, frame.theme.highlight)
            frame.panel(tile.inflate(5, 5), None, frame.theme.highlight, Corner.PAPER, 3)
        elif (lit is not None and len(lit) < len(layout.tiles) - 4) or (
            state.turn is not None and field == state.fields[state.turn]
        ):
            frame.panel(tile.inflate(5, 5), None, frame.theme.accent_light, Corner.PAPER, 2.6)


def _field_tip(words: Translator, state: RoyalState, field: int) -> Tip:
    """Return a field's tip, with the field shown large, as a long track has small ones."""
    said = field_description(words, state, field)
    return Tip("", said, lambda canvas, box: draw_field(canvas, words, state.board, field, box))


def _lit_fields(frame: Frame, state: RoyalState, offered: Mapping[int, Move]) -> set[int] | None:
    """The casinos of the player who is pointed at, or else the fields on offer. The others are dimmed."""
    for seat, held in enumerate(state.casinos):
        if held and frame.is_pointed_at(("player", seat)):
            return {casino.field for casino in held}
    return set(offered) or None
