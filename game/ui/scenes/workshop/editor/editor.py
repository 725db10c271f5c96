"""The editor's scene. It follows its file, whoever changes that."""

from functools import partial
from pathlib import Path

from game.editing.document import BoardDocument, BoardReading, at_once, read_for_editing
from game.formats.pictures import is_picture
from game.progress import BackgroundTask
from game.rules.anchor.cloth import Cloth
from game.storage.library import Stamp, stamp
from game.ui.art.own_pictures import decode_small
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.frame import Focus, Frame
from game.ui.core.stack import AppContext, Scene
from game.ui.core.theme import Gap, Type
from game.ui.kit.busy import wait_for
from game.ui.scenes.workshop.editor.pages.people import add_person
from game.ui.scenes.workshop.editor.pages.square import draw_cloth
from game.ui.scenes.workshop.editor.panel import Panel
from game.ui.scenes.workshop.editor.ring import Ring
from game.ui.scenes.workshop.editor.stage import Stage
from game.ui.scenes.workshop.editor.state import EditorState
from game.views.editor.survey import BoardVerdict

_LARGEST = (1500, 812)
_PANEL = 332
_LOOK_EVERY = 0.25  # seconds


def open_editor(app: AppContext, path: Path, page: str | None = None) -> None:
    def show(document: BoardDocument) -> None:
        editor = Editor(app, document)
        if page:
            editor.state.show(page)
        app.stack.push(editor)

    wait_for(app, app.words("busy.board"), partial(BoardDocument, path), show)


def _read_again(path: Path) -> BoardReading:
    reading = read_for_editing(path)
    if reading.board:
        decode_small(reading.board)
    return reading


class Editor(Scene):
    least_type = Type.FINE

    def __init__(self, app: AppContext, document: BoardDocument) -> None:
        super().__init__(app)
        self._stamp, self._waited = stamp(document.path.parent), 0.0
        self._rereading: tuple[int, BackgroundTask[BoardReading]] | None = None  # and since which version
        self.state = EditorState(app, document)
        self.verdict = BoardVerdict(self.state)
        self._stage, self._panel = Stage(self.state, self.verdict, self), Panel(self.state)

    def update(self, seconds: float) -> bool:
        changed = self.state.update(seconds) | self._follow_the_file(seconds)
        self._panel.update()
        return self.verdict.update() | changed

    def _follow_the_file(self, seconds: float) -> bool:
        document = self.state.document
        self._waited += seconds
        if not self._rereading and (self._waited >= _LOOK_EVERY or document.was_overtaken):
            before, self._stamp, self._waited = self._stamp, stamp(document.path.parent), 0
            if document.is_outdated or _besides(document.path, before) != _besides(
                document.path, self._stamp
            ):
                task = BackgroundTask(partial(_read_again, document.path)).given_a_moment()
                self._rereading = document.version, task
        if self._rereading and (reading := self._rereading[1].result()):
            if self._rereading[0] == document.version:  # or else an edit has read the file since
                if reading.content != document.content:
                    self.state.forget_edits_in_hand()
                document.take(reading)
            self._rereading = None
        return self.state.catch_up()

    def take_file(self, path: Path) -> bool:
        """Warn of a photo that was dropped where none can go."""
        if self.state.page == "people" and is_picture(path):
            add_person(self.state, path)
            return True
        if is_photo := is_picture(path):
            self.app.notify(self.words("editor.picture.missed"), warning=True)
            self.state.close_drop_down()  # it may have been in the way
        return is_photo

    def skip(self) -> bool:
        return self.state.close_drop_down()

    def escape(self) -> None:
        if not self.state.close_drop_down():
            self.close()

    def leave(self) -> None:
        self.state.document.run = at_once  # the game may be closing
        self.state.write_draft()
        self.state.document.keep_version()  # against what another program may do to the file

    def draw(self, frame: Frame) -> None:
        state, whole = self.state, frame.whole
        cut = Cutter(centred(whole.center, min(whole.w, _LARGEST[0]), min(whole.h, _LARGEST[1])))
        panel = inset(cut.right(_PANEL + Gap.TIGHT, 2), 0, Gap.TIGHT).move_to(w=_PANEL)
        frame.rule(whole, frame.theme.ground)
        if state.is_anchor or not state.document.data:
            room = self._stage.draw(frame, inset(cut.rest, Gap.TIGHT))
            if isinstance(state.last_sound, Cloth) and state.document.is_editable:
                draw_cloth(frame, state, state.last_sound, room)
        else:
            self._draw_royal(frame, cut.rest)
        self._panel.draw(frame, panel)
        if state.drop_down:
            state.drop_down.draw(frame)

    def _draw_royal(self, frame: Frame, box: Box) -> None:
        """Draw the ring.

        While the file cannot be read, it shows the board as it last was, and takes no clicks.
        """
        ring = Ring(self.state, box, frame.whole)
        frame.rule(ring.layout.inner, frame.theme.well)
        if self.state.document.is_editable:
            self._stage.draw(frame, ring.layout.stage)
            ring.draw(frame)
        else:
            unusable = Frame(frame.surface, frame.pictures, Focus())
            ring.draw(unusable)
            frame.commands += unusable.commands
            frame.panel(box, (*frame.theme.ground, 150), radius=1)
            self._stage.draw(frame, ring.layout.stage)


def _besides(path: Path, files: Stamp) -> Stamp:
    """Return the stamps of the folder's other files: pictures, and boards that it may extend."""
    return tuple(one for one in files if one[0] != str(path))
