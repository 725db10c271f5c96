"""Setting up a game: the board, the seats and the names."""

from functools import partial

from game.formats.records import Record
from game.play.house_rules import HouseRules
from game.storage.library import BoardFile, library
from game.text.seats import seats_at
from game.ui.art.logos import logo
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext, Scene
from game.ui.scenes.games import GAMES
from game.ui.scenes.help.rulebook import Rulebook
from game.ui.scenes.navigation import open_table, preload_table
from game.ui.scenes.setup.house_rules import ROW, draw_house_rules
from game.ui.scenes.setup.roster import Roster
from game.ui.scenes.workshop.chooser import Chooser
from game.ui.widgets.buttons import Button
from game.ui.widgets.ornament import hall, heading, well, wings


class SetupScene(Scene):
    def __init__(self, app: AppContext, game: str) -> None:
        super().__init__(app)
        self.roster = Roster(app.settings.seats.get(game, ()))
        self._use(library(game)[0])

    @property
    def game(self) -> str:
        return self.board.game

    def _use(self, board_file: BoardFile) -> None:
        assert board_file.board
        self.path, self.board = board_file.path, board_file.board
        self.house = HouseRules(self.board)
        self.roster.fit(self.board.rules)
        preload_table(self.app, self.board)

    def _turn(self, step: int) -> None:
        sound = [one for one in library(self.game) if one.board]
        now = next((index for index, one in enumerate(sound) if one.path == self.path), 0)
        self._use(sound[(now + step) % len(sound)])

    def open_chooser(self) -> Chooser:
        chooser = Chooser(self.app, self.game, self.path, self._chosen)
        self.app.stack.push(chooser)
        return chooser

    def _chosen(self, board_file: BoardFile) -> None:
        self._use(board_file)
        self.app.stack.clear_above(self)

    def _start(self) -> None:
        self.app.settings.seats[self.game] = tuple(self.roster.seats)
        self.app.apply_settings()
        open_table(self.app, Record(self.house.applied(), self.roster.named(self.words)))

    def draw(self, frame: Frame) -> None:
        words, cut = self.words, Cutter(hall(frame))
        title = cut.top(56, 10)
        frame.image(logo(self.game, frame.px(400)), title.center)
        wings(frame, title, 400)
        foot = Cutter(cut.bottom(56, 12))
        self._draw_board(frame, cut.left(cut.rest.w * 0.46, 40))
        heading(frame, words("setup.players", count=len(self.roster.seats)), cut.top(40, 10), 22)
        self.roster.draw(frame, words, cut.rest, self.board.rules)
        Button("start", words("setup.start"), self._start, "play", main=True).draw(frame, foot.right(300), 20)
        Button("back", words("back"), self.close, "left").draw(frame, foot.left(170, 14))
        boards = Button(
            "boards", words("setup.boards"), self.open_chooser, "pencil", tip=words("setup.boards_tip")
        )
        boards.draw(frame, foot.left(290, 14))
        about = words("rulebook.about_board")
        rules = Button("rules", words("rulebook.title"), self._open_rules, "book", tip=about)
        rules.draw(frame, foot.left(190))

    def _open_rules(self) -> None:
        self.app.stack.push(Rulebook(self.app, self.house.applied(), GAMES[self.game].topics))

    def _draw_board(self, frame: Frame, box: Box) -> None:
        theme = frame.theme
        words, board, cut = self.words.on(self.board), self.board, Cutter(box)
        heading(frame, words("setup.board"), cut.top(40, 10), 22)
        well(frame, cut.rest)
        cut = Cutter(inset(cut.rest, 16, 10))
        draw_house_rules(frame, words, self.house, cut.bottom(ROW * len(self.house.offered), 6))
        frame.text(seats_at(words, board), cut.bottom(22), 15, theme.muted, CENTRE)
        name = Cutter(cut.bottom(40, 8))
        for step, side, arrow in ((-1, name.left, "left"), (1, name.right, "right")):
            Button(("board", arrow), "", partial(self._turn, step), arrow).draw(frame, side(40, 8))
        frame.text(words.board_name(board), name.rest, 24, theme.accent_light, CENTRE, bold=True)
        picture = centred(
            cut.rest.center, min(cut.rest.w, cut.rest.h * 1.5), min(cut.rest.h, cut.rest.w / 1.4)
        )
        frame.cached(
            ("miniature", board), picture, lambda on: GAMES[self.game].draw_miniature(on, picture, board)
        )
