"""Setting up a game at the hotel's reception: the board, the seats and the names."""

from dataclasses import replace
from functools import partial
from math import inf

from game.formats.seats import identified
from game.play.duration import duration_for, new_game
from game.play.house_rules import HouseRules
from game.rules.model import Board
from game.storage.library import BoardFile
from game.ui.art.furnishings import draw_desk_sign
from game.ui.art.inks import GREEN
from game.ui.art.lobby import draw_reception, draw_room_title, room_box
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import RIGHT
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext, Scene
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button
from game.ui.kit.page import draw_header
from game.ui.kit.roster import Roster
from game.ui.scenes.games import GAMES
from game.ui.scenes.help.rulebook import Rulebook
from game.ui.scenes.navigation import preload_table, read_and_open
from game.ui.scenes.setup.chairs import ACROSS, Chairs, Regulars
from game.ui.scenes.setup.estimate import Estimate
from game.ui.scenes.setup.house_rules import MAIN_BUTTON, HouseRulesPage, draw_house_card
from game.ui.scenes.setup.wall import draw_clocks, draw_shelf
from game.ui.scenes.workshop.chooser import Chooser
from game.ui.scenes.workshop.folder_watch import FolderWatch, with_library
from game.views.setup import clocks, plaque, table_summary, why_no_room
from game.views.workshop import description_of

_PLATES, _FOOT_NOTE = 462, 440  # widths


