"""All of a game's boards, each with a picture."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.storage.library import BoardFile, library, own_folder, remix, stamp
from game.text.problems import cause
from game.text.seats import seats_at
from game.text.translator import printable
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.stack import AppContext, Scene
from game.ui.scenes.games import GAMES
from game.ui.scenes.workshop.file_actions import writing
from game.ui.scenes.workshop.preview import Preview
from game.ui.widgets.buttons import Button
from game.ui.widgets.ornament import hall, heading, well
from game.ui.widgets.slider import Scroll

_ACROSS = 4
_CARD = 244
_LOOK_EVERY = 0.5


class Chooser(Scene):
    def __init__(self, app: AppContext, game: str, chosen: Path, use: Callable[[BoardFile], None]) -> None:
        super().__init__(app)
        self.game, self.chosen, self.use = game, chosen, use
        self.scroll = Scroll("boards")
        self._waited = 0.0
        self._read()

    def _read(self) -> None:
        self._stamp, self.boards = stamp(own_folder()), library(self.game)

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        if self._waited < _LOOK_EVERY:
            return False
        self._waited = 0
        if changed := stamp(own_folder()) != self._stamp:
            self._read()
        return changed

    def preview(self, path: Path) -> None:
        self._read()
        self.chosen, self.scroll.first = path, len(self.boards) if path.parent == own_folder() else 0
        self.app.stack.push(Preview(self.app, path, self.use))

    def _remix(self, one: BoardFile) -> None:
        words = self.words
        name = words("workshop.my", name=words.board_name(one.board) if one.board else one.path.stem)
        with writing(self.app):
            copy = remix(one.path, name, words("workshop.file_heading"))
            self.preview(copy)
            self.app.open_on_desktop(copy)

    def _open_folder(self) -> None:
        with writing(self.app):
            own_folder().mkdir(parents=True, exist_ok=True)
            self.app.open_on_desktop(own_folder())

    def draw(self, frame: Frame) -> None:
        words, cut = self.words, Cutter(hall(frame))
        heading(frame, words("workshop.title"), cut.top(42, 6))
        one = next((one for one in self.boards if one.path == self.chosen), self.boards[0])
        broken = words("workshop.mend_first") if one.refused else ""
        buttons = [
            Button("back", words("back"), self.close, "left"),
            Button(
                "folder",
                words("workshop.folder"),
                self._open_folder,
                "folder",
                tip=printable(str(own_folder())),
            ),
            Button(
                "remix",
                words("workshop.remix"),
                partial(self._remix, one),
                "pencil",
                tip=words("workshop.remix_tip"),
            ),
            Button("preview", words("workshop.preview"), partial(self.preview, one.path), "chart"),
            Button("use", words("workshop.use"), partial(self.use, one), "check", refusal=broken, main=True),
        ]
        for button, cell in zip(buttons, columns(cut.bottom(52, 4), len(buttons), 12), strict=True):
            button.draw(frame, cell)
        frame.text(words("workshop.drop"), cut.bottom(26, 2), 14, frame.theme.muted, CENTRE)
        lines = -(-len(self.boards) // _ACROSS)
        shown = self.scroll.draw(frame, cut.rest, lines, int((cut.rest.h + 10) // _CARD))
        cut.right(20 if len(shown) < lines else 0)
        for line in shown:
            boards = self.boards[line * _ACROSS : (line + 1) * _ACROSS]
            for board_file, cell in zip(boards, columns(cut.top(_CARD - 10, 10), _ACROSS, 12), strict=False):
                self._draw_card(frame, cell, board_file, board_file is one)
        if lines == 1 and not any(board_file.own for board_file in self.boards):
            self._draw_invitation(frame, cut.rest)

    def _draw_invitation(self, frame: Frame, box: Box) -> None:
        theme = frame.theme
        well(frame, box)
        words, cut = self.words, Cutter(centred(box.center, 680, 180))
        frame.icon("pencil", cut.top(60, 4).center, 48)
        frame.text(words("workshop.invitation"), cut.top(40, 4), 24, theme.accent_light, CENTRE, bold=True)
        how = words("workshop.invitation_how", remix=words("workshop.remix"))
        frame.text(how, cut.rest, 17, theme.text, CENTRE, drop=0)

    def _draw_card(self, frame: Frame, box: Box, one: BoardFile, chosen: bool) -> None:
        theme = frame.theme
        words, board = self.words, one.board
        tip = partial(Tip, "", printable(str(one.path))) if one.own else None
        lit = frame.add(
            Control(("board", one.path.name, one.own), box, partial(setattr, self, "chosen", one.path), tip)
        )
        frame.panel(
            box,
            (*theme.well, 220),
            theme.highlight if chosen else theme.accent_light if lit else theme.accent_dark,
            12,
            3 if chosen else 1,
        )
        cut = Cutter(inset(box, 10, 8))
        whose = words("workshop.own" if one.own else "workshop.shipped")
        frame.text(whose, cut.bottom(18), 13, theme.muted, CENTRE)
        if board:
            frame.text(seats_at(words, board), cut.bottom(20), 14, theme.text, CENTRE)
        name = words.board_name(board) if board else printable(one.path.name)
        frame.text(
            name, cut.bottom(30, 4), 18, theme.accent_light if chosen else theme.text, CENTRE, bold=True
        )
        if board:
            picture = centred(cut.rest.center, min(cut.rest.w, cut.rest.h * 1.45), cut.rest.h - 2)
            frame.cached(
                ("miniature", board), picture, lambda on: GAMES[self.game].draw_miniature(on, picture, board)
            )
        elif one.refused:
            problem = one.refused.problems[0]
            frame.icon("warning", cut.top(44).center, 36, theme.warning)
            frame.text(
                words("workshop.problem", line=problem.place.line, cause=cause(words, problem)),
                cut.rest,
                14,
                theme.warning,
                CENTRE,
            )
