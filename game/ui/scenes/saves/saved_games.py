"""The saved games, and which of them to continue."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from pathlib import Path

from game.people.names import printable
from game.play.match import Match, guests_of
from game.progress import BackgroundTask
from game.storage.failures import explain
from game.storage.saves.folder import LONGEST_NAME, InUse, name_of, rename, saved_games, saves_folder
from game.storage.saves.removal import delete, move_save, set_aside
from game.ui.art.guests import draw_seal
from game.ui.art.inks import GREEN, RED
from game.ui.art.own_pictures import decode_small
from game.ui.art.travel.luggage import (
    PLANK,
    SHELVES,
    draw_attendant,
    draw_luggage_room,
    draw_luggage_ticket,
    draw_trunk,
)
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Frame, Tip, Typing
from game.ui.core.stack import AppContext, Scene
from game.ui.core.theme import Gap, Height, Icon, Type, Width
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import Confirm
from game.ui.kit.lists import Scroll
from game.ui.kit.page import back_button
from game.ui.kit.typing.field import text_field
from game.ui.scenes.games import GAMES
from game.ui.scenes.navigation import open_replay, open_table, read_and_open
from game.ui.scenes.settings.claim import Claim
from game.ui.scenes.workshop.sending import send_save
from game.ui.table.names import words_at
from game.ui.table.stage import draw_headline
from game.views.pause import can_be_claimed
from game.views.saves import Listed, SaveView, read_listed, save_view

_ACROSS, _TALLEST_TRUNK = 3, 310
_ROW = 36  # the height of a trunk's name plate, and of its buttons
_MOST_FACES = 12


def _read_save(path: Path) -> Listed:
    """Read a save for the list.

    Also decodes the pictures for its miniature, which is too slow for a frame.
    """
    listed = read_listed(path)
    if listed.match:
        decode_small(listed.match.record.board)
    return listed


class SavedGames(Scene):
    """A save is read in the background, when its trunk comes into view."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.paths = saved_games()
        self.scroll = Scroll("saves")
        self._read: dict[Path, Listed] = {}
        self._names: dict[Path, str] = {}
        self._reading: BackgroundTask[Listed] | None = None
        self._set_aside: list[tuple[Path, Path]] = []  # where each lies, and where it lay

    def close(self) -> None:
        self.app.home()  # a fresh menu, since its last save may be gone

    @property
    def _in_view(self) -> list[Path]:
        shelves = self.scroll.rows(ceil(len(self.paths) / _ACROSS), SHELVES)
        return self.paths[shelves.start * _ACROSS : shelves.stop * _ACROSS]

    def update(self, seconds: float) -> bool:
        path = next((path for path in self._in_view if path not in self._read), None)
        if path and not self._reading:
            self._reading = BackgroundTask(partial(_read_save, path)).given_a_moment()
        if not (listed := self._reading and self._reading.result()):
            return False
        path, self._reading = listed.opened.path, None
        self._read[path], self._names[path] = listed, printable(name_of(path))
        return True

    def draw(self, frame: Frame) -> None:
        cut = Cutter(inset(frame.content, Gap.MARGIN, PLANK))
        head, foot = cut.top(58, Gap.TIGHT), cut.bottom(48, PLANK)
        draw_luggage_room(frame, cut.rest)
        draw_headline(frame, self.words("saves.title"), head, Type.DISPLAY)
        self._draw_foot(frame, Cutter(foot))
        height = cut.rest.h / SHELVES - PLANK
        cut.bottom(PLANK)
        cut.left(Gap.LARGE)
        cut.right(Gap.WIDE * (len(self.paths) <= _ACROSS * SHELVES))  # or else the scroll bar takes it
        has_gap = len(self.paths) < _ACROSS * SHELVES or len(self.paths) % _ACROSS > 0
        places = [*self.paths, None] if has_gap else self.paths
        for index, path, cell in self.scroll.cells(frame, cut.rest, places, height, PLANK, _ACROSS):
            place = Cutter(cell).bottom(min(_TALLEST_TRUNK, cell.h - Gap.SMALL))
            if path is None:
                draw_attendant(frame, place)
                continue
            draw_trunk(frame, place)
            if path in self._read:
                self._draw_save(frame, inset(place, Gap.MARGIN, Gap.LARGE), index, self._read[path])

    def _draw_foot(self, frame: Frame, cut: Cutter) -> None:
        words, nothing = self.words, "" if self.paths else self.words("saves.none")
        back_button(self, GREEN).draw(frame, cut.left(Width.BUTTON, Gap.MEDIUM))
        show, where = partial(self.app.open_on_desktop, saves_folder()), printable(str(saves_folder()))
        folder = Button(
            "folder", words("workshop.folder"), show, "folder", tip=where, refusal=nothing, inks=GREEN
        )
        folder.draw(frame, cut.left(Width.WIDE_BUTTON, Gap.MEDIUM))
        if self._set_aside:
            undo = partial(self._change, self._put_back)
            Button("put back", words("saves.put_back"), undo, "undo", inks=GREEN).draw(
                frame, cut.right(Width.WIDE_BUTTON, Gap.MEDIUM)
            )
        frame.text(nothing or words("saves.naming"), cut.rest, Type.SMALL, GREEN.palest, CENTRE)

    def _draw_save(self, frame: Frame, box: Box, index: int, listed: Listed) -> None:
        (opened, match, _), cut = listed, Cutter(box)
        words = words_at(self.words, match.record) if match else self.words
        view, name, plate = save_view(words, listed), self._names[opened.path], cut.top(_ROW, Gap.CLOSE)
        players = frame.shortened(
            view.players, centred(plate.center, plate.w - Gap.MARGIN, Height.LARGE_LINE), Type.SMALL
        )
        typing = Typing(name, partial(self._rename, opened.path), LONGEST_NAME)
        text_field(frame, ("name", index), plate, typing, name.strip() or players, CENTRE)
        buttons = cut.bottom(_ROW, Gap.SMALL)
        _draw_ticket(frame, cut.rest, view, match)
        if view.problem:
            frame.explain(
                ("problem", index), cut.rest, partial(Tip, printable(opened.path.name), view.problem)
            )
        self._draw_buttons(frame, Cutter(buttons), index, listed, view.way_in)

    def _draw_buttons(self, frame: Frame, cut: Cutter, index: int, listed: Listed, way_in: str) -> None:
        (opened, match, _), words = listed, self.words
        is_sound, path = not opened.problem, opened.path
        remove = partial(self._ask, path) if is_sound else partial(self._change, partial(self._remove, path))
        tip = words("saves.delete" if is_sound else "saves.remove")
        kept = words("saves.kept") if opened.is_newer else ""
        Button(("delete", index), "", remove, "trash", tip=tip, refusal=kept).draw(
            frame, cut.right(_ROW, Gap.SMALL)
        )
        if match is None:
            return
        record, app = match.record, self.app
        send = partial(send_save, app, record, self._names[path].strip() or words.board_name(record.board))
        small = [
            Button(("send", index), "", send, "envelope", tip=words("sharing.send_save.title")),
            Button(
                ("replay", index), "", partial(open_replay, app, match), "play", tip=words("saves.replay")
            ),
        ]
        if is_sound and can_be_claimed(record):
            ask = partial(app.stack.push, Claim(app, record, path, partial(open_table, app)))
            small.append(Button(("claim", index), "", ask, "star", tip=words("claim.entry")))
        for button in small:
            button.draw(frame, cut.right(_ROW, Gap.SMALL))
        resume = partial(read_and_open, app, lambda: (record, path if is_sound else None))
        Button(("open", index), way_in, resume, main=index == 0).draw(frame, cut.rest, Type.BODY)

    def _rename(self, path: Path, name: str) -> None:
        self._names[path] = name
        self._change(partial(rename, path, name))

    def _ask(self, path: Path) -> None:
        match = self._read[path].match
        text = self.words("saves.really", players=words_at(self.words, match.record).names if match else ())
        confirmed = partial(self._change, partial(delete, path))
        self.app.stack.push(Confirm(self.app, self.words("saves.delete"), text, confirmed))

    def _remove(self, path: Path) -> None:
        self._set_aside.append((set_aside(path), path))
        self.app.notify(self.words("saves.removed"))

    def _put_back(self) -> None:
        move_save(*self._set_aside[-1])
        self._set_aside.pop()

    def _change(self, change: Callable[[], None]) -> None:
        try:
            change()
        except InUse:
            self.app.notify(self.words("saves.in_use"), warning=True)
        except OSError as error:
            self.app.notify(self.words("saves.unchangeable", why=explain(self.words, error)), warning=True)
        self.paths = saved_games()


