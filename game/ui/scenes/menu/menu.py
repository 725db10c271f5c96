"""The first screen."""

from collections.abc import Hashable
from functools import partial
from pathlib import Path

from game.formats.records import Record
from game.people.person import GUESTS
from game.storage.library import BoardFile
from game.storage.saves.folder import saved_games
from game.ui.art.drawings import draw_art
from game.ui.art.guests import drawing_of
from game.ui.art.inks import BLUE, GREEN, RED
from game.ui.art.lobby import draw_mirrored, draw_title
from game.ui.core.background_task import BackgroundTask
from game.ui.core.boxes import Box, Cutter, centred, columns
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Action, Frame
from game.ui.core.stack import AppContext, Scene
from game.ui.core.theme import Gap, Type
from game.ui.kit.buttons import Button
from game.ui.kit.cover import Cover
from game.ui.scenes.games import GAMES
from game.ui.scenes.guest_book.guest_book import GuestBookScene
from game.ui.scenes.menu.backdrop import draw_bay, terrace_box
from game.ui.scenes.menu.guides import Guides
from game.ui.scenes.menu.ticket import draw_invitation, draw_waiting
from game.ui.scenes.menu.waiting import Waiting, first_waiting
from game.ui.scenes.navigation import open_tour, read_and_open
from game.ui.scenes.saves.saved_games import SavedGames
from game.ui.scenes.settings.settings import SettingsScene
from game.ui.scenes.setup.setup import SetupScene
from game.ui.scenes.tutorial.controller import open_tutorial
from game.ui.scenes.workshop.chooser import Chooser
from game.ui.scenes.workshop.folder_watch import with_library

_CROWN = "crown_and_anchor"
_MOST_SAVES = 20
_LABEL = 30  # of a poster's height, for a button on it


def _label_on(poster: Box, margin: float) -> Box:
    """For a button at the top of the poster that it belongs with."""
    return Box(poster.x + margin, poster.y + 2, poster.w - 2 * margin, _LABEL - 3)


