"""The Anker en Zon board scene."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.rules.anchor import events
from game.rules.anchor.cloth import CHANCES, Square
from game.rules.anchor.moves import Stakes
from game.rules.anchor.round import PlaceStakes
from game.rules.anchor.state import AnchorState
from game.rules.model import Event, Question, Word
from game.text.sentences import ask
from game.text.translator import term
from game.ui.core.boxes import Box, Cutter, Point, centred, inset
from game.ui.core.canvas import RIGHT, Canvas
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.stack import Scene
from game.ui.scenes.anchor.animator import AnchorAnimator
from game.ui.scenes.anchor.cloth import (
    HEAD,
    AnchorLayout,
    draw_cloth,
    draw_stacks,
    layout_of,
    payout_cells,
)
from game.ui.scenes.anchor.counting import CountMoney
from game.ui.scenes.anchor.players import Players, purse_in_list
from game.ui.scenes.anchor.sidebar import TOOLS, Sidebar, regions, room_for_cards, sidebar_of
from game.ui.scenes.anchor.staking import STRIP, Staking
from game.ui.table.log import draw_log_lines
from game.ui.table.scene import TableScene
from game.ui.table.toolbar import draw_toolbar
from game.ui.table.why import WHY, draw_why
from game.ui.widgets.buttons import Button
from game.ui.widgets.prompt import draw_prompt


class AnchorBoardScene(TableScene[AnchorState]):
    def load(self) -> None:
        super().load()
        self.staking: Staking | None = None
        self.animator = AnchorAnimator(self, self.layout)
        self.players = Players(self)

    def layout(self, canvas: Canvas) -> AnchorLayout:
        return layout_of(regions(canvas)[0])

    def money_anchor(self, canvas: Canvas, party: object) -> Point:
        """A party is a seat, a square's name, or "cloth"."""
        if isinstance(party, int):
            return purse_in_list(self.sidebar(canvas).cards, party)
        squares = dict(zip(self.shown.board.squares, self.layout(canvas).squares, strict=True))
        if party in squares:
            return squares[str(party)].move(0, HEAD / 2).center
        return self.layout(canvas).squares[1].midbottom

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        self.players.follow()
        return changed

    def sidebar(self, canvas: Canvas) -> Sidebar:
        side, footer = regions(canvas)[1], TOOLS + (306 if self.controller.panel == "side" else 0)
        return sidebar_of(side, footer, self.players.card_boxes(room_for_cards(side, footer)))

    def stage_box(self, canvas: Canvas) -> Box:
        return centred(self.layout(canvas).squares[1].midbottom, 490, 376)

    def draw_surroundings(self, frame: Frame) -> None:
        self._draw_board(frame)
        sidebar = self.sidebar(frame)
        footer = Cutter(sidebar.footer)
        self.players.draw(frame, sidebar.cards)
        draw_log_lines(frame, self, Cutter(inset(sidebar.log, 4)).bottom(32))
        draw_toolbar(frame, self, footer.bottom(32, 8))
        bar = Cutter(self.layout(frame).beside_tray).bottom(44)
        self.controller.draw_panel(frame, self, bar if self.controller.panel == "bar" else footer.rest)

    def draw_stage(self, frame: Frame, box: Box) -> None:
        """The cloth is all."""

    def _last_stakes(self, seat: int) -> Stakes:
        staked = (one for one in reversed(self.playback.log) if isinstance(one, events.Staked))
        return next((one.stakes for one in staked if one.seat == seat), ())

    def animate(self, event: Event) -> Iterator[Scene]:
        return self.animator.animations(event)

    def open_prompt(self, question: Question[Any]) -> None:
        self.animator.faces = ()
        if isinstance(question, PlaceStakes):
            tier = self.staking.tier if self.staking and self.staking.chip <= question.cash else 0
            self.staking = Staking(self, question, self._last_stakes(question.seat), tier)

    def _laying(self) -> Staking | None:
        return self.staking if self.staking and self.staking.question is self.question else None

    def tools(self) -> list[Button]:
        busy = "" if self.question and self.app.stack.top is self else self.words("anchor.wait")
        return [
            Button(
                "count",
                self.words("anchor.count"),
                lambda: self.app.stack.push(CountMoney(self)),
                refusal=busy,
            )
        ]

    def _draw_board(self, frame: Frame) -> None:
        state, words, layout = self.shown, self.words, self.layout(frame)
        draw_cloth(frame, words, state.board, layout)
        self._draw_header(frame, inset(layout.header, 8, 0))
        for square, cell in zip(state.board.squares.values(), layout.squares, strict=True):
            self._draw_square(frame, square, cell)
        if self.animator.dice:
            self.animator.dice(frame, layout.tray)
        cut = Cutter(layout.beside_tray)
        if self.question:
            draw_prompt(
                frame,
                cut.top(84, 2),
                self.guest(self.question.seat),
                *ask(words, self.question, state),
            )
            if staking := self._laying():
                staking.draw(frame, cut.rest)
            elif Word.THROW in self.question.choices:
                throw = Button(
                    Word.THROW, words("answer.roll"), partial(self.answer, Word.THROW), "dice", main=True
                )
                throw.draw(frame, Box(cut.rest.x + 54, cut.rest.y + 8, 250, 54), 19)
            draw_why(frame, self, Box((layout.beside_tray.x - 6, layout.beside_tray.y + 62), WHY))
        elif not self.animator.showing_payout:
            draw_prompt(frame, cut.rest.move(0, 60), None, self.playback.caption(words), "")

    def _draw_header(self, canvas: Canvas, box: Box) -> None:
        theme = canvas.theme
        state, words, cut = self.shown, self.words, Cutter(box)
        side, agreed = box.w / 2 - 176, state.board.rules.circuits
        length = "anchor.round_of" if agreed else "anchor.round"
        said = words(length, round=state.turns, circuit=min(state.circuits + 1, agreed or 0), circuits=agreed)
        canvas.text(said, cut.left(side), 16, theme.text, bold=True)
        if state.banker is not None:
            canvas.text(
                words("anchor.bank", seat=state.banker),
                cut.right(side),
                16,
                theme.accent_light,
                RIGHT,
                bold=True,
            )

    def _draw_square(self, frame: Frame, square: Square, box: Box) -> None:
        theme = frame.theme
        state, staking, faces, name = self.shown, self._laying(), self.animator.faces, square.name
        hits, cut = faces.count(name), Cutter(box)
        times = max(1, -square.net[hits]) if self.animator.doubled else 1
        stakes = [
            (seat, amount * times)
            for seat, laid in enumerate(state.stakes)
            for at, amount in laid
            if at == name
        ]
        if staking and name in staking.laid:
            stakes.append((staking.question.seat, staking.laid[name]))
            staking.draw_own(frame, name, inset(cut.bottom(STRIP), 10, 3).move(0, -2))
        add = partial(staking.add, name) if staking else None
        if frame.add(Control(("square", name), cut.rest, add, partial(self._tip, square, stakes))):
            frame.panel(box, None, theme.highlight, 12, 3)
        if faces:
            frame.panel(
                payout_cells(box)[hits].inflate(2, 8), None, frame.theme.result(square.net[hits]), 8, 2
            )
        if hits:
            frame.panel(box.inflate(6, 6), None, theme.accent_light, 15, 6)
            frame.panel(box, (*theme.accent, 26), radius=12)
        cut.top(HEAD + 3)
        room, guests = (
            inset(cut.rest, 8, 2),
            [(self.guest(seat), amount) for seat, amount in stakes],
        )
        if guests:
            frame.cached(
                (*guests, self.words),
                room,
                lambda on: draw_stacks(on, self.words, room, guests, state.board.rules.chip),
            )

    def _tip(self, square: Square, stakes: list[tuple[int, int]]) -> Tip:
        words, staking = self.words, self._laying()
        ways = [int(chance * len(self.shown.board.throws)) for chance in CHANCES]
        lines = [staking.why_not(words, square.name)] if staking else []
        edge = words("anchor.loses" if square.expected < 0 else "anchor.gains", share=abs(square.expected))
        lines += [edge, words("anchor.chances", ways=ways)]
        if stakes:
            lines.append(", ".join(f"{words.name(seat)} {words.number(amount)}" for seat, amount in stakes))
        return Tip(term(square, words), "\n".join(filter(None, lines)))
