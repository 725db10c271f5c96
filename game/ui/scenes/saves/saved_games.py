"""The saved games, and which of them to continue."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.storage.failures import explain
from game.storage.saves.folder import LONGEST_NAME, InUse, name_of, rename, saved_games, saves_folder
from game.storage.saves.removal import delete, move_save, set_aside
from game.text.problems import cause
from game.text.translator import Translator, printable
from game.ui.art.inks import GREEN
from game.ui.core.background_task import BackgroundTask
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame, Tip, Typing
from game.ui.core.stack import AppContext, Scene
from game.ui.core.theme import Gap, Type, Width
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import Confirm
from game.ui.kit.lists import Scroll
from game.ui.kit.typing.field import text_field
from game.ui.scenes.navigation import open_replay, open_table, read_and_open
from game.ui.scenes.saves.room import ACROSS, Room, draw_attendant, draw_trunk
from game.ui.scenes.saves.ticket import Listed, draw_ticket, read_listed
from game.ui.scenes.settings.claim import Claim
from game.ui.scenes.workshop.sending import send_save
from game.ui.table.names import words_at
from game.ui.table.stage import draw_headline
from game.views.pause import can_be_claimed


def _players(frame: Frame, words: Translator, width: float) -> str:
    """As many names as fit on a line."""
    for most in range(6, 0, -1):
        names = words.listing(words.names, "and", most)
        if frame.measure(names, 10 * width, Type.SMALL, bold=True)[0] <= width:
            break
    return names


class SavedGames(Scene):
    """A save is read in the background, when its trunk comes into view."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.paths = saved_games()
        self.scroll = Scroll("saves")
        self._read: dict[Path, Listed] = {}
        self._names: dict[Path, str] = {}
        self._in_view: list[Path] = []
        self._reading: BackgroundTask[Listed] | None = None
        self._set_aside: list[tuple[Path, Path]] = []  # where each lies, and where it lay

    def close(self) -> None:
        self.app.home()  # a fresh menu, since its last save may be gone

    def update(self, seconds: float) -> bool:
        path = next((path for path in self._in_view if path not in self._read), None)
        if path and not self._reading:
            self._reading = BackgroundTask(partial(read_listed, path)).given_a_moment()
        if not (listed := self._reading and self._reading.result()):
            return False
        path, self._reading = listed.opened.path, None
        self._read[path], self._names[path] = listed, printable(name_of(path))
        return True

    def draw(self, frame: Frame) -> None:
        room = Room(frame)
        frame.cached("luggage room", frame.whole, room.paint, opaque=True)
        draw_headline(frame, self.words("saves.title"), room.head, Type.DISPLAY)
        self._draw_foot(frame, Cutter(room.foot))
        shelves = self.scroll.draw(frame, room.rack, -(-len(self.paths) // ACROSS), len(room.shelves))
        first, places = shelves.start * ACROSS, room.places()
        self._in_view = self.paths[first : shelves.stop * ACROSS]
        for index, (path, place) in enumerate(zip(self._in_view, places, strict=False), first):
            draw_trunk(frame, place)
            if path in self._read:
                self._draw_save(frame, inset(place, Gap.MARGIN, Gap.LARGE), index, self._read[path])
        if len(self._in_view) < len(places):
            draw_attendant(frame, places[len(self._in_view)])

    def _draw_foot(self, frame: Frame, cut: Cutter) -> None:
        words, nothing = self.words, "" if self.paths else self.words("saves.none")
        Button("back", words("back"), self.close, "left", inks=GREEN).draw(
            frame, cut.left(Width.BUTTON, Gap.MEDIUM)
        )
        show, where = partial(self.app.open_on_desktop, saves_folder()), printable(str(saves_folder()))
        folder = Button(
            "folder", words("workshop.folder"), show, "folder", tip=where, refusal=nothing, inks=GREEN
        )
        folder.draw(frame, cut.left(220, Gap.MEDIUM))
        if self._set_aside:
            undo = partial(self._change, self._put_back)
            Button("put back", words("saves.put_back"), undo, "undo", inks=GREEN).draw(
                frame, cut.right(Width.WIDE_BUTTON, Gap.MEDIUM)
            )
        frame.text(nothing or words("saves.naming"), cut.rest, Type.SMALL, GREEN.palest, CENTRE)

    def _draw_save(self, frame: Frame, box: Box, index: int, listed: Listed) -> None:
        (opened, match, _), cut = listed, Cutter(box)
        words = words_at(self.words, match.record) if match else self.words
        plate, name = cut.top(36, Gap.CLOSE), self._names[opened.path]
        unnamed = _players(frame, words, plate.w - 24) if match else words("saves.unreadable")
        typing = Typing(name, partial(self._rename, opened.path), LONGEST_NAME)
        text_field(frame, ("name", index), plate, typing, name.strip() or unnamed, CENTRE)
        buttons = cut.bottom(36, Gap.SMALL)
        draw_ticket(frame, words, cut.rest, listed)
        if problem := opened.problem:
            said = words("workshop.problem", line=problem.place.line, cause=cause(words, problem))
            frame.explain(("problem", index), cut.rest, partial(Tip, printable(opened.path.name), said))
        self._draw_buttons(frame, Cutter(buttons), index, listed)

    def _draw_buttons(self, frame: Frame, cut: Cutter, index: int, listed: Listed) -> None:
        (opened, match, _), words = listed, self.words
        is_sound, path = not opened.problem, opened.path
        remove = partial(self._ask, path) if is_sound else partial(self._change, partial(self._remove, path))
        tip = words("saves.delete" if is_sound else "saves.remove")
        kept = words("saves.kept") if opened.is_newer else ""
        Button(("delete", index), "", remove, "trash", tip=tip, refusal=kept).draw(
            frame, cut.right(36, Gap.SMALL)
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
            button.draw(frame, cut.right(36, Gap.SMALL))
        label = "menu.continue" if match.state.question else "saves.results"
        resume = partial(read_and_open, app, lambda: (record, path if is_sound else None))
        go_on = Button(
            ("open", index), words(label if is_sound else "saves.recover"), resume, main=index == 0
        )
        go_on.draw(frame, cut.rest, Type.BODY)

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
