"""How each question is put on the board: its buttons, and the fields that can be clicked."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.rules.model import Move, Question, Word
from game.rules.royal.moves import Auction, Challenge, Discard, Go, PlayJoker, Sell, Take
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.auction import MakeBid
from game.rules.royal.steps.betting import PlaceBet
from game.text.sentences import answer_label, ask
from game.ui.art.cards.faces import joker_face
from game.ui.core.boxes import Box, Cutter
from game.ui.core.frame import Control, Frame
from game.ui.scenes.royal.parts.players import joker_tip
from game.ui.table.scene import TableScene
from game.ui.table.why import draw_why
from game.ui.widgets import prompt
from game.ui.widgets.buttons import Button, button_row

_ICONS = {Word.ROLL: "dice", Word.ANNOUNCE: "laurel", Word.COLLECT: "coins"}
_MOST_NAMED = 3


def targets(question: Question[Any] | None) -> dict[int, Move]:
    """By field: the answers that are given by clicking on the track or in the grid of sets."""
    found: dict[int, Move] = {}
    for move in question.choices if question else ():
        if isinstance(move, Go):
            found[move.field] = move
        elif isinstance(move, Challenge | Take | Auction | Sell):
            found[move.casino.field] = move
    return found


def draw_question(
    frame: Frame, table: TableScene[RoyalState], box: Box, open_dialog: Callable[[], None]
) -> None:
    question, words, cut = table.question, table.words, Cutter(box)
    assert question
    prompt.draw_prompt(
        frame,
        cut.top(prompt.HEIGHT + 8),
        table.match.record.token_index(question.seat),
        *ask(words, question, table.match.state),
    )
    cut.left(54)
    row = Cutter(cut.top(52))
    buttons = []
    if isinstance(question, PlaceBet | MakeBid):
        label = words("answer.to_auction" if isinstance(question, MakeBid) else "answer.to_bet")
        buttons.append(Button("open", label, open_dialog, main=True))
    jokers = [move for move in question.choices if isinstance(move, PlayJoker | Discard)]
    if len(jokers) == 1:
        label = words(
            "answer.joker" if isinstance(jokers[0], PlayJoker) else "answer.discard", joker=jokers[0].joker
        )
        buttons.append(Button(jokers[0], label, partial(table.answer, jokers[0]), "joker", main=True))
    for move in jokers if len(jokers) > 1 else ():
        _draw_joker(frame, table, row.left(50, 8).inflate(0, 18).move(0, 6), move)
    named = [move for move in question.choices if isinstance(move, Take | Auction | Sell)]
    for lot in named if len(named) <= _MOST_NAMED else [lot for lot in named if isinstance(lot, Sell)][:1]:
        label = words(
            f"answer.{type(lot).__name__.lower()}",
            casino=lot.casino,
            price=table.shown.board.rules.bank_price,
        )
        buttons.append(Button(("named", lot), label, partial(table.answer, lot), main=len(named) == 1))
    for word in [move for move in question.choices if isinstance(move, Word)]:
        label = words(f"answer.{word}", offer=getattr(question, "offer", 0))
        main = not buttons and word not in (Word.PASS, Word.ACCEPT)
        buttons.append(Button(word, label, partial(table.answer, word), _ICONS.get(word, ""), main=main))
    styled = Word | PlayJoker | Discard | Go | Challenge | Take | Auction | Sell
    for other in [move for move in question.choices if not isinstance(move, styled)]:
        buttons.append(Button(other, answer_label(words, question, other), partial(table.answer, other)))
    button_row(frame, row.rest, buttons, 18)
    draw_why(frame, table, box)


def _draw_joker(frame: Frame, table: TableScene[RoyalState], box: Box, move: PlayJoker | Discard) -> None:
    theme = frame.theme
    lit = frame.add(
        Control(move, box, partial(table.answer, move), partial(joker_tip, table.words, move.joker))
    )
    box = box.move(0, -4 if lit else 0)
    frame.image(joker_face(move.joker.games, frame.px(box.h)), box.center)
    frame.panel(box.inflate(3, 3), None, theme.highlight if lit else theme.accent_light, 6, 2)
