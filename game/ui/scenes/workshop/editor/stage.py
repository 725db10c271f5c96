"""The editor's middle: what concerns the whole board, and the ways out."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from game.editing.money import start_with
from game.formats.options import FEWEST_PLAYERS
from game.formats.reading.reader import MOST_LETTERS
from game.formats.royal.board import MOST_PLAYERS
from game.formats.writing.data import put
from game.rules.declaring import Money, Text
from game.text.phrases import seats_between
from game.ui.art.lobby import draw_title
from game.ui.art.look import draw_backdrop
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Control, Frame, Tip, Typing
from game.ui.core.theme import Corner, Gap, Height, Icon, Type
from game.ui.kit.buttons import Button
from game.ui.kit.ornament import draw_ribbon
from game.ui.scenes.help.remixing.guide import RemixingGuide
from game.ui.scenes.workshop.editor.drop_down import Entry
from game.ui.scenes.workshop.editor.form.controls import Other, open_list
from game.ui.scenes.workshop.editor.pages.look import backdrop_slot
from game.ui.scenes.workshop.editor.pages.mistakes import page_of
from game.ui.scenes.workshop.editor.panel import pages_of
from game.ui.scenes.workshop.editor.ring import draw_badge
from game.ui.scenes.workshop.editor.state import EditorState
from game.ui.scenes.workshop.editor.survey import SurveyScene
from game.ui.scenes.workshop.editor.tiles import field_title
from game.ui.scenes.workshop.editor.trial import try_out
from game.ui.scenes.workshop.editor.verdict import BoardVerdict
from game.ui.scenes.workshop.editor.versions import open_versions
from game.ui.scenes.workshop.sending import send_board

_STARTS = (100, 500, 1000, 1500, 5000, 15_000, 150_000, 1_500_000)
_PARTIES = (4, 6, 8, 12, None)
_WIDEST = 580


class Stage:
    def __init__(self, state: EditorState, verdict: BoardVerdict, leave: Callable[[], None]) -> None:
        self.state, self.verdict, self.leave = state, verdict, leave

    def draw(self, frame: Frame, box: Box) -> Box:
        """Returns the room that is left in the middle."""
        state, slot = self.state, backdrop_slot(self.state)
        draw_backdrop(frame, slot.picture, box, slot.usual, is_whole=True)
        frame.panel(box, None, frame.theme.accent_dark, 1, 1.2)
        cut = Cutter(inset(box, 44, Gap.LARGE))
        self._draw_tools(frame, Cutter(cut.top(28)))
        if state.document.is_editable:
            frame.add(Control("middle", box, drop=slot.take_photo))
            self._draw_name(frame, cut.top(58, Gap.SMALL))
            self._draw_start(frame, centred(cut.top(28, Gap.SMALL).center, min(cut.rest.w, 420), 28))
            hint = state.words(f"editor.hint.{state.document.game}")
            frame.text(hint, cut.bottom(Height.LINE, Gap.CLOSE), Type.NOTE, frame.theme.pale, CENTRE)
        width = min(cut.rest.w, _WIDEST)
        self._draw_ways_out(frame, centred(cut.bottom(40, Gap.SMALL).center, width, 40))
        self._draw_verdict(frame, centred(cut.bottom(32, Gap.SMALL).center, width - 60, 32))
        if state.document.is_editable:
            self._draw_pages(frame, centred(cut.bottom(26, Gap.CLOSE).center, width, 26))
        return cut.rest

    def _draw_tools(self, frame: Frame, cut: Cutter) -> None:
        state, words, document = self.state, self.state.words, self.state.document
        Button("back", words("back"), self.leave, "left").draw(frame, cut.left(88, Gap.CLOSE), Type.SMALL)
        guide = Button(
            "rules",
            "",
            lambda: state.app.stack.push(RemixingGuide(state.app)),
            "book",
            tip=words("editor.guide"),
        )
        guide.draw(frame, cut.left(28))
        *places, last = columns(cut.right(96, Gap.MARGIN), 3, Gap.CLOSE)
        earlier = partial(open_versions, state)
        Button("versions", "", earlier, "hourglass", tip=words("editor.versions.title")).draw(frame, last)
        steps = ("undo", document.undo, document.undoable), ("redo", document.redo, document.redoable)
        for (name, action, possible), place in zip(steps, places, strict=True):
            refusal = "" if possible else words(f"editor.no_{name}")
            Button(name, "", action, name, tip=words(f"editor.{name}"), refusal=refusal, steady=True).draw(
                frame, place
            )
        if document.is_editable:
            title = words(f"title.{document.game}").upper()
            frame.text(title, cut.rest, Type.NOTE, frame.theme.pale, CENTRE, role="sign", spacing=0.25)

    def _draw_name(self, frame: Frame, box: Box) -> None:
        state, theme, part = self.state, frame.theme, self.state.board["name"]
        name = state.words.own(part.read(Text) or {"": state.document.path.stem})
        name = state.words.board_name(state.document.board) if state.document.board else name

        def rename(new: str) -> None:
            if new.strip():
                part.set_text(state.words.language, new.strip())

        change = partial(state.hold, "title", write=rename, is_live=True)
        box = centred(box.center, min(box.w, 480), 54)
        typing = Typing(state.held("title", name), change, MOST_LETTERS, size=Type.TITLE)
        lit = frame.add(Control("title", box, typing=typing, steady=True))
        if frame.focus.typing == "title":
            frame.panel(box, theme.well, theme.accent, Corner.PANEL, 2)
            return
        used = draw_title(frame, name, inset(box, 34, 0), Type.DISPLAY)
        pencil = centred((used.right + Gap.WIDE, box.centery), 26, 26)
        frame.panel(
            pencil, theme.field if lit else theme.panel, theme.text if lit else theme.edge, Corner.DIALOG
        )
        frame.icon("pencil", pencil.center, Icon.SMALL, theme.text)

    def _draw_start(self, frame: Frame, box: Box) -> None:
        state, words, rules = self.state, self.state.words, self.state.board["rules"]
        now, cash = (
            (rules["min_players"].read(int), rules["max_players"].read(int)),
            rules["starting_cash"].read(Money),
        )

        def seat(least: int, most: int | None) -> None:
            data = put(state.document.data, rules["min_players"].steps, least)
            state.document.change(put(data, rules["max_players"].steps, most or "none"))

        counts = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
        tables: list[tuple[int, int | None]] = [(FEWEST_PLAYERS, most) for most in _PARTIES]
        if not state.is_anchor:
            tables = [(least, most) for least in counts for most in counts if least <= most]
        seats = [Entry(seats_between(words, *table), partial(seat, *table), table == now) for table in tables]
        starts = [
            Entry(words.money(one), partial(start_with, state.board, one), one == cash) for one in _STARTS
        ]
        other = Other(
            words("editor.type_amount"),
            lambda text: start_with(state.board, state.document.meaning(Money, text) or 1),
        )
        cut = Cutter(box)
        self._draw_list(
            frame, "players", seats_between(words, now[0] or 0, now[1]), cut.left(box.w * 0.385), seats
        )
        self._draw_list(
            frame,
            "start",
            words.money(cash or 0),
            cut.right(box.w * 0.385),
            starts,
            other,
            words("editor.start_tip"),
        )
        frame.panel(inset(cut.rest, Gap.TIGHT, Gap.TIGHT), (*frame.theme.ground, 170), radius=Corner.PAPER)
        frame.text(
            words("editor.start_with"), inset(cut.rest, Gap.CLOSE, 0), Type.SMALL, frame.theme.text, CENTRE
        )

    def _draw_list(
        self,
        frame: Frame,
        key: Hashable,
        label: str,
        box: Box,
        entries: Sequence[Entry],
        other: Other | None = None,
        tip: str = "",
    ) -> None:
        opening = partial(open_list, self.state, key, box, entries, other)
        theme, cut = frame.theme, Cutter(inset(box, Gap.MEDIUM, 1))
        lit = frame.add(Control(key, box, opening, partial(Tip, "", tip) if tip else None, steady=True))
        frame.panel(
            box, theme.field if lit else theme.panel, theme.text if lit else theme.edge, Corner.TAG, cut=True
        )
        frame.icon("down", cut.right(12, Gap.TIGHT).center, Icon.TINY, theme.text)
        frame.text(label, cut.rest, Type.SMALL, theme.text, CENTRE, bold=True)

    def _draw_pages(self, frame: Frame, box: Box) -> None:
        state = self.state
        pages = [page for page in pages_of(state) if page != "field"]
        faulty = set(map(page_of, state.mistakes))
        box = centred(box.center, min(box.w, 110 * len(pages)), box.h)
        for page, cell in zip(pages, columns(box, len(pages), Gap.TIGHT), strict=True):
            label = state.words(f"editor.page.{page}")
            Button(
                ("page", page), label, partial(state.show, page), chosen=page == state.page, steady=True
            ).draw(frame, cell, Type.NOTE)
            if page in faulty:
                draw_badge(frame, (cell.right - Gap.CLOSE, cell.y - Gap.CLOSE))

    def _draw_verdict(self, frame: Frame, box: Box) -> None:
        state, theme, line = self.state, frame.theme, self.verdict.line
        has_list = bool(state.mistakes or state.document.warnings)

        def look_closer() -> None:
            if has_list:
                state.show("mistakes")
            elif self.verdict.survey:
                state.app.stack.push(SurveyScene(state, self.verdict))

        tip = partial(Tip, "", state.words("editor.verdict.list" if has_list else "editor.verdict.survey"))
        lit = frame.add(Control("verdict", box, look_closer, tip))
        cut, ink = Cutter(draw_ribbon(frame, box)), theme.text if line.is_good else theme.warning
        frame.icon("check" if line.is_good else "warning", cut.left(20, Gap.TIGHT).center, Icon.SMALL, ink)
        frame.icon(
            "right", cut.right(14, Gap.TIGHT).center, Icon.TINY, theme.accent_light if lit else theme.muted
        )
        frame.text(line.text, cut.rest, Type.BODY, theme.accent_light if lit else ink, CENTRE, bold=True)

    def _draw_ways_out(self, frame: Frame, box: Box) -> None:
        state, app, words, path = self.state, self.state.app, self.state.words, self.state.document.path
        board, (send, main, text) = state.document.board, columns(box, 3, Gap.MEDIUM)
        refusal = "" if board else words("editor.mend_first")

        def send_it() -> None:
            assert board
            send_board(app, path, board)

        def try_it() -> None:
            assert board
            if state.page != "field":
                try_out(app, board)
                return
            name = field_title(words, state.track.fields[state.field])
            entries = [
                Entry(words("editor.trial.from_start"), partial(try_out, app, board)),
                Entry(words("editor.trial.on_field", name=name), partial(try_out, app, board, state.field)),
            ]
            open_list(state, "try", main, entries, None)
            assert state.drop_down
            app.focus.focused = state.drop_down.first_key  # so that Enter, twice, starts the game

        Button("send", words("editor.send"), send_it, refusal=refusal).draw(
            frame, inset(send, 0, Gap.TIGHT), Type.SMALL
        )
        Button("try", words("editor.try"), try_it, refusal=refusal, main=True).draw(frame, main, Type.ACTION)
        Button("yaml", words("editor.yaml"), partial(app.open_on_desktop, path), tip=path.name).draw(
            frame, inset(text, 0, Gap.TIGHT), Type.SMALL
        )
