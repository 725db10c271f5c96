"""The player cards: cash, casinos and jokers, for all to see."""

from functools import partial
from itertools import groupby

from game.rules.royal.pieces import Joker
from game.rules.royal.state import RoyalState
from game.text.royal.terms import casino_colours
from game.text.translator import Translator
from game.ui.art.cards.faces import joker_face
from game.ui.core.boxes import Box, Cutter
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Frame, Tip
from game.ui.scenes.royal.parts.tiles import draw_small_deed
from game.ui.scenes.royal.parts.track import field_tip
from game.ui.table.player_card import draw_player_card
from game.ui.table.scene import TableScene

_PIECE, _STEP = 23, 25


def joker_tip(words: Translator, joker: Joker) -> Tip:
    about = words("tip.joker", games=joker.games) if joker.games else words("tip.blank")
    return Tip(words("tip.joker_title", joker=joker), about)


def card_boxes(room: Box, count: int) -> dict[int, Box]:
    height = min(92.0, (room.h + 5) / count - 5)
    return {seat: Box(room.x, room.y + seat * (height + 5), room.w, height) for seat in range(count)}


def draw_players(frame: Frame, table: TableScene[RoyalState], cards: dict[int, Box]) -> None:
    state = table.shown
    active = table.question.seat if table.question else state.turn
    if active is None and table.playback.answered:
        active = table.playback.answered.seat  # the opening throw
    for seat, card in cards.items():
        frame.explain(("player", seat), card, partial(_player_tip, table, seat))
        hand = draw_player_card(frame, table, seat, card, active=seat == active, runner=seat == state.lap)
        row = Box(hand.x, hand.centery - 16, hand.w, 32)
        _draw_hand(frame, table, seat, row)


def _draw_hand(frame: Frame, table: TableScene[RoyalState], seat: int, box: Box) -> None:
    state, words = table.shown, table.words
    order = casino_colours(state.board)
    casinos = sorted(state.casinos[seat], key=lambda casino: (order.index(casino.colour), casino))
    places, jokers = int((box.w + 2) // _STEP), state.jokers[seat]
    piles = [[casino] for casino in casinos]
    if len(piles) + min(len(jokers), 3) > places:
        piles = [list(pile) for _, pile in groupby(casinos, lambda casino: casino.colour)]
    cut = Cutter(box)
    room = max(2, places - len(piles))
    for index, joker in enumerate(jokers[: room if len(jokers) <= room else room - 1]):
        cell = cut.right(_PIECE, 2)
        frame.image(joker_face(joker.games, frame.px(cell.h)), cell.center)
        frame.explain(("joker", seat, index), cell, partial(joker_tip, words, joker))
    if len(jokers) > room:
        _more(frame, cut.right(_PIECE, 2), len(jokers) - room + 1)
    room = int((cut.rest.w + 2) // _STEP)
    shown = piles if len(piles) <= room else piles[: room - 1]
    for pile in shown:
        cell = cut.left(_PIECE, 2)
        draw_small_deed(frame, state.board, pile, cell)
        if len(pile) == 1:
            frame.explain(("deed", pile[0]), cell, partial(field_tip, words, state, pile[0].field))
    if hidden := sum(map(len, piles[len(shown) :])):
        _more(frame, cut.left(_PIECE), hidden)
    if not piles and not jokers:
        frame.text(words("table.empty_hand"), box, 13, frame.theme.muted)


def _more(canvas: Canvas, box: Box, count: int) -> None:
    canvas.text(f"+{count}", box, 12, canvas.theme.accent_light, 0.5, bold=True)


def _player_tip(table: TableScene[RoyalState], seat: int) -> Tip:
    state, words = table.shown, table.words
    board, held = state.board, state.casinos[seat]
    casinos = sorted(held)
    lines = [
        words("tip.casinos", casinos=words.listing(casinos, "and", 80)) if held else words("table.empty_hand")
    ]
    if state.jokers[seat]:
        lines.append(words("tip.jokers", jokers=words.listing(state.jokers[seat], "and", 25)))
    if board.holds_set(held):
        lines.append(words("tip.has_set"))
    elif wanted := [casino for casino in board.casinos if board.holds_set(held | {casino})]:
        lines.append(words("tip.needs", casinos=wanted))
    if state.skips[seat]:
        lines.append(words("tip.skips", count=state.skips[seat]))
    return Tip(words.name(seat), "\n".join(lines))
