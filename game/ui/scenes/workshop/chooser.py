"""The workshop's shelves: every board's cover, and the chosen one's miniature."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path

from game.formats.reading.problems import Refused
from game.people.names import printable
from game.storage.incoming import unpacked
from game.storage.library import ENDINGS, BoardFile, own_folder
from game.storage.removed_boards import removed_boards
from game.ui.art.drawings import draw_art
from game.ui.art.inks import RED
from game.ui.art.lobby import draw_rack
from game.ui.art.own_pictures import decode_small
from game.ui.core.boxes import Box, Cutter, centred, columns, inset, rows
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext, Scene
from game.ui.core.theme import Corner, Gap, Height, Icon, Type, Width
from game.ui.kit.busy import tell_failure, wait_for
from game.ui.kit.buttons import Button
from game.ui.kit.cover import cover_of
from game.ui.kit.files import FileDialog
from game.ui.kit.lists import Scroll
from game.ui.kit.page import draw_page
from game.ui.scenes.games import GAMES
from game.ui.scenes.workshop.folder_watch import FolderWatch, change_boards
from game.ui.scenes.workshop.managing import BoardMenu, copy_of, open_removed_boards
from game.ui.scenes.workshop.sending import send_board
from game.views.workshop import board_sheet, first_problem

_ACROSS = 4
_COVER = (168, 242)
_SHELF = 286
_SHEET = (420, 596)
_NARROW_BUTTON = 150


class Chooser(Scene):
    """Lists the boards of `game`, or those of both games."""

    def __init__(
        self, app: AppContext, game: str | None, chosen: Path | None, use: Callable[[BoardFile], None]
    ) -> None:
        super().__init__(app)
        self.game, self.use = game, use
        self.scroll = Scroll("boards")
        self._watch = FolderWatch(game)
        self.select(chosen)

    @property
    def boards(self) -> list[BoardFile]:
        return self._watch.boards

    def update(self, seconds: float) -> bool:
        if changed := self._watch.has_changed(seconds):
            self.has_removed = bool(removed_boards())
        return changed

    def select(self, path: Path | None) -> None:
        """Choose a board that may be new, and bring its shelf into view."""
        self._watch.look()
        self.has_removed = bool(removed_boards())
        place = next((place for place, one in enumerate(self.boards) if one.path == path), 0)
        self.chosen: Path | None = path
        self.scroll.centre_on(place // _ACROSS)

    def _choose(self, one: BoardFile) -> None:
        def show(_: object) -> None:
            self.chosen = one.path

        if one.board:
            wait_for(self.app, self.words("busy.board"), partial(decode_small, one.board), show)
        else:
            show(None)

    def _send(self, one: BoardFile) -> None:
        assert one.board
        send_board(self.app, one.path, one.board)

    def edit(self, one: BoardFile) -> None:
        self._open_in_editor("busy.board", partial(unpacked, one))

    def _remix(self, one: BoardFile) -> None:
        self._open_in_editor("busy.copying", partial(copy_of, self.words, one))

    def _open_in_editor(self, label: str, make: Callable[[], Path]) -> None:
        def work() -> Path:
            import_module("game.ui.scenes.workshop.editor.editor")  # the start need not wait for it
            return make()

        change_boards(self.app, label, work, self._open)

    def _open(self, one: BoardFile) -> None:
        from game.ui.scenes.workshop.editor.editor import open_editor

        self.select(one.path)
        open_editor(self.app, one.path)

    def _import(self) -> None:
        self.app.stack.push(FileDialog(self.app, self.words("sharing.import"), ENDINGS, self.app.open_file))

    def _open_menu(self, one: BoardFile) -> None:
        self.app.stack.push(BoardMenu(self.app, one, self.select))

    def _open_removed(self) -> None:
        open_removed_boards(self.app, self.select)

    def _open_folder(self) -> None:
        try:
            own_folder().mkdir(parents=True, exist_ok=True)
        except OSError as error:
            tell_failure(self.app, error)
        else:
            self.app.open_on_desktop(own_folder())

    def draw(self, frame: Frame) -> None:
        words, where = self.words, printable(str(own_folder()))
        folder = Button("folder", words("workshop.folder"), self._open_folder, "folder", tip=where)
        cut = Cutter(draw_page(frame, self, words("menu.workshop"), RED, folder))
        one = next((one for one in self.boards if one.path == self.chosen), self.boards[0])
        side = cut.right(_SHEET[0], Gap.WIDE)
        self._draw_foot(frame, inset(cut.bottom(Height.SMALL_BUTTON), Gap.WIDE, 0))
        self._draw_shelves(frame, cut.rest, one)
        self._draw_chosen(frame, centred(side.center, side.w, min(side.h, _SHEET[1])), one)

    def _draw_foot(self, frame: Frame, box: Box) -> None:
        words, cut = self.words, Cutter(box)
        Button("import", words("sharing.import"), self._import, "import", inks=RED).draw(
            frame, cut.left(_NARROW_BUTTON, Gap.MEDIUM), Type.SMALL
        )
        if self.has_removed:
            removed = Button("removed", words("sharing.removed.title"), self._open_removed, "trash", inks=RED)
            removed.draw(frame, cut.right(Width.WIDE_BUTTON, Gap.MEDIUM), Type.SMALL)
        frame.text(words("workshop.drop"), cut.rest, Type.SMALL, RED.palest)

    def _draw_shelves(self, frame: Frame, box: Box, chosen: BoardFile) -> None:
        shelves = [self.boards[first : first + _ACROSS] for first in range(0, len(self.boards), _ACROSS)]
        room = centred(box.center, box.w, box.h // _SHELF * _SHELF)
        for _, boards, row in self.scroll.cells(frame, room, shelves, _SHELF):
            shelf = inset(row.move_to(w=room.w), Gap.LARGE, 0)
            draw_rack(frame, shelf.move(0, Gap.MEDIUM + _COVER[1]))
            for one, cell in zip(boards, columns(shelf, _ACROSS), strict=False):
                place = Box((cell.centerx - _COVER[0] / 2, cell.y + Gap.MEDIUM), _COVER)
                cover = cover_of(self.words, one)._replace(tip=printable(str(one.path)) if one.own else "")
                choose = partial(self._choose, one)
                picture = cover.draw(frame, ("board", one.file_name, one.own), place, choose, one is chosen)
                if one.refused:
                    self._draw_problem(frame, picture, one.refused)
        if len(shelves) == 1:
            self._draw_invitation(frame, room.move_to(y=room.y + _SHELF, h=_SHELF))

    def _draw_invitation(self, frame: Frame, box: Box) -> None:
        words, cut = self.words, Cutter(centred(box.center, 640, 190))
        frame.panel(inset(cut.rest, -Gap.WIDE), RED.darkest, RED.main, Corner.DIALOG, cut=True)
        draw_art(frame, "covers/workshop", cut.left(165, Gap.MARGIN))
        frame.text(words("workshop.invitation"), cut.top(70, Gap.TIGHT), Type.HEADING, role="headline")
        how = words("workshop.invitation_how", remix=words("workshop.remix"))
        frame.text(how, cut.rest, Type.BODY, RED.palest, drop=0)

    def _draw_problem(self, frame: Frame, box: Box, refused: Refused) -> None:
        cut = Cutter(inset(box, Gap.SMALL))
        frame.panel(box, RED.darkest, radius=1)
        frame.icon("warning", cut.top(Height.HEADING).center, Icon.LARGE, frame.theme.warning)
        frame.text(first_problem(self.words, refused), cut.rest, Type.SMALL, frame.theme.warning, CENTRE)

    def _draw_chosen(self, frame: Frame, box: Box, one: BoardFile) -> None:
        theme, words, cut = frame.theme, self.words, Cutter(box)
        main = cut.bottom(Height.LARGE_BUTTON, Gap.WIDE)
        frame.panel(cut.rest.move(Gap.TIGHT, Gap.CLOSE), (*theme.ink, 110), radius=2)
        frame.panel(cut.rest, theme.text, radius=2)
        page = Cutter(inset(cut.rest, Gap.MEDIUM))
        picture = page.top(page.rest.w / 1.75, Gap.SMALL)
        if board := one.board:
            paint = GAMES[board.game].draw_miniature
            frame.cached(("miniature", board), picture, lambda on: paint(on, picture, board))
        elif one.refused:
            self._draw_problem(frame, picture, one.refused)
        title, whose, about, refusal = board_sheet(words, one)
        frame.text(title.upper(), page.top(36), Type.HEADING, RED.darkest, CENTRE, role="sign", spacing=0.06)
        frame.text(whose, page.top(Height.LINE, Gap.TIGHT), Type.SMALL, RED.dark, CENTRE)
        self._draw_actions(frame, page.bottom(2 * Height.BUTTON + Gap.SMALL, Gap.CLOSE), one, refusal)
        frame.text(about, inset(page.rest, Gap.SMALL, 0), Type.BODY, theme.ink, CENTRE)
        use = Button("use", words("workshop.use"), partial(self.use, one), refusal=refusal, main=True)
        use.draw(frame, inset(main, 40, 0), Type.ACTION)

    def _draw_actions(self, frame: Frame, box: Box, one: BoardFile, refusal: str) -> None:
        words, send = self.words, partial(self._send, one)
        tip = words("workshop.remix_tip")
        upper = [Button("edit", words("sharing.edit"), partial(self.edit, one), "pencil")] if one.own else []
        upper.append(Button("remix", words("workshop.remix"), partial(self._remix, one), "plus", tip=tip))
        lower = [
            Button(
                "more",
                words("sharing.more"),
                partial(self._open_menu, one),
                "menu",
                tip=words("sharing.more_tip"),
            ),
            Button("send", words("sharing.send.title"), send, "envelope", refusal=refusal),
        ]
        for buttons, row in zip((upper, lower), rows(box, 2, Gap.SMALL), strict=True):
            cut = Cutter(row)
            cells = [cut.left(_NARROW_BUTTON, Gap.SMALL), cut.rest] if len(buttons) > 1 else [row]
            for button, cell in zip(buttons, cells, strict=True):
                replace(button, inks=RED).draw(frame, cell, Type.BODY)