def _draw_ticket(canvas: Canvas, box: Box, view: SaveView, match: Match | None) -> None:
    theme, (body, stub) = canvas.theme, draw_luggage_ticket(canvas, box)
    if view.problem:
        canvas.text(view.standing, stub, Type.NOTE, RED.dark)
    else:
        canvas.text(view.standing, stub, Type.SMALL, theme.ink, bold=True)
    cut = Cutter(body)
    picture = inset(cut.left(142, Gap.SMALL), 0, 2)
    if match:
        GAMES[match.record.board.game].draw_miniature(canvas, picture, match.record.board)
        _draw_faces(canvas, cut.top(32), guests_of(match.record)[:_MOST_FACES])
    else:
        canvas.panel(picture, theme.paper_dark, radius=2)
        canvas.icon("warning", picture.center, Icon.LARGE_FACE, RED.dark)
    canvas.text(view.about, cut.rest, Type.NOTE, theme.ink_muted)


def _draw_faces(canvas: Canvas, box: Box, guests: Sequence[int]) -> None:
    step = min(box.h + 2, (box.w - box.h) / max(1, len(guests) - 1))
    for index, guest in reversed(list(enumerate(guests))):
        draw_seal(canvas, guest, (box.x + box.h / 2 + index * step, box.centery), box.h)
