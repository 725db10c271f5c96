"""Choosing who travels, and on which tour."""

import secrets
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.formats.tours import GRAND_TOUR, Tour, load_tour
from game.storage.tour_progress import GOALS, TourProgress, Traveller
from game.storage.tours import TourFile, own_tours, tours_folder
from game.text.problems import cause, located
from game.text.translator import Translator, printable
from game.ui.art.guests import GUESTS, draw_seal
from game.ui.art.inks import GREEN
from game.ui.art.pictures import draw_picture
from game.ui.art.travel.city_stickers import city_of
from game.ui.core.boxes import Box, Cutter, columns, inset
from game.ui.core.canvas import RIGHT
from game.ui.core.frame import Action, Control, Frame, Tip, Typing
from game.ui.core.theme import Corner, Gap, Height, Icon, Type, Width
from game.ui.kit.busy import tell_failure, wait_for
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import DESK, Confirm, ReceptionDialog
from game.ui.kit.lists import Scroll
from game.ui.kit.seat_card import LONGEST_NAME
from game.ui.kit.typing.field import text_field
from game.ui.scenes.tour.passport import Passport, name_of

_ROW, _GAP = 64, 6


def _stars(words: Translator, traveller: Traveller, tour: Tour) -> str:
    earned = sum(len(stop.earned) for stop in traveller.along(tour))
    return words("tour.stars", count=earned, most=GOALS * len(tour.stops))


def _draw_row(frame: Frame, control: Control, chosen: bool) -> Cutter:
    """Returns the room on it."""
    lit, cut = frame.add(control), Cutter(inset(control.box, Gap.SMALL, Gap.TIGHT))
    edge = frame.theme.text if lit or chosen else GREEN.main
    frame.panel(
        control.box, GREEN.dark if lit else GREEN.darkest, edge, Corner.PANEL, 2 if chosen else 1, cut=True
    )
    tick = cut.right(26, Gap.CLOSE)
    if chosen:
        frame.icon("check", tick.center, Icon.MEDIUM, frame.theme.text)
    return cut


