"""Dialogs about files: choosing one to open or save, and showing what some files hold."""

import os
from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path

from game.formats.pictures import ENDINGS, is_file, read_picture
from game.formats.pictures import ENDINGS as PICTURE_ENDINGS
from game.formats.reading.nodes import Scalar
from game.formats.reading.problems import Place, Problem, Refused
from game.formats.reading.reader import Reader
from game.people.names import printable
from game.progress import BackgroundTask
from game.storage.places import FolderEntry, drives, entries_of, is_folder, usual_places
from game.text.problems import cause
from game.text.translator import Translator
from game.ui.art.own_pictures import fitting
from game.ui.core.boxes import Box, Cutter, inset, rows
from game.ui.core.canvas import CENTRE, RIGHT, Canvas
from game.ui.core.frame import Control, Frame, Tip, Typing
from game.ui.core.intents import Intent
from game.ui.core.stack import AppContext
from game.ui.core.theme import Corner, Gap, Height, Icon, Type
from game.ui.kit.buttons import Button, button_row
from game.ui.kit.dialog import Confirm, Dialog
from game.ui.kit.lists import Scroll
from game.ui.kit.ornament import heading, well
from game.ui.kit.thumbnails import Thumbnails, draw_whole
from game.ui.kit.typing.field import text_field

_ROW = Height.TARGET
_TILES = (4, 3)  # of pictures, across and down
_MOST_PLACES = 9
_MOST_LETTERS = 1000
_PATH_LETTERS = 70
_ICONS = {"home": "house", "pictures": "picture", "downloads": "import"}

_last_folders: dict[tuple[str, ...], Path] = {}  # by endings, so that the next photo is looked for there
_GRIDS = ((2, 1), (3, 2), (4, 3), (5, 3))  # across and down; the first that holds them all
_LARGEST_PICTURE = 240


