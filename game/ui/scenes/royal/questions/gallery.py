"""Choosing a casino from its poster: to challenge for, to take, or to part with."""

from functools import partial
from typing import Any

from game.rules.model import Move, Question
from game.rules.royal.moves import Auction, Challenge, Sell, Take
from game.rules.royal.pieces import Casino
from game.text.sentences import answer_label
from game.ui.art.guests import draw_seal
from game.ui.art.posters import draw_poster
from game.ui.art.royal.fields import poster_of
from game.ui.art.shapes import draw_halo
from game.ui.core.boxes import Box, centred, columns, inset, rows
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.theme import Corner, Gap, Height, Icon, Type
from game.ui.kit.buttons import Button
from game.ui.scenes.royal.questions.terrace import TerraceQuestion
from game.ui.scenes.royal.stage.terrace import Terrace
from game.views.royal.terrace import casino_remark

_ACROSS, _AT_ONCE = 6, 12


class GalleryScene(TerraceQuestion):
    def __init__(self, terrace: Terrace, question: Question[Any]) -> None:
        super().__init__(terrace, question)
        moves = [move for move in question.choices if isinstance(move, Challenge | Take | Auction | Sell)]
        self.moves = sorted(moves, key=lambda move: not self._note(move, move.casino))
        self.page = 0

    def suggest(self, move: Move) -> Move:
        self.page = self.moves.index(move) // _AT_ONCE if move in self.moves else self.page
        return move

    def _note(self, move: Move, casino: Casino) -> str:
        return casino_remark(self.table.playback, self.question.seat, move, casino)

    def draw_offer(self, frame: Frame, box: Box) -> None:
        shown = self.moves[self.page * _AT_ONCE :][:_AT_ONCE]
        lines = (
            [shown]
            if len(shown) <= _ACROSS
            else [shown[: (len(shown) + 1) // 2], shown[(len(shown) + 1) // 2 :]]
        )
        room = Box(box.x + Gap.CLOSE, box.y + 143, box.w - Gap.MEDIUM, 180 if len(lines) > 1 else 172)
        width = min(156.0, (room.w + Gap.CLOSE) / len(lines[0]) - 6, 96 if len(lines) > 1 else 156)
        for line, row in zip(lines, rows(room, len(lines), Gap.TIGHT), strict=True):
            cells = columns(
                centred(row.center, (width + 6) * len(line) - 6, min(row.h, max(width * 1.04, 100))),
                len(line),
                Gap.CLOSE,
            )
            for move, cell in zip(line, cells, strict=True):
                self._draw_choice(frame, cell, move, move.casino)

    def _draw_choice(self, frame: Frame, box: Box, move: Move, casino: Casino) -> None:
        theme, words, state = frame.theme, self.words, self.table.shown
        label, note = answer_label(words, self.question, move), self._note(move, casino)
        control = Control(
            move,
            box,
            partial(self.table.answer, move),
            partial(Tip, label, note),
            main=len(self.question.choices) == 1,
        )
        lit = frame.add(control) or frame.is_pointed_at(("field", casino.field))
        box = box.move(0, -3 * lit)
        frame.panel(box.move(0, 3).inflate(3, 2), (*theme.ground, 150), radius=Corner.PAPER)
        if lit or note:
            draw_halo(frame, box, theme.highlight if lit else theme.accent_light)
        draw_poster(frame, poster_of(words, state.board, casino), box)
        if isinstance(move, Challenge) and (owner := state.owner(casino)) is not None:
            draw_seal(frame, self.table.guest(owner), (box.x + 13, box.y + (30 if note else 13)), Icon.LARGE)
        if note:
            tag = Box(box.x, box.y, box.w, 16)
            frame.panel(tag, theme.accent, radius=1.5)
            frame.text(note, inset(tag, 1, 0), Type.FINE, theme.ink, CENTRE, bold=True)

    def draw_answers(self, frame: Frame, box: Box) -> None:
        self.draw_quiet_pass(frame, box)
        if (pages := -(-len(self.moves) // _AT_ONCE)) > 1:
            turn = partial(setattr, self, "page", (self.page + 1) % pages)
            label = self.words("gallery.more", page=self.page + 1, pages=pages)
            Button("more casinos", label, turn, steady=True).draw(
                frame, Box(box.x, box.y + 14, 130, Height.SMALL_BUTTON), Type.NOTE
            )
