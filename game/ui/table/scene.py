"""The scene of a table, for either game: it plays the events of each move, and asks the next question."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from game.play.match import Match
from game.rules.model import Event, Move, Question, State
from game.text.translator import Translator
from game.ui.core.boxes import Box, Point
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext, Scene
from game.ui.table.layout import TOOLS, Sidebar, regions, room_for_cards, sidebar_of
from game.ui.table.log import Log
from game.ui.table.playback import Playback
from game.ui.table.toolbar import draw_toolbar
from game.ui.widgets.buttons import Button

S = TypeVar("S", bound=State)


class Navigator(Protocol):
    """Opens the screens that lie beyond a table."""

    def open_pause(self, table: TableScene[Any]) -> None: ...

    def toggle_rules(self, table: TableScene[Any], topic: str = "") -> None: ...

    def open_results(self, table: TableScene[Any]) -> None: ...


class Controller:
    """Makes the moves at a table whenever its animations have ended. This one makes none."""

    is_kept = True  # whether leaving the table loses nothing
    parting = "pause.kept"  # what the pause menu then says about leaving

    def __init__(self, match: Match) -> None:
        self.match = match

    def proceed(self, table: TableScene[Any]) -> bool:
        """Returns whether anything happened."""
        return False

    def play(self, table: TableScene[Any], move: Move) -> list[Event] | None:
        """None if the move is not allowed here; the controller then says why."""
        return self.match.play(move)

    def tools(self, table: TableScene[Any]) -> list[Button]:
        return []

    def pause_buttons(self, table: TableScene[Any]) -> list[Button]:
        return []

    @property
    def footer_height(self) -> float:
        return TOOLS

    def draw_footer(self, frame: Frame, table: TableScene[Any], box: Box) -> None:
        rules = partial(table.navigator.toggle_rules, table)
        draw_toolbar(frame, table.words, box, self.tools(table), table.tools(), rules, table.escape)

    def close(self) -> None:
        """The table has been left."""


class TableScene(Scene, Generic[S]):
    def __init__(self, app: AppContext, controller: Controller, navigator: Navigator) -> None:
        super().__init__(app)
        self.controller, self.navigator = controller, navigator
        self.load()

    def load(self) -> None:
        """Show the match as it stands, with no animation under way."""
        self.playback: Playback[S] = Playback(self.match)
        self.question: Question[Any] | None = None  # set only while a person is being asked
        self.log = Log()
        if self in self.app.stack.scenes:
            self.app.stack.clear_above(self)

    @property
    def match(self) -> Match:
        return self.controller.match

    @property
    def shown(self) -> S:
        return self.playback.shown

    @property
    def words(self) -> Translator:
        return self.app.words.at(self.match.record)

    def ask(self, question: Question[Any]) -> None:
        self.question, self.playback.hurried = question, False
        self.app.stack.clear_above(self)
        self.open_prompt(question)

    def answer(self, move: Move, otherwise: Scene | None = None) -> None:
        """`otherwise` is the animation to play if the move has none of its own."""
        question = self.match.state.question
        if (events := self.controller.play(self, move)) is not None:
            self.question, self.playback.answered = None, question
            self.log = Log()  # back to its newest line
            self.app.stack.clear_above(self)
            self.playback.start(events, self.animate, otherwise)

    def update(self, seconds: float) -> bool:
        if self.question:
            return False
        if animation := self.playback.next_animation():
            self.app.stack.push(animation)
            return True
        return self.controller.proceed(self)

    def escape(self) -> None:
        self.navigator.open_pause(self)

    def leave(self) -> None:
        self.controller.close()

    def draw(self, frame: Frame) -> None:
        self.draw_board(frame)
        self.draw_sidebar(frame)

    def sidebar(self, canvas: Canvas) -> Sidebar:
        side, footer = regions(canvas)[1], self.controller.footer_height
        return sidebar_of(side, footer, self.card_boxes(room_for_cards(side, footer)))

    def draw_sidebar(self, frame: Frame) -> None:
        sidebar = self.sidebar(frame)
        self.controller.draw_footer(frame, self, sidebar.footer)
        self.draw_players(frame, sidebar.cards)
        self.log.draw(frame, self.words, sidebar.log, self.playback.log)

    # Each game's table provides the rest.

    def animate(self, event: Event) -> Iterator[Scene]:
        """The animations of an event. It calls `playback.show` on the way."""
        raise NotImplementedError

    def open_prompt(self, question: Question[Any]) -> None:
        """Get ready to ask, in a dialog if the question needs one."""

    def tools(self) -> list[Button]:
        return []

    def card_boxes(self, room: Box) -> dict[int, Box]:
        raise NotImplementedError

    def money_anchor(self, canvas: Canvas, party: object) -> Point:
        """Where chips fly from and to."""
        raise NotImplementedError

    def draw_board(self, frame: Frame) -> None:
        raise NotImplementedError

    def draw_players(self, frame: Frame, cards: dict[int, Box]) -> None:
        raise NotImplementedError
