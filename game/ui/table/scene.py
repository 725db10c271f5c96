"""The board scene of either game: it plays events as beats, and then asks the next question."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from game.play.match import Match
from game.rules.model import Event, Move, Question, State
from game.text.translator import Translator
from game.ui.core.boxes import Box, Cutter, Point, columns, inset
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Frame
from game.ui.core.preload import Preload
from game.ui.core.stack import AppContext, Scene
from game.ui.scenes.settings.pause import Pause
from game.ui.scenes.setup.house_rules import HouseRule
from game.ui.table.log import Log
from game.ui.widgets.buttons import Button
from game.ui.widgets.prompt import draw_why

if TYPE_CHECKING:
    from game.ui.scenes.help.topic import Topic

S = TypeVar("S", bound=State)

SIDEBAR = 266


def regions(canvas: Canvas) -> tuple[Box, Box]:
    """The board, and the sidebar beside it."""
    cut = Cutter(inset(canvas.content, 7))
    side = cut.right(SIDEBAR, 8)
    return cut.rest, side


class Controller:
    """Decides what a table does once its beats have played. This one does nothing, as for a picture."""

    is_kept = True  # whether leaving the table loses nothing
    parting = "pause.kept"  # what the pause menu then says about leaving

    def proceed(self, table: "TableScene[Any]") -> bool:
        """Returns whether anything happened."""
        return False

    def allows(self, table: "TableScene[Any]", move: Move) -> bool:
        """Whether the table may play this answer. If not, it is for the director to say why."""
        return True

    def played(self, table: "TableScene[Any]") -> None:
        """The table's match has changed."""

    def draw_footer(self, frame: Frame, table: "TableScene[Any]", cut: Cutter) -> None:
        """Controls at the bottom of the sidebar, in strips taken from `cut`."""
        table.draw_tools(frame, cut.bottom(38, 8), [])

    def pause_buttons(self, table: "TableScene[Any]") -> list[Button]:
        return []

    def close(self) -> None:
        """The table has been left."""


