"""The workshop's shelves: every board's cover, and the chosen one's miniature."""

from collections.abc import Callable
from functools import partial
from math import ceil
from pathlib import Path

from game.formats.problems import Refused
from game.storage.library import BoardFile, library, own_folder, remix
from game.text.problems import cause
from game.text.translator import printable
from game.ui.art.drawings import draw_art
from game.ui.art.inks import RED
from game.ui.art.lobby import cornice_corners, draw_room
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext, Scene
from game.ui.scenes.games import GAMES
from game.ui.scenes.workshop.file_actions import writing
from game.ui.scenes.workshop.folder_watch import FolderWatch
from game.ui.scenes.workshop.preview import Preview
from game.ui.widgets.buttons import Button
from game.ui.widgets.cover import cover_of, description_of
from game.ui.widgets.slider import Scroll

_ACROSS = 4
_COVER = (168, 242)
_SHELF = 286


class Chooser(Scene):
    """Without a `game`, it has the boards of both."""

    def __init__(
        self, app: AppContext, game: str | None, chosen: Path | None, use: Callable[[BoardFile], None]
    ) -> None:
        super().__init__(app)
        self.game, self.chosen, self.use = game, chosen, use
        self.scroll = Scroll("boards")
        self.boards = library(game)
        self._watch = FolderWatch()

    def update(self, seconds: float) -> bool:
        if changed := self._watch.has_changed(seconds):
            self.boards = library(self.game)
        return changed

    def preview(self, path: Path) -> None:
        self.boards = library(self.game)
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
        words, (left, right) = self.words, cornice_corners(frame)
        cut = Cutter(draw_room(frame, words("menu.workshop"), RED))
        Button("back", words("back"), self.close, "left", inks=RED).draw(frame, left, 13.5)
        where = printable(str(own_folder()))
        folder = Button("folder", words("workshop.folder"), self._open_folder, "folder", tip=where, inks=RED)
        folder.draw(frame, right, 13.5)
        one = next((one for one in self.boards if one.path == self.chosen), self.boards[0])
        side = cut.right(420, 20)
        frame.text(words("workshop.drop"), cut.bottom(24, 4), 14, RED.palest, CENTRE)
        self._draw_shelves(frame, cut.rest, one)
        self._draw_chosen(frame, centred(side.center, side.w, min(side.h, 596)), one)

    def _draw_shelves(self, frame: Frame, box: Box, chosen: BoardFile) -> None:
        lines, room = ceil(len(self.boards) / _ACROSS), int(box.h // _SHELF)
        shown = self.scroll.draw(frame, box, lines, room)
        cut = Cutter(centred(box.center, box.w - 36, room * _SHELF))
        for line in shown:
            shelf = cut.top(_SHELF)
            draw_art(
                frame,
                "lobby/rack",
                Box(shelf.x - 8, shelf.y + 12 + _COVER[1], shelf.w + 16, 30),
                crop=(0, 0, 660, 40),
            )
            boards = self.boards[line * _ACROSS : (line + 1) * _ACROSS]
            for one, cell in zip(boards, columns(shelf, _ACROSS), strict=False):
                place = Box((cell.centerx - _COVER[0] / 2, cell.y + 12), _COVER)
                cover = cover_of(self.words, one)._replace(tip=printable(str(one.path)) if one.own else "")
                choose = partial(setattr, self, "chosen", one.path)
                picture = cover.draw(frame, ("board", one.file_name, one.own), place, choose, one is chosen)
                if one.refused:
                    self._draw_problem(frame, picture, one.refused)
        if lines == 1:
            self._draw_invitation(frame, cut.top(_SHELF))

    def _draw_invitation(self, frame: Frame, box: Box) -> None:
        words, cut = self.words, Cutter(centred(box.center, 640, 190))
        frame.panel(cut.rest.inflate(40, 36), RED.darkest, RED.main, 12, cut=True)
        draw_art(frame, "covers/workshop", cut.left(165, 26))
        frame.text(words("workshop.invitation"), cut.top(70, 4), 26, role="headline")
        how = words("workshop.invitation_how", remix=words("workshop.remix"))
        frame.text(how, cut.rest, 17, RED.palest, drop=0)

    def _draw_problem(self, frame: Frame, box: Box, refused: Refused) -> None:
        problem, cut = refused.problems[0], Cutter(inset(box, 8))
        frame.panel(box, RED.darkest, radius=1)
        frame.icon("warning", cut.top(44).center, 34, frame.theme.warning)
        said = self.words("workshop.problem", line=problem.place.line, cause=cause(self.words, problem))
        frame.text(said, cut.rest, 14, frame.theme.warning, CENTRE)

    def _draw_chosen(self, frame: Frame, box: Box, one: BoardFile) -> None:
        theme, words, cut = frame.theme, self.words, Cutter(box)
        main = cut.bottom(47, 20)
        frame.panel(cut.rest.move(4, 6), (*theme.ink, 110), radius=2)
        frame.panel(cut.rest, theme.text, radius=2)
        page = Cutter(inset(cut.rest, 14))
        picture = page.top(page.rest.w / 1.6, 14)
        if board := one.board:
            paint = GAMES[board.game].draw_miniature
            frame.cached(("miniature", board), picture, lambda on: paint(on, picture, board))
        elif one.refused:
            self._draw_problem(frame, picture, one.refused)
        title = cover_of(words, one).title.upper()
        frame.text(title, page.top(36), 24, RED.darkest, CENTRE, role="sign", spacing=0.06)
        whose = words("workshop.own" if one.own else "workshop.shipped")
        frame.text(whose, page.top(20, 4), 14, RED.dark, CENTRE)
        left, right = columns(page.bottom(42, 8), 2, 10)
        broken = words("workshop.mend_first") if one.refused else ""
        frame.text(broken or description_of(words, one), inset(page.rest, 10, 0), 17, theme.ink, CENTRE)
        tip = words("workshop.remix_tip")
        Button("remix", words("workshop.remix"), partial(self._remix, one), "pencil", tip=tip, inks=RED).draw(
            frame, left, 16
        )
        Button("preview", words("workshop.preview"), partial(self.preview, one.path), "chart", inks=RED).draw(
            frame, right, 16
        )
        use = Button("use", words("workshop.use"), partial(self.use, one), refusal=broken, main=True)
        use.draw(frame, inset(main, 40, 0), 22)
