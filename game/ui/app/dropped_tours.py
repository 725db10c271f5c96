"""Taking in a tour from elsewhere, with the questions that this can raise."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.storage.incoming_tours import IncomingTour
from game.storage.tours import TourFile, own_tours
from game.ui.core.boxes import Box
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Action, Frame
from game.ui.core.stack import AppContext
from game.ui.core.theme import Type
from game.ui.kit.busy import wait_for
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import PorterDialog
from game.ui.scenes.navigation import open_table
from game.ui.scenes.tour.tour_map import TourMap
from game.ui.scenes.workshop.receiving import ask_about_outside

Write = Callable[[], Path]


def receive_tour(app: AppContext, incoming: IncomingTour, shows_it: bool) -> None:
    """Add it to the player's tours. With `shows_it`, its map is opened."""
    add = partial(_arrive, app, shows_it, "tour.added")

    def place() -> None:
        if incoming.other_version:
            app.stack.push(OtherTourVersion(app, incoming, incoming.other_version, add))
        else:
            add(incoming.keep)

    if same := incoming.same:
        _arrive(app, shows_it, "sharing.here_already", lambda: same.path)
    elif incoming.outside:
        ask_about_outside(app, incoming.source, incoming.outside, place)
    else:
        place()


def _arrive(app: AppContext, shows_it: bool, notice: str, write: Write) -> None:
    def arrived(outcome: tuple[Path, list[TourFile]]) -> None:
        path, files = outcome
        tour = next((one.tour for one in files if one.path == path), None)
        if shows_it:
            app.home()
            (tour_map := TourMap(app, files, partial(open_table, app))).open()
            if tour:
                tour_map.take_tour(tour)
        app.notify(app.words(notice, name=app.words.line(tour.name) if tour else path.name))

    wait_for(app, app.words("busy.tours"), lambda: (write(), own_tours()), arrived)


class OtherTourVersion(PorterDialog):
    size = (1140, 400)

    def __init__(
        self, app: AppContext, incoming: IncomingTour, old: TourFile, add: Callable[[Write], None]
    ) -> None:
        super().__init__(app)
        self.incoming, self.old, self.add = incoming, old, add

    def _adding(self, write: Write) -> Action:
        return self.and_close(partial(self.add, write))

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words = self.words
        buttons = [
            Button("cancel", words("cancel"), self.close),
            Button("replace", words("files.replace"), self._adding(partial(self.incoming.replace, self.old))),
            Button("both", words("sharing.keep_both"), self._adding(self.incoming.keep), main=True),
        ]
        room = self.draw_porter(frame, box, words("sharing.other_version"), buttons)
        name = words.line((self.old.tour or self.incoming.tour).name)
        frame.text(words("tour.which", name=name), room, Type.LEAD, align=CENTRE)