class SetupScene(Scene):
    def __init__(self, app: AppContext, game: str, label: str = "") -> None:
        """Open with the board of that `label`, or else with the one last played."""
        super().__init__(app)
        self.game = game
        app.keeper.read()
        app.settings.follow_people(app.keeper.book.people)
        self.roster = Roster(app.settings.seats.get(game, ()))
        self.chairs = Chairs(self.roster)
        self.regulars = Regulars(self.roster)
        self.estimates = {kind: Estimate() for kind in ("full", "quick")}
        self._watch = FolderWatch(game)
        self._preloaded: Board | None = None
        self.boards = self._sound_boards()
        wanted = label or app.settings.boards.get(game)
        self._use(next((one for one in self.boards if one.label == wanted), self.boards[0]))
        self.duration = duration_for(self.board, app.settings.durations.get(game))

    def _sound_boards(self) -> list[BoardFile]:
        return [one for one in self._watch.boards if one.board]

    def _use(self, board_file: BoardFile, house: HouseRules | None = None) -> None:
        assert board_file.board
        self.file, self.board = board_file, board_file.board
        self.house = house.carried_to(self.board) if house else HouseRules(self.board)
        self.roster.fit(self.board.rules)

    def _choose(self, board_file: BoardFile) -> None:
        self._use(board_file, self.house if board_file.path == self.file.path else None)

    def _read_again(self) -> bool:
        """Returns whether the chosen file still holds a board of this game."""
        self.boards = self._sound_boards()
        now = next((one for one in self.boards if one.path == self.file.path), None)
        if now and now is not self.file:
            self._use(now, self.house)
        return now is not None

    def update(self, seconds: float) -> bool:
        if edited := self._watch.has_changed(seconds):
            self._read_again()
        if (board := self._board_for(self.duration.kind)) is not self._preloaded:
            preload_table(self.app, board)  # pictures are kept by the board, with its length and house rules
            self._preloaded = board
        players = len(self.roster.seats)
        known = [one.follow(self._board_for(kind), players, seconds) for kind, one in self.estimates.items()]
        return any(known) or edited

    def _board_for(self, kind: str) -> Board:
        return replace(self.duration, kind=kind).applied(self.house.applied(), len(self.roster.seats))

    def open_chooser(self) -> Chooser:
        chooser = Chooser(self.app, self.game, self.file.path, self._come_back_with)
        self.app.stack.push(chooser)
        return chooser

    def _come_back_with(self, board_file: BoardFile) -> None:
        self._watch.look()
        self.boards = self._sound_boards()
        self._choose(board_file)
        self.app.stack.clear_above(self)

    def _start(self) -> None:
        with_library(self.app, self._seat_everybody)

    def _seat_everybody(self) -> None:
        self._watch.look()
        if not self._read_again():
            self.app.notify(self.words("setup.unreadable", file=self.file.path.name), warning=True)
            self.open_chooser()
            return
        people = self.app.keeper.people()
        self.app.settings.seats[self.game] = identified(self.roster.seats, people)
        self.app.settings.boards[self.game] = self.file.label
        self.app.settings.durations[self.game] = str(self.duration)
        self.app.apply_settings()
        minutes = self.duration.minutes if self.duration.kind == "clock" else None
        record = new_game(self._board_for(self.duration.kind), self.roster.for_table(people), minutes)
        read_and_open(self.app, lambda: (record, None))

    def _open_rules(self) -> None:
        self.app.stack.push(Rulebook(self.app, self._board_for(self.duration.kind), GAMES[self.game].topics))

    def _open_house_rules(self) -> None:
        self.app.stack.push(HouseRulesPage(self.app, self.house))

    def draw(self, frame: Frame) -> None:
        words, cut = self.words, Cutter(room_box(frame))
        draw_reception(frame)
        draw_room_title(frame, words("setup.title"), GREEN)
        wall = cut.top(352)
        self._draw_wall(frame, wall)
        self._draw_regulars(frame, wall)
        foot = inset(cut.bottom(74, Gap.TIGHT), Gap.MARGIN, Gap.MEDIUM)
        self.chairs.draw(frame, words, inset(cut.rest, Gap.SMALL, 0), self.board)
        self._draw_foot(frame, foot)

    def _draw_wall(self, frame: Frame, wall: Box) -> None:
        words, (x, y) = self.words.on(self.board), wall.topleft
        rules = Button(
            "rules", words("setup.rules"), self._open_rules, "book", tip=words("rulebook.about_board")
        )
        draw_header(frame, self, GREEN, rules)
        draw_desk_sign(frame, words(f"title.{self.game}"), centred((wall.centerx, y + 314), 132, Height.LINE))
        shelf, players = Box(x + 19, y + 90, 438, 203), len(self.roster.seats)
        draw_shelf(frame, words, shelf, self.boards, self.file, players, self._choose, self.open_chooser)
        lengths = {kind: estimate.length for kind, estimate in self.estimates.items()}
        about = plaque(
            words, self.duration, lengths.get(self.duration.kind), description_of(words, self.file)
        )
        choose = partial(setattr, self, "duration")
        draw_clocks(
            frame, words, Box(x + 826, y + 88, 306, 220), clocks(words, self.duration, lengths), about, choose
        )
        draw_house_card(frame, words, self.house, Box(x + 1144, y + 149, 127, 153), self._open_house_rules)

    def _draw_regulars(self, frame: Frame, wall: Box) -> None:
        strip = Cutter(inset(Cutter(wall).bottom(Height.SMALL_BUTTON + Gap.TIGHT), Gap.WIDE, 2))
        people = [page.person for page in self.app.keeper.book.latest_first]
        self.regulars.draw(
            frame, self.words, (strip.left(_PLATES), strip.right(_PLATES)), people, self.board.rules
        )

    def _draw_foot(self, frame: Frame, box: Box) -> None:
        words, cut = self.words.on(self.board), Cutter(box)
        frame.text(words("setup.how"), cut.left(_FOOT_NOTE), Type.NOTE, GREEN.palest)
        if (self.board.rules.max_players or inf) > ACROSS:
            self._draw_adding(frame, inset(cut.right(330), 0, Gap.CLOSE))
        else:
            summary = table_summary(words, len(self.roster.seats))
            frame.text(summary, cut.right(_FOOT_NOTE), Type.NOTE, GREEN.palest, RIGHT)
        Button("start", words("setup.start"), self._start, main=True).draw(
            frame, centred(box.center, *MAIN_BUTTON), Type.ACTION
        )

    def _draw_adding(self, frame: Frame, box: Box) -> None:
        """Draw the buttons that add guests, for tables with more seats than a row has chairs."""
        words, (one, five) = self.words, columns(box, 2, Gap.SMALL)
        for key, label, count, cell in (
            ("add", "setup.add", 1, one),
            ("add five", "setup.add_five", 5, five),
        ):
            if not frame.find(key):
                full = why_no_room(words, self.board.rules, len(self.roster.seats) + count)
                add = partial(self.chairs.add, count)
                Button(key, words(label), add, "plus", refusal=full, inks=GREEN).draw(frame, cell, Type.SMALL)
