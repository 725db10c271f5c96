"""The list of saved games."""

import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.analysis.standings import standings
from game.formats.records import Record
from game.play.match import Match
from game.storage.saves.folder import InUse, delete, saved_games, saves_folder
from game.storage.saves.recovery import Opened, open_save
from game.text.problems import cause
from game.text.translator import Translator, printable
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame, Tip
from game.ui.core.stack import AppContext, Scene
from game.ui.scenes.games import GAMES
from game.ui.scenes.navigation import open_replay, open_table
from game.ui.table.names import words_at
from game.ui.widgets.buttons import Button
from game.ui.widgets.confirm import Confirm
from game.ui.widgets.ornament import hall, heading
from game.ui.widgets.slider import Scroll

_ROW = 88


class Listed(NamedTuple):
    opened: Opened
    match: Match | None
    played: float


def _listed(path: Path) -> Listed:
    opened = open_save(path)
    try:
        played = path.stat().st_mtime
    except OSError:
        played = 0
    return Listed(opened, Match(opened.record) if opened.record else None, played)


def _players(frame: Frame, words: Translator, width: float) -> str:
    """As many names as fit on a line."""
    for most in range(6, 0, -1):
        names = words.listing(words.names, "and", most)
        if frame.measure(names, 10 * width, 18, bold=True)[0] <= width:
            break
    return names


def _is_over(record: Record) -> bool:
    state = record.start()
    for move in record.moves:
        state.apply_legal(move)
    return state.question is None


def to_continue() -> tuple[Record, Path] | None:
    """The game last played that is not over, unless something is amiss with a later one."""
    for opened in map(open_save, saved_games()[:20]):
        if opened.problem:
            break
        if opened.record and not _is_over(opened.record):
            return opened.record, opened.path
    return None


def continue_latest(app: AppContext) -> None:
    if latest := to_continue():
        open_table(app, *latest)
    else:
        app.stack.push(SavedGames(app))


class SavedGames(Scene):
    """A save is read only when its row comes into view, and one a frame."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.paths = saved_games()
        self.scroll = Scroll("saves")
        self._read: dict[Path, Listed] = {}
        self._in_view: list[Path] = []

    def close(self) -> None:
        self.app.home()  # a fresh menu, since its last save may be gone

    def update(self, seconds: float) -> bool:
        if path := next((path for path in self._in_view if path not in self._read), None):
            self._read[path] = _listed(path)
        return bool(path)

    def draw(self, frame: Frame) -> None:
        theme = frame.theme
        words, cut = self.words, Cutter(hall(frame))
        heading(frame, words("saves.title"), cut.top(42, 8))
        foot = Cutter(cut.bottom(50, 10))
        Button("back", words("back"), self.close, "left").draw(frame, foot.left(170, 14))
        folder = partial(self.app.open_on_desktop, saves_folder())
        nothing = "" if self.paths else words("saves.none")
        Button(
            "folder",
            words("workshop.folder"),
            folder,
            "folder",
            tip=printable(str(saves_folder())),
            refusal=nothing,
        ).draw(frame, foot.left(220))
        frame.text(nothing, cut.rest, 20, theme.muted, CENTRE)
        shown = self.scroll.draw(frame, cut.rest, len(self.paths), int((cut.rest.h + 8) // _ROW))
        cut.right(20 if len(shown) < len(self.paths) else 0)
        self._in_view = self.paths[shown.start : shown.stop]
        for index, path in zip(shown, self._in_view, strict=True):
            row = cut.top(_ROW - 8, 8)
            frame.panel(row, (*theme.well, 220), theme.accent_dark, 12)
            if path in self._read:
                self._draw_row(frame, inset(row, 14, 6), index, self._read[path])

    def _draw_row(self, frame: Frame, box: Box, index: int, listed: Listed) -> None:
        theme = frame.theme
        (opened, match, played), cut = listed, Cutter(box)
        words = words_at(self.words, match.record) if match else self.words
        self._draw_buttons(frame, inset(cut.right(400, 14), 0, 11), index, listed)
        badge = cut.left(46, 14)
        if match and not opened.problem:
            frame.icon(GAMES[match.record.board.game].icon, badge.center, 42)
        else:
            frame.icon("warning", badge.center, 38, theme.warning)
        title = _players(frame, words, cut.rest.w) if match else printable(opened.path.name)
        frame.text(title, cut.top(26), 18, theme.text, bold=True)
        date = time.strftime(words("format.date"), time.localtime(played))
        about = (
            words(
                "saves.about", board=words.board_name(match.record.board), date=date, count=len(match.history)
            )
            if match
            else date
        )
        frame.text(about, cut.top(20), 14, theme.muted)
        if opened.problem:
            kind = "newer" if opened.is_newer else "damaged" if match else "lost"
            frame.text(words(f"saves.{kind}"), cut.rest, 14, theme.warning)
            said = words(
                "workshop.problem", line=opened.problem.place.line, cause=cause(words, opened.problem)
            )
            frame.explain(("problem", index), cut.rest, partial(Tip, printable(opened.path.name), said))
        elif match:
            frame.text(self._standing(match), cut.rest, 14, theme.accent_light)

    def _standing(self, match: Match) -> str:
        words, state = words_at(self.words, match.record), match.state
        if state.winners:
            return words("saves.won", winners=state.winners, count=len(state.winners))
        seat, remark = standings(match, words)[0]
        return words("saves.leads", seat=seat, cash=state.cash[seat], remark=remark)

    def _draw_buttons(self, frame: Frame, box: Box, index: int, listed: Listed) -> None:
        (opened, match, _), words, cut = listed, self.words, Cutter(box)
        kept = words("saves.kept") if opened.problem else ""
        Button(
            ("delete", index),
            "",
            partial(self._ask, opened.path),
            "trash",
            tip=words("saves.delete"),
            refusal=kept,
        ).draw(frame, cut.right(46, 8))
        if match is None:
            return
        Button(("replay", index), words("saves.replay"), partial(open_replay, self.app, match)).draw(
            frame, cut.right(130, 8), 16
        )
        label = (
            "saves.recover"
            if opened.problem
            else "menu.continue"
            if match.state.question
            else "saves.results"
        )
        resume = partial(open_table, self.app, match.record, None if opened.problem else opened.path)
        Button(("open", index), words(label), resume, main=index == 0).draw(frame, cut.rest, 16)

    def _ask(self, path: Path) -> None:
        match = self._read[path].match
        players = words_at(self.words, match.record).names if match else ()
        text = self.words("saves.really", players=players)
        self.app.stack.push(Confirm(self.app, self.words("saves.delete"), text, partial(self._delete, path)))

    def _delete(self, path: Path) -> None:
        try:
            delete(path)
        except InUse:
            self.app.notify(self.words("saves.in_use"), warning=True)
        except OSError as error:
            self.app.notify(self.words("saves.undeletable", why=error.strerror), warning=True)
        self.paths = saved_games()