class FileDialog(Dialog):
    """Asks for a file, closes, and calls `choose`. To save one, `save_as` is the name to suggest."""

    size = (1160, 690)
    least_type = Type.FINE

    def __init__(
        self,
        app: AppContext,
        title: str,
        endings: Collection[str],
        choose: Callable[[Path], object],
        save_as: str | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self.endings, self.choose = title, tuple(endings), choose
        self.saves, self.typed = save_as is not None, save_as or ""
        self.places, self.drives = usual_places(), drives()
        is_for_pictures = not self.saves and any(ending in PICTURE_ENDINGS for ending in endings)
        self.preview = FilePreview() if is_for_pictures else None
        self.thumbnails = Thumbnails()
        usual = "desktop" if self.saves else "pictures" if is_for_pictures else "downloads"
        last = _last_folders.get(self.endings)
        self._list(last if last and is_folder(last) else self.places.get(usual, self.places["home"]))

    @property
    def path(self) -> Path:
        """What is typed: a name in this folder, or a whole path, which Windows copies in quotes."""
        return self.folder / os.path.expanduser(self.typed.strip().strip('"'))  # noqa: PTH111 (it never raises)

    def update(self, seconds: float) -> bool:
        has_changed = self.preview and self.preview.follow(self.path if is_file(self.path) else None)
        return self.thumbnails.update() or bool(has_changed)

    def take_file(self, path: Path) -> bool:
        self._type(str(path))
        if not self.saves or is_folder(path):
            self._submit()
        return True

    def _list(self, folder: Path) -> None:
        self.folder, self.scroll, self.complaint = folder, Scroll("files"), ""
        try:
            self.entries = entries_of(folder, self.endings)
        except OSError as error:
            self.entries, self.complaint = [], self.words("files.unreadable", why=error.strerror)

    def _enter(self, folder: Path) -> None:
        self.typed = self.path.name if self.saves and not is_folder(self.path) else ""
        self._list(folder)
        if self.app.focus.focused is None:
            # A double click must not go on into the folder that comes to lie there.
            self.app.stack.changes += 1

    def _type(self, text: str) -> None:
        self.typed, self.complaint = text, ""

    def _press(self, entry: FolderEntry) -> None:
        if entry.is_folder:
            self._enter(entry.path)
        elif entry.path == self.path:
            self._submit()
        else:
            self._type(entry.path.name)

    def _submit(self) -> None:
        path = self.path
        if is_folder(path):
            self._enter(path.resolve())
        elif self.saves:
            self._save(path if path.name.lower().endswith(self.endings) else Path(f"{path}{self.endings[0]}"))
        elif is_file(path):
            self._finish(path)
        else:
            self.complaint = self.words("files.no_file", file=path.name)

    def _save(self, path: Path) -> None:
        if not is_folder(path.parent):
            self.complaint = self.words("files.no_folder", path=path.parent)
        elif is_file(path):
            asked = self.words("files.exists", file=path.name)
            self.app.stack.push(
                Confirm(self.app, self.words("files.replace"), asked, partial(self._finish, path))
            )
        else:
            self._finish(path)

    def _finish(self, path: Path) -> None:
        _last_folders[self.endings] = path.parent
        self.close()
        self.choose(path)

    def draw_inside(self, frame: Frame, box: Box) -> None:
        cut = Cutter(box)
        heading(frame, self.title, cut.top(Height.HEADING, Gap.SMALL))
        self._draw_foot(frame, cut.bottom(Height.LARGE_LINE + Height.LARGE_BUTTON, Gap.MEDIUM))
        self._draw_places(frame, cut.left(190, Gap.LARGE))
        self._draw_folder(frame, cut.top(_ROW, Gap.SMALL))
        if self.preview:
            self.preview.draw(frame, self.words, cut.right(220, Gap.SMALL))
        self._draw_entries(frame, cut.rest)

    def _draw_places(self, frame: Frame, box: Box) -> None:
        words, cut = self.words, Cutter(box)
        places = [
            (words(f"files.place.{key}"), _ICONS.get(key, "folder"), path)
            for key, path in self.places.items()
        ]
        for path in self.drives:
            places.append(
                (printable(path.name or path.drive) or words("files.place.computer"), "drive", path)
            )
        for number, (label, icon, path) in enumerate(places[:_MOST_PLACES]):
            go = partial(self._enter, path)
            self._draw_row(
                frame,
                Control(("place", number), cut.top(_ROW, Gap.TIGHT), go),
                icon,
                label,
                path == self.folder,
            )

    def _draw_folder(self, frame: Frame, box: Box) -> None:
        cut, words = Cutter(box), self.words
        at_top = words("files.at_top") if self.folder.parent == self.folder else ""
        up = Button(
            "up", "", partial(self._enter, self.folder.parent), "up", tip=words("files.up"), refusal=at_top
        )
        up.draw(frame, cut.left(box.h, Gap.MEDIUM))
        if not at_top:
            frame.bind(Intent.OTHER, up.action, words("files.up"))
        where = printable(str(self.folder))
        frame.text(
            where if len(where) <= _PATH_LETTERS else f"…{where[-_PATH_LETTERS:]}",
            cut.rest,
            Type.BODY,
            bold=True,
        )

    def _draw_entries(self, frame: Frame, box: Box) -> None:
        well(frame, box)
        chosen = self.path
        if not self.entries:
            frame.text(self.words("files.empty"), inset(box, Gap.WIDE), Type.BODY, frame.theme.muted, CENTRE)
        room = inset(box, Gap.CLOSE)
        height, across = (room.h / _TILES[1], _TILES[0]) if self.preview else (_ROW, 1)
        cells = list(self.scroll.cells(frame, room, self.entries, height, across=across))
        self.thumbnails.wanted = [entry.path for _, entry, _ in cells if self.preview and not entry.is_folder]
        frame.first = ("entry", 0) if cells else ("place", 0)
        if len(cells) < len(self.entries):
            top, page = cells[0][0] // across, round(room.h / height) if self.preview else len(cells)
            frame.bind(Intent.PREVIOUS_TAB, partial(setattr, self.scroll, "first", top - page))
            further = partial(setattr, self.scroll, "first", top + page)
            frame.bind(Intent.NEXT_TAB, further, self.words("rulebook.turn"))
        # By their place on the screen, so that the keyboard's focus stays in the list as it scrolls.
        for number, (_, entry, cell) in enumerate(cells):
            icon = "folder" if entry.is_folder else "picture" if self.preview else "file"
            control = Control(("entry", number), cell, partial(self._press, entry))
            if self.preview:
                self._draw_tile(frame, control, icon, entry.path, entry.path == chosen)
            else:
                self._draw_row(frame, control, icon, printable(entry.path.name), entry.path == chosen)

    def _draw_tile(self, frame: Frame, control: Control, icon: str, path: Path, chosen: bool) -> None:
        theme, name, cut = frame.theme, printable(path.name), Cutter(inset(control.box, Gap.CLOSE))
        if frame.add(control) or chosen:
            frame.panel(control.box, theme.text if chosen else theme.field, radius=Corner.TAG, cut=True)
        ink = theme.ink if chosen else theme.text
        frame.label(name, cut.bottom(Height.LARGE_LINE), Type.LABEL, ink, CENTRE, bold=chosen)
        self.thumbnails.draw(frame, path, cut.rest, icon)

    def _draw_row(self, frame: Frame, control: Control, icon: str, label: str, chosen: bool) -> None:
        theme, cut = frame.theme, Cutter(inset(control.box, Gap.SMALL, 1))
        if frame.add(control) or chosen:
            frame.panel(control.box, theme.text if chosen else theme.field, radius=Corner.TAG, cut=True)
        frame.icon(icon, cut.left(24, Gap.SMALL).center, Icon.MEDIUM, theme.ink if chosen else theme.muted)
        frame.text(label, cut.rest, Type.BODY, theme.ink if chosen else theme.text, bold=chosen)

    def _draw_foot(self, frame: Frame, box: Box) -> None:
        words, theme, cut = self.words, frame.theme, Cutter(box)
        said = self.complaint or words("files.name" if self.saves else "files.name_or_path")
        frame.text(
            said,
            cut.top(Height.LARGE_LINE, Gap.TIGHT),
            Type.SMALL,
            theme.warning if self.complaint else theme.muted,
        )
        buttons = cut.right(360, Gap.LARGE)
        typing = Typing(self.typed, self._type, _MOST_LETTERS, self._submit)
        text_field(frame, "path", cut.rest, typing, printable(self.typed)[-_PATH_LETTERS:])
        refusal = (
            "" if self.typed.strip() else words("files.name_first" if self.saves else "files.choose_first")
        )
        done = Button(
            "choose",
            words("files.save" if self.saves else "files.open"),
            self._submit,
            refusal=refusal,
            main=True,
        )
        button_row(frame, buttons, [Button("cancel", words("cancel"), self.close), done], align=RIGHT)


class FilePreview:
    """Shows the chosen picture. It is read in a thread, as a large photo takes a while."""

    def __init__(self) -> None:
        self.shown: str | Problem | None = None
        self._path: Path | None = None
        self._task: BackgroundTask[str | Problem] | None = None

    def follow(self, path: Path | None) -> bool:
        """Returns whether what is shown has changed."""
        if self._task:
            self.shown = self._task.result()
            self._task = None if self.shown else self._task
            return bool(self.shown)
        if path == self._path:
            return False
        self._path, self.shown = path, None
        if path and path.name.lower().endswith(ENDINGS):
            self._task = BackgroundTask(partial(_read, path))
        return True

    def draw(self, canvas: Canvas, words: Translator, box: Box) -> None:
        well(canvas, box)
        if isinstance(self.shown, Problem):
            canvas.text(
                cause(words, self.shown), inset(box, Gap.MEDIUM), Type.SMALL, canvas.theme.warning, CENTRE
            )
        elif self.shown:
            draw_whole(canvas, self.shown, inset(box, Gap.SMALL))
        else:
            canvas.icon("hourglass" if self._task else "picture", box.center, 64, canvas.theme.field)


def _read(path: Path) -> str | Problem:
    try:
        return read_picture(Reader(str(path)), Scalar(Place(str(path)), path.name))
    except Refused as refused:
        return refused.problems[0]


class FileContents(Dialog):
    """`files` has a name and a remark for each. `pictures` are `data:` addresses."""

    size = (1220, 690)

    def __init__(
        self,
        app: AppContext,
        title: str,
        about: str,
        files: Sequence[tuple[str, str]],
        pictures: Sequence[str],
    ) -> None:
        super().__init__(app)
        self.title, self.about, self.files, self.pictures = title, about, files, pictures
        self._file_scroll, self._picture_scroll = Scroll("files"), Scroll("pictures")

    @property
    def is_asking(self) -> bool:
        return True

    def buttons(self) -> list[Button]:
        raise NotImplementedError

    def draw_inside(self, frame: Frame, box: Box) -> None:
        cut = Cutter(box)
        heading(frame, self.title, cut.top(Height.HEADING))
        frame.text(self.about, cut.top(Height.LIST_ROW, Gap.SMALL), Type.LABEL, align=CENTRE)
        button_row(frame, cut.bottom(Height.GOLD_BUTTON, Gap.LARGE), self.buttons(), align=CENTRE)
        self._draw_files(frame, cut.right(480, Gap.MEDIUM))
        self._draw_pictures(frame, cut.rest)

    def _draw_pictures(self, frame: Frame, box: Box) -> None:
        well(frame, box)
        if not self.pictures:
            frame.text(
                self.words("sharing.no_pictures"),
                inset(box, Gap.MARGIN),
                Type.LABEL,
                frame.theme.muted,
                CENTRE,
            )
            return
        across, down = next((one for one in _GRIDS if one[0] * one[1] >= len(self.pictures)), _GRIDS[-1])
        room = inset(box, Gap.MEDIUM)
        height = rows(room, down, Gap.SMALL)[0].h
        for _, address, cell in self._picture_scroll.cells(
            frame, room, self.pictures, height, Gap.SMALL, across
        ):
            size = frame.px(min(cell.w, _LARGEST_PICTURE) - 8), frame.px(min(cell.h, _LARGEST_PICTURE) - 8)
            picture = frame.pictures.get((address, size, "whole"), lambda: fitting(address, size))  # noqa: B023
            mount = Box(0, 0, picture.width / frame.scale + 8, picture.height / frame.scale + 8)
            frame.panel(mount.move_to(center=cell.center), frame.theme.text, radius=2)
            frame.image(picture, cell.center)

    def _draw_files(self, frame: Frame, box: Box) -> None:
        well(frame, box)
        height = Height.SUBHEADING if all(remark for _, remark in self.files) else Height.LIST_ROW
        for _, (name, remark), cell in self._file_scroll.cells(
            frame, inset(box, Gap.MEDIUM), self.files, height
        ):
            row = Cutter(inset(cell, Gap.SMALL, 0))
            if remark:
                frame.text(remark, row.right(100, Gap.CLOSE), Type.LABEL, frame.theme.muted, RIGHT)
            frame.explain(("file", name), cell, partial(Tip, "", printable(name)))
            frame.label(printable(name), row.rest, bold=False)