class TableScene(Scene, Generic[S]):
    """`shown` is the position on the screen. It trails the match, one event at a time."""

    game: ClassVar[str]
    emblem: ClassVar[str]

    def __init__(self, app: AppContext, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.controller = Controller()
        self.shown: S = match.state.clone()  # type: ignore[assignment]
        self.question: Question[Any] | None = None  # set only while a player is being asked
        self.prompted: Any = None  # the question whose answer is being played
        self.thrower: int | None = None  # while dice are in the air
        self.remark: Callable[[], str] | None = None  # stands in for the caption; worded when drawn
        self.log = Log()
        self.log_box = Box()  # where it was last drawn
        self.hurried = False  # the player has skipped: no more motion until the next question
        self.in_flight: dict[object, int] = {}  # by party: money that its total does not show yet
        self.money_anchors: dict[object, Point] = {}  # where each party's money was last drawn
        self._animations: Iterator[Scene] = iter(())
        self._words = app.words, app.words.at(match.record)
        app.prepare(self.preload(match.record.board, app.words))

    def catch_up(self) -> None:
        """Take in what happened before the table opened."""
        for event in self.match.events:
            self.remember(event)

    @property
    def words(self) -> Translator:
        if self._words[0] is not self.app.words:
            self._words = self.app.words, self.app.words.at(self.match.record)
        return self._words[1]

    def token_index(self, seat: int) -> int:
        chosen = self.match.record.seats[seat].token
        return seat if chosen is None else chosen

    def cash(self, seat: int) -> int:
        return self.shown.cash[seat] - self.in_flight.get(seat, 0)

    def caption(self) -> str:
        """What is going on, while nobody is being asked."""
        if self.thrower is not None:
            return self.words("table.throwing", seat=self.thrower)
        return self.remark() if self.remark else self.log.latest(self.words)

    def open(self, controller: Controller) -> None:
        self.app.stack.reset(self)
        self.controller = controller

    def leave(self) -> None:
        self.controller.close()

    def ask(self, question: Question[Any]) -> None:
        self.question, self.hurried = question, False
        self.app.stack.clear_above(self)
        self.open_prompt(question)

    def answer(self, move: Move, otherwise: Scene | None = None) -> None:
        """`otherwise` is the beat to play if the move has none of its own."""
        if not self.controller.allows(self, move):
            return
        self.prompted = self.match.state.question
        events = self.match.play(move)
        self.question = None
        self.controller.played(self)
        self.app.stack.clear_above(self)
        self._animations = self._animate_all(events, otherwise)

    def _animate_all(self, events: Iterable[Event], otherwise: Scene | None) -> Iterator[Scene]:
        for event in events:
            for animation in self.animate(event):
                otherwise = None
                yield animation
        if otherwise:
            yield otherwise

    def update(self, seconds: float) -> bool:
        if self.question:
            return False
        if animation := next(self._animations, None):
            self.app.stack.push(animation)
            return True
        return self.controller.proceed(self)

    def sit_for_picture(self) -> None:
        """Show the position as it stands: no throw is made and no dialog opens."""
        question = self.match.state.question
        self.question = None if question is None or question.by_chance else question

    def show(self, event: Event) -> None:
        """The moment at which an event becomes true on the screen."""
        self.follow(event)
        self.remember(event)

    def remember(self, event: Event) -> None:
        self.log.add(event)

    def standings(self) -> list[tuple[int, int, str]]:
        """For the results: seat, token and a remark."""
        return [
            (seat, self.token_index(seat), remark) for seat, remark in self.ranking(self.shown, self.words)
        ]

    def escape(self) -> None:
        pause = Pause(
            self.app, kept=self.controller.is_kept, more=lambda: self.controller.pause_buttons(self)
        )
        pause.parting = self.controller.parting
        self.app.stack.push(pause)

    def draw(self, frame: Frame) -> None:
        self.draw_board(frame, regions(frame)[0])
        self.draw_sidebar(frame)

    def draw_sidebar(self, frame: Frame) -> None:
        cut = Cutter(regions(frame)[1])
        self.controller.draw_footer(frame, self, cut)
        used = self.draw_players(
            frame, Box(cut.rest.topleft, (cut.rest.w, cut.rest.h - min(140, cut.rest.h - 486)))
        )
        cut.top(used, 6)
        self.log_box = cut.rest
        self.log.draw(frame, self.words, cut.rest)

    def draw_tools(self, frame: Frame, box: Box, icons: Sequence[Button]) -> None:
        cut = Cutter(box)
        for button in icons:
            button.draw(frame, cut.left(38, 5))
        Button("menu", "", self.escape, "menu", tip=self.words("table.menu"), steady=True).draw(
            frame, cut.right(38, 5)
        )
        Button("rules", "", self.toggle_rules, "book", tip=self.words("rulebook.open"), steady=True).draw(
            frame, cut.right(38, 5)
        )
        tools = self.tools()
        for tool, cell in zip(tools, columns(cut.rest, len(tools), 5), strict=True):
            tool.draw(frame, cell, 14)

    def board_region(self, canvas: Canvas) -> Box:
        return regions(canvas)[0]

    def toggle_rules(self, topic: str = "") -> None:
        from game.ui.scenes.help.rulebook import TableRulebook  # not before it is needed

        stack = self.app.stack
        book = next((scene for scene in stack.scenes if isinstance(scene, TableRulebook)), None)
        if book is None:
            stack.push(TableRulebook(self.app, self.match.record.board, self.topics, topic, self))
        elif book is stack.top:
            book.close()
        else:
            stack.clear_above(book)

    def draw_why(self, frame: Frame, prompt: Box) -> None:
        """The way from the question in `prompt` to its rule."""
        if question := self.question:
            draw_why(frame, prompt, self.words, lambda: self.toggle_rules(self.topic_for(question)))

    # What each game's table provides.

    @staticmethod
    def topics(board: Any, words: Translator) -> list["Topic"]:
        """The rulebook for this board."""
        raise NotImplementedError

    def topic_for(self, question: Question[Any]) -> str:
        """The key of the topic that explains a question."""
        raise NotImplementedError

    @staticmethod
    def preload(board: Any, words: Translator) -> Preload:
        """Draws this board's large pictures."""
        raise NotImplementedError

    @staticmethod
    def draw_miniature(canvas: Canvas, box: Box, board: Any) -> None:
        raise NotImplementedError

    @staticmethod
    def house_rules(board: Any) -> list[HouseRule]:
        """What set-up lets the players change."""
        return []

    def draw_board(self, frame: Frame, box: Box) -> None:
        raise NotImplementedError

    def draw_players(self, frame: Frame, box: Box) -> float:
        """Returns the height that they took."""
        raise NotImplementedError

    def animate(self, event: Event) -> Iterator[Scene]:
        """The beats that play an event. It must `show` the event on the way."""
        raise NotImplementedError

    def follow(self, event: Event) -> None:
        """Bring `shown` up to an event."""
        raise NotImplementedError

    def open_prompt(self, question: Question[Any]) -> None:
        """Get ready to ask, in a dialog if the question needs one."""

    def draw_visits(self, canvas: Canvas, visits: Sequence[float]) -> None:
        """How often each field is landed on, if the board has fields."""

    def tools(self) -> list[Button]:
        return []

    @staticmethod
    def ranking(state: Any, words: Translator) -> list[tuple[int, str]]:
        """The seats, best first, each with a remark."""
        raise NotImplementedError
