"""A board on the real table, following its file, with a summary beside it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from game.analysis.survey import Survey
from game.formats.boards import MOST_BYTES
from game.formats.decoding import decode, read_bytes
from game.formats.problems import Place, Problem, Refused
from game.formats.records import Record
from game.formats.seats import Seat
from game.play.match import Match
from game.storage.library import BoardFile, read_board_file, stamp
from game.text.problems import cause
from game.text.translator import printable
from game.ui.art.inks import RED
from game.ui.art.lobby import cornice_corners, draw_room
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Focus, Frame
from game.ui.core.paint.renderer import Renderer
from game.ui.core.picture_cache import PictureCache
from game.ui.core.stack import AppContext, Scene
from game.ui.scenes.navigation import new_table
from game.ui.scenes.royal.board import RoyalBoardScene
from game.ui.table.scene import Controller, TableScene
from game.ui.widgets.article import Article, Paragraph
from game.ui.widgets.buttons import Button
from game.ui.widgets.ornament import framed_panel

_LOOK_EVERY = 0.25
_SURVEY_SLICE = 0.005


class Preview(Scene):
    def __init__(self, app: AppContext, path: Path, play: Callable[[BoardFile], None]) -> None:
        super().__init__(app)
        self.path, self.play = path, play
        self.table: TableScene[Any] | None = None  # of the last board that was sound
        self.survey: Survey | None = None
        self._summary, self._errors = Article("summary"), Article("errors")
        self._waited = 0.0
        self._load()

    def _load(self) -> None:
        self._stamp = stamp(self.path.parent)
        self.board_file = read_board_file(self.path, self._stamp)
        self._lines: list[str] = []
        if board := self.board_file.board:
            numbers = range(1, min(board.rules.min_players, 6) + 1)
            seats = tuple(Seat(self.words("setup.player", number=number)) for number in numbers)
            self.table = new_table(self.app, Controller(Match(Record(board, seats))))
            self.table.playback.remark, self.survey = self._remark, Survey(board)
            return
        with suppress(Refused):
            self._lines = decode(read_bytes(self.path, MOST_BYTES, Place("")), "").split("\n")

    def update(self, seconds: float) -> bool:
        surveying = bool(self.survey and not self.survey.done)
        if self.survey and surveying:
            self.survey.advance(_SURVEY_SLICE)
        self._waited += seconds
        if self._waited < _LOOK_EVERY:
            return bool(self.survey and surveying and self.survey.done)
        self._waited = 0
        if changed := stamp(self.path.parent) != self._stamp:
            self._load()
        return changed or surveying

    def _remark(self) -> str:
        said = self.words(
            "workshop.follows" if self.board_file.own else "workshop.shipped_preview", file=self.path.name
        )
        return f"{said} {self.words('workshop.shares')}" if self.survey and any(self.survey.visits) else said

    def draw(self, frame: Frame) -> None:
        theme = frame.theme
        words = self.words
        whole = Cutter(draw_room(frame, words("workshop.preview"), RED))
        side = whole.right(270, 24)
        board = centred(whole.rest.center, whole.rest.w - 8, (whole.rest.w - 8) * 9 / 16)
        frame.panel(board.inflate(18, 18).move(3, 5), (*theme.ink, 110), radius=2)
        frame.panel(board.inflate(16, 16), theme.text, radius=2)
        if self.table and self.survey:
            frame.image(self._picture(frame, self.table, self.survey, board), board.center)
        else:
            framed_panel(frame, board)
        if self.board_file.refused:
            height = min(440, 100 + 90 * len(self.board_file.refused.problems))
            self._draw_errors(frame, centred(board.center, 740, height), self.board_file.refused)
        cut = Cutter(side)
        refusal = words("workshop.mend_first") if self.board_file.refused else ""
        play = Button(
            "play",
            words("workshop.play"),
            partial(self.play, self.board_file),
            refusal=refusal,
            main=True,
        )
        play.draw(frame, cut.bottom(47, 16), 20)
        back, edit = cornice_corners(frame)
        Button("back", words("back"), self.close, "left", inks=RED).draw(frame, back, 13.5)
        locked = "" if self.board_file.own else words("workshop.locked")
        opening = partial(self.app.open_on_desktop, self.path)
        Button(
            "edit",
            words("workshop.edit"),
            opening,
            "pencil",
            tip=printable(str(self.path)),
            refusal=locked,
            inks=RED,
        ).draw(frame, edit, 13.5)
        frame.panel(cut.rest, theme.text, radius=2)
        self._summary.draw(frame, inset(cut.rest, 7, 8).move(4, 0), self._paragraphs(frame))

    def _picture(self, frame: Frame, table: TableScene[Any], survey: Survey, box: Box) -> pygame.Surface:
        """The whole table, as in a smaller window."""
        size = frame.px(box.w), frame.px(box.w * 9 / 16)

        def make() -> pygame.Surface:
            surface = pygame.Surface(size, depth=32)
            small = Frame(surface, PictureCache(size, theme=frame.theme), Focus())
            table.draw(small)
            if isinstance(table, RoyalBoardScene):
                table.draw_visits(small, survey.visits if survey.done else ())
            Renderer(surface).show(small.commands)
            return surface

        return frame.pictures.get((table.match.record.board, table.words, survey.done, size), make)

    def _paragraphs(self, canvas: Canvas) -> list[Paragraph]:
        theme = canvas.theme
        if not (self.table and self.survey):
            return []
        words = self.table.words
        found = [Paragraph(words.board_name(self.table.match.record.board), 20, RED.darkest, True)]
        if not self.survey.done:
            found.append(
                Paragraph(
                    words("workshop.surveying", share=words.percent(self.survey.progress, 0)),
                    13,
                    theme.ink_muted,
                )
            )
        for section in self.survey.sections(words):
            found.append(Paragraph(section.title, 15, RED.dark, True, 12))
            found += [
                Paragraph(line, 13, RED.dark if section.warning else theme.ink) for line in section.lines
            ]
        return found

    def _draw_errors(self, frame: Frame, box: Box, refused: Refused) -> None:
        theme = frame.theme
        frame.panel(box, theme.ground, theme.warning, 12, 2)
        cut = Cutter(inset(box, 20, 14))
        title = self.words("workshop.errors", count=len(refused.problems), file=self.path.name)
        frame.text(title, cut.top(32, 2), 20, theme.warning, bold=True)
        self._errors.draw(
            frame,
            cut.rest,
            [part for problem in refused.problems for part in self._explained(frame, problem)],
        )

    def _explained(self, canvas: Canvas, problem: Problem) -> list[Paragraph]:
        file, line, column = problem.place
        here = Path(file) == self.path
        where = self.words(
            "workshop.line" if here else "workshop.line_in", line=line, column=column, file=Path(file).name
        )
        source = printable(self._lines[line - 1]).strip()[:110] if here and line <= len(self._lines) else ""
        said = cause(self.words, problem)
        return [
            Paragraph(f"{where}   {source}", 15, canvas.theme.accent_light, True, 12),
            Paragraph(said, 16),
        ]
