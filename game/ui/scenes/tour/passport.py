"""The window's way to the travellers' progress. What goes wrong with the file becomes a notice."""

from collections.abc import Callable
from copy import deepcopy
from pathlib import Path

from game.formats.records import Record
from game.formats.seats import Seat
from game.storage.failures import explain
from game.storage.saves.folder import find_save
from game.storage.saves.recovery import open_save
from game.storage.store import UnusableFile
from game.storage.tour_progress import ProgressStore, StopProgress, TourProgress, Traveller
from game.text.translator import printable
from game.ui.core.stack import AppContext
from game.ui.kit.roster import Roster
from game.ui.table.names import shown_name

_FIRST = "first"


def seat_of(traveller: Traveller) -> Seat:
    return Roster([Seat(traveller.name, token=traveller.guest)]).named()[0]


def name_of(traveller: Traveller) -> str:
    return shown_name(printable(seat_of(traveller).name), traveller.guest)


def saved_attempt(stop: StopProgress) -> tuple[Record, Path] | None:
    """The attempt under way, if its save is still there and sound."""
    path = find_save(stop.save)
    if not stop.save or (opened := open_save(path)).problem or not (record := opened.record):
        return None
    return (record, path) if record.tour and record.tour.attempt == stop.under_way else None


class Passport:
    """`key` is who travels in this window, whoever does in another."""

    def __init__(self, app: AppContext) -> None:
        self.app = app
        self.progress = TourProgress()
        self.is_damaged = False
        self._store = ProgressStore()
        try:
            self.progress = self._store.read()
        except (UnusableFile, OSError) as trouble:
            self._report(trouble)
        self._tell_of_backup()
        known = self.progress.travellers
        self.key = (
            self.progress.travelling if self.progress.travelling in known else next(iter(known), _FIRST)
        )

    @property
    def traveller(self) -> Traveller:
        """The first is whoever was last at a table. Unnamed, they get a name that no rival has."""
        if self.key in self.progress.travellers:
            return self.progress.travellers[self.key]
        tables = self.app.settings.seats.values()
        last = next((seat for seats in tables for seat in seats if not seat.bot), Seat(""))
        return Traveller(last.name or self.app.words("tour.nameless"), last.token or 0)

    def change(self, change: Callable[[TourProgress], object]) -> None:
        """It is made to the file's latest content, as another window may have written."""
        try:
            with self._store.changing() as progress:
                change(progress)
        except (UnusableFile, OSError) as trouble:
            self._report(trouble)
            change(self.progress)
        else:
            self.progress = progress
            self._tell_of_backup()

    def _tell_of_backup(self) -> None:
        if self._store.was_restored:
            self._store.mend()
            self.app.notify(self.app.words("tour.file.restored", file=self._store.path.name), warning=True)

    def change_traveller(self, change: Callable[[Traveller], object]) -> None:
        known = deepcopy(self.traveller)

        def as_travelling(progress: TourProgress) -> None:
            progress.travelling = self.key
            change(progress.travellers.setdefault(self.key, known))

        self.change(as_travelling)

    def sail_on(self, tour: str, stop: str) -> None:
        self.change_traveller(lambda one: setattr(one.entry(tour, stop), "sailed_on", True))

    def set_aside(self) -> None:
        try:
            self._store.set_aside()
        except OSError as trouble:
            self._report(trouble)

    def _report(self, trouble: UnusableFile | OSError) -> None:
        words = self.app.words
        if isinstance(trouble, UnusableFile):
            self.is_damaged = trouble.cause == "damaged"
            why = words(f"tour.file.{trouble.cause}", file=trouble.path.name)
        else:
            why = explain(words, trouble) if trouble.strerror else words("tour.file.busy")
        self.app.notify(words("tour.file.not_kept", why=why), warning=True)
