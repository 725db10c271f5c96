"""The lines in the sky above the quay: the round, what is asked or going on, and any warning."""

from collections import Counter

from game.play.rounds import foreseeing
from game.rules.anchor.cloth import chance_of_shortfall
from game.rules.anchor.moves import Stakes
from game.rules.anchor.state import AnchorState
from game.text.sentences import ask
from game.ui.art import quay
from game.ui.art.shapes import draw_glow
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.theme import Height, Type
from game.ui.kit.ornament import draw_ribbon
from game.ui.scenes.anchor import rack
from game.ui.scenes.anchor.staking import Draft
from game.ui.table.scene import TableScene
from game.ui.table.stage import draw_headline
from game.ui.table.why import WHY, draw_why


def draw_header(
    frame: Frame, table: TableScene[AnchorState], box: Box, draft: Draft | None, stakes: Stakes
) -> None:
    words, state, cut = table.words, table.shown, Cutter(box)
    name = table.city.name if table.city else words.board_name(state.board)
    caption = f"{name}  ·  {_round(table)}".upper()
    frame.text(caption, cut.top(Height.LINE), Type.NOTE, quay.DELFT.palest, CENTRE, role="sign", spacing=0.2)
    question = draft.question if draft else table.question
    if question is None:
        draw_headline(frame, table.playback.caption(words), cut.top(64), Type.TITLE)
        return
    draw_glow(
        frame, centred((box.centerx, box.bottom - 14), 860, 84), quay.DELFT.darkest, 0.4
    )  # for contrast
    sentence, why = ask(words, question, state, briefly=True)
    draw_headline(frame, sentence, cut.top(54), Type.DISPLAY)
    warning = (rack.trouble(words, draft) or _short_bank(table, stakes)) if draft else ""
    line = inset(cut.rest, 34, 0)
    if warning:
        used = centred(line.center, min(line.w, frame.measure(warning, line.w, Type.SMALL)[0] + 40), 32)
        frame.text(warning, draw_ribbon(frame, used), Type.SMALL, frame.theme.warning, CENTRE)
    else:
        used = frame.text(why, line, Type.BODY, frame.theme.text, CENTRE)
    draw_why(frame, table, centred((used.right + WHY[0] / 2 + 8, line.centery), *WHY))


def _round(table: TableScene[AnchorState]) -> str:
    state, agreed = table.shown, table.shown.board.rules.circuits
    if state.winners:
        return table.words("anchor.round", round=max(1, table.match.state.rounds))
    called = table.match.record.evening.last_round if table.controller.is_live else None
    if last := foreseeing(state, called).last_round:
        return table.words("table.round_of", round=min(state.turns, last), rounds=last)
    if not agreed:
        return table.words("anchor.round", round=state.turns)
    return table.words(
        "anchor.round_of", round=state.turns, circuit=min(state.circuits + 1, agreed), circuits=agreed
    )


def _short_bank(table: TableScene[AnchorState], stakes: Stakes) -> str:
    state, totals = table.shown, Counter[str]()
    assert state.banker is not None
    for square, amount in stakes:
        totals[square] += amount
    cash = state.cash[state.banker]
    chance = chance_of_shortfall(state.board, tuple(totals.items()), cash)
    return table.words("anchor.bank_short", seat=state.banker, cash=cash, chance=chance) if chance else ""
