"""The Anker en Zon board scene."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from game.play.match import Match
from game.rules.anchor import events
from game.rules.anchor.board import AnchorBoard
from game.rules.anchor.cloth import CHANCES, Square
from game.rules.anchor.moves import Stakes
from game.rules.anchor.round import PlaceStakes
from game.rules.anchor.state import AnchorState
from game.rules.model import Event, GameOver, Question, Word
from game.text.sentences import ask
from game.text.translator import Translator, term
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import RIGHT, Canvas
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.paint.colours import BRASS_LIGHT, IVORY, WHITE
from game.ui.core.preload import Preload
from game.ui.core.stack import AppContext, Scene
from game.ui.scenes.anchor.animator import AnchorAnimator
from game.ui.scenes.anchor.cloth import (
    HEAD,
    AnchorLayout,
    draw_cloth,
    draw_miniature,
    draw_stacks,
    layout_of,
    payout_cells,
    tone,
)
from game.ui.scenes.anchor.counting import CountMoney
from game.ui.scenes.anchor.players import Players
from game.ui.scenes.anchor.preload import large_pictures
from game.ui.scenes.anchor.staking import STRIP, Staking
from game.ui.scenes.setup.house_rules import HouseRule, starting_cash
from game.ui.table.scene import TableScene
from game.ui.widgets.buttons import Button
from game.ui.widgets.ornament import border
from game.ui.widgets.prompt import draw_prompt

if TYPE_CHECKING:
    from game.ui.scenes.help.topic import Topic


class AnchorBoardScene(TableScene[AnchorState]):
    game = AnchorBoard.game
    emblem = "anchor"
    layout: AnchorLayout  # as last drawn

    def __init__(self, app: AppContext, match: Match) -> None:
        self.last_stakes: dict[int, Stakes] = {}
        self.sums: dict[int, events.Reckoned] = {}  # of the last throw
        self.results: dict[int, int] = {}  # what the last throw has paid or cost, the banker too
        self.staking: Staking | None = None
        super().__init__(app, match)
        self.animator = AnchorAnimator(self, lambda: self.layout)
        self.players = Players(self, self.sums, self.results)
        self.catch_up()

    @staticmethod
    def preload(board: AnchorBoard, words: Translator) -> Preload:
        return lambda canvas: large_pictures(canvas, words.on(board), board)

    draw_miniature = staticmethod(draw_miniature)

    @staticmethod
    def house_rules(board: AnchorBoard) -> list[HouseRule]:
        return [HouseRule("circuits", (None, 1, 2, 3, 5, 10)), starting_cash(board.rules)]

    @staticmethod
    def topics(board: AnchorBoard, words: Translator) -> list["Topic"]:
        from game.ui.scenes.help.anchor import topics  # not before it is needed

        return topics(board, words)

    def topic_for(self, question: Question[Any]) -> str:
        from game.ui.scenes.help.anchor import topic_for

        return topic_for(question)

    def animate(self, event: Event) -> Iterator[Scene]:
        return self.animator.animations(event)

    def follow(self, event: Event) -> None:
        shown = self.shown
        match event:
            case events.RoundBegan(banker):
                shown.banker, shown.stakes = banker, [()] * len(shown.cash)
                shown.turns += 1
            case events.Staked(seat, stakes):
                shown.stakes[seat] = stakes
            case events.FacesThrown(banker):
                shown.banked[banker] += 1
            case events.Settled(payer, payee, amount):
                shown.cash[payer] -= amount
                shown.cash[payee] += amount
            case GameOver(winners):
                shown.winners = winners

    def remember(self, event: Event) -> None:
        self.animator.remember(event)
        super().remember(event)
        match event:
            case events.Staked(seat, stakes):
                self.last_stakes[seat] = stakes
            case events.FacesThrown():
                self.sums.clear()
                self.results.clear()
            case events.Reckoned(seat):
                self.sums[seat] = event
            case events.Settled(payer, payee, amount):
                self.results[payer] = self.results.get(payer, 0) - amount
                self.results[payee] = self.results.get(payee, 0) + amount

    def open_prompt(self, question: Question[Any]) -> None:
        self.animator.faces = ()
        if isinstance(question, PlaceStakes):
            tier = self.staking.tier if self.staking and self.staking.chip <= question.cash else 0
            self.staking = Staking(self, question, self.last_stakes.get(question.seat, ()), tier)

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

    @staticmethod
    def ranking(state: AnchorState, words: Translator) -> list[tuple[int, str]]:
        return [
            (seat, words("anchor.banked", count=state.banked[seat]))
            for seat in sorted(range(len(state.cash)), key=lambda seat: -state.cash[seat])
        ]

    def draw_players(self, frame: Frame, box: Box) -> float:
        return self.players.draw(frame, box)

    def draw_board(self, frame: Frame, box: Box) -> None:
        state, words = self.shown, self.words
        layout = self.layout = layout_of(box)
        draw_cloth(frame, words, state.board, layout)
        self.money_anchors["cloth"] = layout.squares[1].midbottom
        self._draw_header(frame, inset(layout.header, 8, 0))
        for square, cell in zip(state.board.squares.values(), layout.squares, strict=True):
            self._draw_square(frame, square, cell)
        if self.animator.dice:
            self.animator.dice(frame, layout.tray)
        cut = Cutter(layout.beside_tray)
        if self.question:
            draw_prompt(
                frame, cut.top(84, 2), self.token_index(self.question.seat), *ask(words, self.question, state)
            )
            if staking := self._laying():
                staking.draw(frame, cut.rest)
            elif Word.THROW in self.question.choices:
                throw = Button(
                    Word.THROW, words("answer.roll"), partial(self.answer, Word.THROW), "dice", main=True
                )
                throw.draw(frame, Box(cut.rest.x + 54, cut.rest.y + 8, 250, 54), 19)
            self.draw_why(frame, layout.beside_tray)
        elif not self.animator.showing_payout:
            draw_prompt(frame, cut.rest.move(0, 60), None, self.caption(), "")

    def _draw_header(self, canvas: Canvas, box: Box) -> None:
        state, words, cut = self.shown, self.words, Cutter(box)
        side, agreed = box.w / 2 - 176, state.board.rules.circuits
        length = "anchor.round_of" if agreed else "anchor.round"
        said = words(length, round=state.turns, circuit=min(state.circuits + 1, agreed or 0), circuits=agreed)
        canvas.text(said, cut.left(side), 16, IVORY, bold=True)
        if state.banker is not None:
            canvas.text(
                words("anchor.bank", seat=state.banker), cut.right(side), 16, BRASS_LIGHT, RIGHT, bold=True
            )

    def _draw_square(self, frame: Frame, square: Square, box: Box) -> None:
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
            border(frame, box, WHITE, 12, 3)
        if faces:
            frame.panel(payout_cells(box)[hits].inflate(2, 8), None, tone(square.net[hits]), 8, 2)
        if hits:
            border(frame, box.inflate(6, 6), BRASS_LIGHT, 15, 6)
            frame.panel(box, (255, 190, 40, 26), radius=12)
        cut.top(HEAD + 3)
        room, token_indexes = (
            inset(cut.rest, 8, 2),
            [(self.token_index(seat), amount) for seat, amount in stakes],
        )
        if token_indexes:
            frame.cached(
                (*token_indexes, self.words),
                room,
                lambda on: draw_stacks(on, self.words, room, token_indexes, state.board.rules.chip),
            )
        self.money_anchors[name] = room.center

    def _tip(self, square: Square, stakes: list[tuple[int, int]]) -> Tip:
        words, staking = self.words, self._laying()
        ways = [int(chance * len(self.shown.board.throws)) for chance in CHANCES]
        lines = [staking.why_not(words, square.name)] if staking else []
        edge = words("anchor.loses" if square.expected < 0 else "anchor.gains", share=abs(square.expected))
        lines += [edge, words("anchor.chances", ways=ways)]
        if stakes:
            lines.append(", ".join(f"{words.name(seat)} {words.number(amount)}" for seat, amount in stakes))
        return Tip(term(square, words), "\n".join(filter(None, lines)))
