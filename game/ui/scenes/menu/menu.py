"""The first screen, and its choice of guides."""

from collections.abc import Hashable
from functools import partial
from pathlib import Path

from game.formats.records import Record
from game.people.person import GUESTS
from game.progress import BackgroundTask
from game.storage.library import BoardFile
from game.storage.saves.folder import saved_games
from game.ui.art.guests import draw_porter, drawing_of
from game.ui.art.inks import BLUE, GREEN, RED
from game.ui.art.lobby import draw_mirrored, draw_title
from game.ui.art.own_pictures import decode_small
from game.ui.art.shapes import draw_sunburst
from game.ui.art.travel.bay import draw_bay, draw_host_above, terrace_box
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Action, Frame
from game.ui.core.stack import AppContext, Scene
from game.ui.core.theme import Corner, Gap, Height, Type, Width
from game.ui.kit.buttons import Button
from game.ui.kit.cover import Cover
from game.ui.kit.page import draw_page
from game.ui.scenes.games import GAMES
from game.ui.scenes.guest_book.guest_book import GuestBookScene
from game.ui.scenes.menu.ticket import draw_invitation, draw_waiting
from game.ui.scenes.navigation import open_tour, read_and_open
from game.ui.scenes.saves.saved_games import SavedGames
from game.ui.scenes.settings.settings import SettingsScene
from game.ui.scenes.setup.setup import SetupScene
from game.ui.scenes.tutorial.controller import open_tutorial
from game.ui.scenes.workshop.chooser import Chooser
from game.ui.scenes.workshop.folder_watch import with_library
from game.views.saves import Waiting, first_waiting

_CROWN = "crown_and_anchor"
_MOST_SAVES = 20
_POSTERS = 408  # the width of those on each side of the ticket
_LABEL = Height.SMALL_BUTTON  # the room at a poster's top for a button on it


def _label_on(poster: Box, margin: float) -> Box:
    """Return the place for a button at the top of a poster."""
    return Box(poster.x + margin, poster.y + 2, poster.w - 2 * margin, _LABEL - 3)


def _find_waiting(saves: list[Path]) -> Waiting | None:
    """Find the game that is waiting.

    Also decodes the pictures for its miniature, which is too slow for a frame.
    """
    if found := first_waiting(saves):
        decode_small(found.match.record.board)
    return found


class Menu(Scene):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        saves = saved_games()[:_MOST_SAVES]
        self.has_saves = bool(saves)
        self.waiting: Waiting | None = None
        self._search: BackgroundTask[Waiting | None] | None = BackgroundTask(partial(_find_waiting, saves))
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
            now = _find_waiting([shown.path])  # another window may have played on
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
        words, terrace = self.words, terrace_box(frame)
        draw_bay(frame)
        self._draw_name(frame, centred((terrace.centerx, terrace.y * 0.6 + 84), 760, 132))
        cut = Cutter(inset(terrace, Gap.MARGIN, Gap.MEDIUM))
        bar = cut.bottom(Height.SMALL_BUTTON, Gap.MEDIUM)
        row = Cutter(cut.bottom(268))
        games, others = row.left(_POSTERS, Gap.LARGE), row.right(_POSTERS, Gap.LARGE)
        ticket = inset(row.bottom(240), 1.5, 0)
        if self.waiting:
            draw_waiting(frame, words, ticket, self.waiting, partial(self._continue, self.waiting))
        else:
            draw_invitation(frame, words, ticket, partial(open_tutorial, self.app))
        for game, box in zip(GAMES, columns(games, len(GAMES), Gap.LARGE), strict=True):
            has_crown = game == "anchor_and_sun"
            title, line, about = (words(f"{part}.{game}") for part in ("title", "menu.line", "menu.about"))
            cover = Cover(game, title, line, about, spared=_LABEL * has_crown)
            cover.draw(frame, ("play", game), box, partial(self._set_up, game))
            if has_crown:
                self._draw_crown(frame, box)
        self._draw_small_posters(frame, Cutter(others).bottom(192))
        self._draw_bar(frame, bar)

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
            posters, hosts, columns(box, len(posters), Gap.SMALL), strict=True
        ):
            draw_host_above(frame, cell, host, inks)
            has_today = key == "tour"
            cover = Cover(drawing, words(title), words(f"menu.line.{drawing}"), spared=_LABEL * has_today)
            cover.draw(frame, key, cell, action)
            if has_today:
                self._draw_today(frame, cell)

    def _draw_crown(self, frame: Frame, poster: Box) -> None:
        set_up = partial(self._set_up, "anchor_and_sun", _CROWN)
        name, about = self.words("board_name.Crown and Anchor"), self.words("menu.line.crown_and_anchor")
        Button(("play", _CROWN), self.words("menu.or", title=name), set_up, tip=about).draw(
            frame, _label_on(poster, Gap.LARGE), Type.NOTE
        )

    def _draw_today(self, frame: Frame, poster: Box) -> None:
        button = Button(
            "today", self.words("today.title"), partial(open_tour, self.app, today=True), inks=GREEN
        )
        button.draw(frame, _label_on(poster, Gap.CLOSE), Type.NOTE)

    def _draw_bar(self, frame: Frame, box: Box) -> None:
        words, app, cut = self.words, self.app, Cutter(box)
        frame.text(words("menu.small_print"), cut.left(380, Gap.WIDE), Type.NOTE, frame.theme.muted)
        saves, book, settings = columns(cut.left(423), 3, Gap.SMALL)
        none = "" if self.has_saves else words("saves.none")
        open_saves = Button(
            "saves", words("saves.title"), lambda: app.stack.push(SavedGames(app)), "luggage", refusal=none
        )
        for button, cell in (
            (open_saves, saves),
            (Button("book", words("book.title"), lambda: app.stack.push(GuestBookScene(app)), "book"), book),
            (Button("settings", words("pause.settings"), self.escape, "gear"), settings),
            (Button("quit", words("menu.quit"), app.quit, "way_out"), cut.right(Width.SMALL_BUTTON)),
        ):
            button.draw(frame, cell, Type.NOTE)


class Guides(Scene):
    """The choice between the two guided games."""

    def draw(self, frame: Frame) -> None:
        words = self.words
        cut = Cutter(centred(draw_page(frame, self, words("guide.learn"), BLUE).center, 1100, 420))
        for game, side in zip(GAMES, (cut.left, cut.right), strict=True):
            cover = Cover(game, words(f"title.{game}"), words(f"menu.line.{game}"))
            cover.draw(frame, ("learn", game), side(316, 50), partial(open_tutorial, self.app, game))
        plaque = cut.bottom(110)
        draw_sunburst(frame, cut.rest.center, 220, BLUE.light, 0.7)
        draw_porter(frame, cut.rest.inflate(-100, 0))
        frame.panel(plaque, frame.theme.text, radius=Corner.PANEL, cut=True)
        frame.text(
            words("menu.which_guide"),
            inset(plaque, Gap.LARGE, Gap.SMALL),
            Type.LARGE,
            frame.theme.ink,
            CENTRE,
        )