class TravellerChoice(ReceptionDialog):
    """Every change holds at once. `changed` is told when another travels."""

    size = (DESK + 620, 560)

    def __init__(self, passport: Passport, tour: Tour, changed: Action) -> None:
        super().__init__(passport.app)
        self.passport, self.tour, self.changed = passport, tour, changed
        self.scroll = Scroll("travellers")

    @property
    def travellers(self) -> dict[str, Traveller]:
        return self.passport.progress.travellers | {self.passport.key: self.passport.traveller}

    def _set(self, key: str, value: object) -> None:
        self.passport.change_traveller(lambda one: setattr(one, key, value))

    def _choose(self, key: str) -> None:
        self.passport.key = key
        self.passport.change_traveller(lambda one: None)
        self.changed()

    def _add(self) -> None:
        known, key = self.travellers, secrets.token_hex(4)
        guest = min(range(len(GUESTS)), key=[one.guest for one in known.values()].count)

        def add(progress: TourProgress) -> None:
            progress.travellers.setdefault(self.passport.key, known[self.passport.key])
            progress.travellers[key] = Traveller("", guest, self.tour.key)

        self.passport.change(add)
        self._choose(key)
        self.scroll.first = len(known)

    def _ask_to_remove(self) -> None:
        text = self.words("tour.remove_text", name=name_of(self.passport.traveller))
        self.app.stack.push(Confirm(self.app, self.words("tour.remove"), text, self._remove))

    def _remove(self) -> None:
        self.passport.change(lambda progress: progress.travellers.pop(self.passport.key, None))
        self._choose(next(iter(self.passport.progress.travellers), self.passport.key))

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words, travellers = self.words, list(self.travellers.items())
        cut = Cutter(self.draw_desk(frame, box, words("tour.travellers"), words("tour.travellers_about")))
        foot, form = Cutter(cut.bottom(48, Gap.LARGE)), Cutter(cut.bottom(98, Gap.MEDIUM))
        shown = self.scroll.draw(frame, cut.rest, len(travellers), int((cut.rest.h + _GAP) // (_ROW + _GAP)))
        cut.right(20 * (len(shown) < len(travellers)))
        for index in shown:
            key, traveller = travellers[index]
            control = Control(("traveller", index), cut.top(_ROW, _GAP), partial(self._choose, key))
            row = _draw_row(frame, control, key == self.passport.key)
            draw_seal(frame, traveller.guest, row.left(50, Gap.MEDIUM).center, Icon.LARGE_FACE)
            frame.text(_stars(words, traveller, self.tour), row.right(170), Type.SMALL, GREEN.palest, RIGHT)
            frame.text(name_of(traveller), row.rest, Type.LARGE, bold=True)
        self._draw_form(frame, form)
        Button("add", words("tour.add"), self._add, "plus", inks=GREEN).draw(
            frame, inset(foot.left(Width.WIDE_BUTTON), 0, Gap.TIGHT), Type.BODY
        )
        Button("done", words("done"), self.close, main=True).draw(
            frame, foot.right(Width.WIDE_BUTTON), Type.ACTION
        )

    def _draw_form(self, frame: Frame, cut: Cutter) -> None:
        words, traveller, line = self.words, self.passport.traveller, Cutter(cut.top(42, Gap.SMALL))
        frame.text(words("tour.name"), line.left(70), Type.BODY, GREEN.palest)
        remove, only = line.right(42, Gap.SMALL), words("tour.only_traveller") * (len(self.travellers) == 1)
        typing = Typing(traveller.name, partial(self._set, "name"), LONGEST_NAME)
        text_field(frame, "name", line.rest, typing, name_of(traveller))
        Button(
            "remove", "", self._ask_to_remove, "trash", tip=words("tour.remove"), refusal=only, inks=GREEN
        ).draw(frame, remove)
        for guest, cell in enumerate(columns(cut.rest, len(GUESTS))):
            lit = frame.add(Control(("face", guest), cell, partial(self._set, "guest", guest)))
            if lit or guest == traveller.guest:
                frame.panel(
                    cell, frame.theme.text if guest == traveller.guest else GREEN.dark, radius=Corner.PANEL
                )
            draw_seal(frame, guest, cell.center, Icon.FACE)


class TourChoice(ReceptionDialog):
    size = (DESK + 700, 560)

    def __init__(
        self, passport: Passport, own: list[TourFile], current: str, take: Callable[[Tour], object]
    ) -> None:
        super().__init__(passport.app)
        self.passport, self.current, self.take = passport, current, take
        self.scroll = Scroll("tours")
        self._list(own)

    def _list(self, own: list[TourFile]) -> None:
        self.files = [TourFile(GRAND_TOUR, load_tour()), *own]

    def _read(self) -> None:
        wait_for(self.app, self.words("busy.tours"), own_tours, self._list)

    def _take(self, tour: Tour) -> None:
        self.close()
        self.take(tour)

    def _open_folder(self) -> None:
        try:
            tours_folder().mkdir(parents=True, exist_ok=True)
        except OSError as error:
            tell_failure(self.app, error)
        else:
            self.app.open_on_desktop(tours_folder())

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words = self.words
        cut = Cutter(self.draw_desk(frame, box, words("tour.tours"), words("tour.tours_about")))
        foot = Cutter(cut.bottom(48, Gap.LARGE))
        shown = self.scroll.draw(
            frame, cut.rest, len(self.files), int((cut.rest.h + _GAP) // (_ROW + 14 + _GAP))
        )
        cut.right(20 * (len(shown) < len(self.files)))
        for index in shown:
            one, row = self.files[index], cut.top(_ROW + 14, _GAP)
            if one.tour:
                self._draw_tour(frame, row, index, one.tour)
            else:
                self._draw_fault(frame, row, index, one)
        for button in (
            Button("folder", words("tour.folder"), self._open_folder, "folder", inks=GREEN),
            Button("read", words("tour.read_again"), self._read, "redo", inks=GREEN),
        ):
            button.draw(frame, inset(foot.left(196, Gap.SMALL), 0, Gap.TIGHT), Type.BODY)
        Button("done", words("done"), self.close, main=True).draw(frame, foot.right(200), Type.ACTION)

    def _draw_tour(self, frame: Frame, box: Box, index: int, tour: Tour) -> None:
        words, last = self.words, city_of(self.words, tour.stops[-1])
        row = _draw_row(
            frame, Control(("tour", index), box, partial(self._take, tour)), tour.key == self.current
        )
        draw_picture(frame, last.picture, inset(row.left(74, Gap.MEDIUM), 0, Gap.TIGHT), last.inks)
        frame.text(
            _stars(words, self.passport.traveller, tour), row.right(150), Type.SMALL, GREEN.palest, RIGHT
        )
        frame.text(
            words("tour.stops", count=len(tour.stops)),
            row.bottom(Height.LARGE_LINE),
            Type.SMALL,
            GREEN.palest,
            drop=0,
        )
        frame.text(words.line(tour.name), row.rest, Type.LARGE, bold=True, drop=0.8)

    def _draw_fault(self, frame: Frame, box: Box, index: int, one: TourFile) -> None:
        """A click opens the file, to be mended."""
        assert one.refused
        words, problem = self.words, one.refused.problems[0]
        file = Path(problem.place.file)  # a stop's board may be the one at fault
        tip = partial(Tip, "", "\n".join(located(words, fault) for fault in one.refused.problems[:5]))
        row = _draw_row(
            frame, Control(("tour", index), box, partial(self.app.open_on_desktop, file), tip), False
        )
        frame.icon("warning", row.left(74, Gap.MEDIUM).center, 36, frame.theme.warning)
        names = dict.fromkeys(printable(path.name) for path in (one.path, file))
        frame.text(": ".join(names), row.top(Height.LARGE_LINE), Type.BODY, bold=True)
        said = words("workshop.problem", line=problem.place.line, cause=cause(words, problem))
        frame.text(said, row.rest, Type.SMALL, frame.theme.warning, drop=0)
