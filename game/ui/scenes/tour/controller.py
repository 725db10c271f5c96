"""A live game at a stop: it shows the goals, and counts the attempt."""

from typing import Any

from game.analysis.guest_book.upkeep import note_attempt
from game.play.goals import GoalState, GoalWatch
from game.play.session import Session
from game.rules.goals import PERSON
from game.rules.model import Event, Move
from game.storage.tour_progress import TourProgress
from game.ui.core.boxes import Box
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext
from game.ui.scenes.tour.goals import draw_goals_card
from game.ui.scenes.tour.passport import Passport
from game.ui.table.live import LiveController
from game.ui.table.playback import Playback
from game.ui.table.scene import TableScene


class StopController(LiveController):
    """`goals` stand as far as the table has shown the game."""

    panel = "goals"

    def __init__(self, app: AppContext, session: Session) -> None:
        super().__init__(app, session)
        self.passport = Passport(app)
        self.goals: list[GoalState] = []
        self._followed: Playback[Any] | None = None
        self._watch, self._seen = GoalWatch(self.match.record), 0
        self._noted = session.save.path
        self._keep_progress()

    def _keep_progress(self) -> None:
        if self.match.record.is_own_seat(PERSON):
            self.passport.change(self._note)

    def _note(self, progress: TourProgress) -> None:
        self.passport.key = progress.travelling = note_attempt(progress, self.match, self._noted)

    def play(self, table: TableScene[Any], move: Move) -> list[Event]:
        """The stars are kept before their animation, which the player need not wait for."""
        events = super().play(table, move)
        if self.match.state.question is None or self.session.save.path != self._noted:
            self._noted = self.session.save.path
            self._keep_progress()
        return events

    def follow(self, table: TableScene[Any]) -> bool:
        playback, before = table.playback, self.goals
        if is_loaded := playback is not self._followed:
            self._followed, self._watch = playback, GoalWatch(self.match.record)
            self._seen = len(self.match.opening)
        elif self._seen == len(playback.events) or any(playback.in_flight.values()):
            return False
        self._watch.see(playback.events[self._seen :])
        self._seen, self.goals = len(playback.events), self._watch.states
        if not is_loaded and any(
            now.is_met != was.is_met for now, was in zip(self.goals, before, strict=True)
        ):
            self.app.sounds.play("win-small")
        return self.goals != before

    def draw_panel(self, frame: Frame, table: TableScene[Any], box: Box) -> None:
        draw_goals_card(frame, table, box, self.goals)