class Menu(Scene):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        saves = saved_games()[:_MOST_SAVES]
        self.has_saves = bool(saves)
        self.waiting: Waiting | None = None
        self._search: BackgroundTask[Waiting | None] | None = BackgroundTask(partial(first_waiting, saves))
        self._search.given_a_moment()
        self.update(0)

    def update(self, seconds: float) -> bool:
        if not (self._search and self._search.is_done):
            return False
        self.waiting, self._search = self._search.wait(), None
        return self.waiting is not None

    def leave(self) -> None:
        if self._search:
            self._search.cancel()

    def escape(self) -> None:
        self.app.stack.push(SettingsScene(self.app))

    def _continue(self, shown: Waiting) -> None:
        def read() -> tuple[Record, Path] | None:
            now = first_waiting([shown.path])  # another window may have played on
            return now and (now.match.record, now.path)

        read_and_open(self.app, read, lambda: self.app.stack.push(SavedGames(self.app)))

    def _set_up(self, game: str, label: str = "") -> None:
        if not label and self.app.settings.boards.get(game) == _CROWN:  # it has a button of its own
            label = game
        with_library(self.app, lambda: self.app.stack.push(SetupScene(self.app, game, label)))

    def _open_workshop(self) -> None:
        with_library(self.app, lambda: self.app.stack.push(Chooser(self.app, None, None, self._play_board)))

    def _play_board(self, one: BoardFile) -> None:
        assert one.board
        self.app.stack.clear_above(self)
        self._set_up(one.board.game, one.label)

    def draw(self, frame: Frame) -> None:
        words, (x, y) = self.words, terrace_box(frame).topleft
        draw_bay(frame)
        self._draw_name(frame, centred((frame.whole.centerx, y * 0.6 + 84), 760, 132))
        ticket = Box(x + 453, y + 427, 373, 240)
        if self.waiting:
            draw_waiting(frame, words, ticket, self.waiting, partial(self._continue, self.waiting))
        else:
            draw_invitation(frame, words, ticket, partial(open_tutorial, self.app))
        for game, box in zip(
            GAMES, columns(Box(x + 28, y + 399, 408, 268), len(GAMES), Gap.LARGE), strict=True
        ):
            has_crown = game == "anchor_and_sun"
            title, line, about = (words(f"{part}.{game}") for part in ("title", "menu.line", "menu.about"))
            cover = Cover(game, title, line, about, spared=_LABEL * has_crown)
            cover.draw(frame, ("play", game), box, partial(self._set_up, game))
            if has_crown:
                self._draw_crown(frame, box)
        self._draw_small_posters(frame, Box(x + 844, y + 475, 408, 192))
        self._draw_bar(frame, Box(x + 28, y + 679, 1224, 30))

    def _draw_name(self, frame: Frame, box: Box) -> None:
        draw_title(frame, self.words("title.casino_royal"), box, 105)
        line, motto = centred((box.centerx, box.bottom + 11), 520, 22), self.words("menu.motto").upper()
        used = frame.text(motto, line, Type.BODY, RED.palest, CENTRE, role="sign", spacing=0.2)
        draw_mirrored(frame, "menu/wing", Box(used.x - 94, line.centery - 7, 80, 11))

    def _draw_small_posters(self, frame: Frame, box: Box) -> None:
        words = self.words
        posters: tuple[tuple[str, Hashable, str, Action], ...] = (
            ("grand_tour", "tour", "tour.title", partial(open_tour, self.app)),
            ("workshop", "workshop", "menu.workshop", self._open_workshop),
            ("learn", "guides", "guide.learn", lambda: self.app.stack.push(Guides(self.app))),
        )
        hosts = (
            (drawing_of(GUESTS.index("cleo"), "calm"), GREEN),
            (drawing_of(GUESTS.index("finn"), "calm"), RED),
            ("guests/porter", BLUE),
        )
        for (drawing, key, title, action), (host, inks), cell in zip(
            posters, hosts, columns(box, 3, Gap.SMALL), strict=True
        ):
            draw_art(frame, "menu/niche", Box(cell.centerx - 57.5, cell.y - 78, 115, 79), inks)
            draw_art(frame, host, Box(cell.centerx - 44, cell.y - 85, 88, 97))
            has_today = key == "tour"
            cover = Cover(drawing, words(title), words(f"menu.line.{drawing}"), spared=_LABEL * has_today)
            cover.draw(frame, key, cell, action)
            if has_today:
                self._draw_today(frame, cell)

    def _draw_crown(self, frame: Frame, poster: Box) -> None:
        set_up = partial(self._set_up, "anchor_and_sun", _CROWN)
        name, about = self.words("board_name.Crown and Anchor"), self.words("menu.line.crown_and_anchor")
        Button(("play", _CROWN), self.words("menu.or", title=name), set_up, tip=about).draw(
            frame, _label_on(poster, 18), Type.NOTE
        )

    def _draw_today(self, frame: Frame, poster: Box) -> None:
        button = Button(
            "today", self.words("today.title"), partial(open_tour, self.app, today=True), inks=GREEN
        )
        button.draw(frame, _label_on(poster, 6), Type.NOTE)

    def _draw_bar(self, frame: Frame, box: Box) -> None:
        words, app, cut = self.words, self.app, Cutter(box)
        frame.text(words("menu.small_print"), cut.left(380, 45), Type.NOTE, frame.theme.muted)
        saves, book, settings = columns(cut.left(373).inflate(50, 0), 3, Gap.SMALL)
        none = "" if self.has_saves else words("saves.none")
        open_saves = Button(
            "saves", words("saves.title"), lambda: app.stack.push(SavedGames(app)), "luggage", refusal=none
        )
        for button, cell in (
            (open_saves, saves),
            (Button("book", words("book.title"), lambda: app.stack.push(GuestBookScene(app)), "book"), book),
            (Button("settings", words("pause.settings"), self.escape, "gear"), settings),
            (Button("quit", words("menu.quit"), app.quit, "way_out"), cut.right(108)),
        ):
            button.draw(frame, cell, Type.NOTE)
