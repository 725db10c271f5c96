"""The guest book, open at its register or at one person's pages."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.storage.guest_book.people import Person, key_of_name
from game.ui.art.inks import GREEN
from game.ui.art.lobby import cornice_corners
from game.ui.core.boxes import Box, Cutter, centred, columns
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext, Scene
from game.ui.core.theme import Gap, Type
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import Confirm
from game.ui.kit.lists import Scroll
from game.ui.scenes.guest_book.album import Album
from game.ui.scenes.guest_book.pages import draw_open_book, draw_porters_word
from game.ui.scenes.guest_book.portrait import draw_person
from game.ui.scenes.guest_book.register import draw_people, draw_rivalries
from game.ui.scenes.guest_book.renaming import RenamePerson
from game.ui.scenes.guest_book.trouble import trouble_line
from game.ui.table.names import shown_name


class GuestBookScene(Scene):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.keeper = app.keeper
        self.keeper.reopen()
        self.opened = ""  # a person's key
        self.is_merging = False
        self.album = Album()
        self.scrolls = Scroll("people"), Scroll("rivalries"), Scroll("others")

    @property
    def person(self) -> Person | None:
        """Whose pages are open. A book with one person has no need of a register."""
        people = self.keeper.book.people
        return next(iter(people.values())) if len(people) == 1 else people.get(self.opened)

    def update(self, seconds: float) -> bool:
        return self.keeper.work()

    def escape(self) -> None:
        if self.is_merging:
            self.is_merging = False
        elif self.person and len(self.keeper.book.people) > 1:
            self.opened = ""
        else:
            self.close()

    def _open(self, person: Person) -> None:
        self.opened, self.album = person.key, Album()

    # Changes

    def _ask_name(self, person: Person) -> None:
        self.app.stack.push(RenamePerson(self.app, person, partial(self._take_name, person)))

    def _take_name(self, person: Person, name: str) -> None:
        other = self.keeper.book.people.get(key_of_name(name))
        if other and other.key != person.key:
            self._ask_to_merge(person, other)
        else:
            self._rename(person, name)

    def _ask_to_merge(self, person: Person, other: Person) -> None:
        text = self.words("book.really_merge", one=_name(person), other=_name(other))
        self._confirm("book.merge", text, partial(self._rename, person, other.name))

    def _rename(self, person: Person, name: str) -> None:
        if self.keeper.change(lambda book: book.rename(person.key, name)):
            self.opened, self.is_merging = key_of_name(name), False
            self._rename_seats(person, name)

    def _ask_to_remove(self, person: Person) -> None:
        text = self.words("book.really_remove", name=_name(person))
        self._confirm("book.remove", text, partial(self._remove, person))

    def _remove(self, person: Person) -> None:
        if self.keeper.change(lambda book: book.remove(person.key)):
            self._rename_seats(person, "")

    def _rename_seats(self, person: Person, name: str) -> None:
        """The set-up opens with the last table, which would bring the old name back."""
        tables = self.app.settings.seats
        for game, seats in tables.items():
            tables[game] = tuple(
                replace(seat, name=name) if not seat.bot and key_of_name(seat.name) == person.key else seat
                for seat in seats
            )
        self.app.apply_settings()

    def _confirm(self, deed: str, text: str, do: Callable[[], object]) -> None:
        self.app.stack.push(Confirm(self.app, self.words(deed), text, do))

    # Drawing

    def draw(self, frame: Frame) -> None:
        words, book = self.words, self.keeper.book
        left, right = draw_open_book(frame, words("book.title"))
        back = Button("back", words("back"), self.escape, "left", inks=GREEN)
        back.draw(frame, cornice_corners(frame)[0], Type.NOTE)
        if self.keeper.trouble in ("damaged", "newer"):
            self._draw_trouble(frame, left)
            self.album.draw(frame, words, right, {})
        elif person := self.person:
            self._draw_pages(frame, left, right, person)
        elif book.people:
            self._draw_register(frame, left, right)
        else:
            draw_porters_word(frame, left, words("book.welcome"), words("book.empty"))
            self.album.draw(frame, words, right, {})
        if self.keeper.trouble == "failing":
            again = Button(
                "again", words("book.retry"), self.keeper.reopen, "warning", tip=self._trouble, inks=GREEN
            )
            again.draw(frame, cornice_corners(frame)[1].inflate(30, 0).move(-15, 0), Type.NOTE)

    @property
    def _trouble(self) -> str:
        return trouble_line(self.words, self.keeper)

    def _draw_trouble(self, frame: Frame, page: Box) -> None:
        words = self.words
        place = draw_porters_word(frame, page, words("book.sorry"), self._trouble)
        if self.keeper.trouble == "damaged":
            ask = partial(self._confirm, "book.anew", words("book.really_anew"), self.keeper.begin_anew)
            Button("anew", words("book.anew"), ask, on_paper=True).draw(frame, place)

    def _draw_register(self, frame: Frame, left: Box, right: Box) -> None:
        words, book = self.words, self.keeper.book
        draw_people(frame, words, left, words("book.guests"), book.latest_first, self.scrolls[0], self._open)
        if rivalries := book.rivalries:
            draw_rivalries(frame, words, right, rivalries, self.scrolls[1])
        else:
            draw_porters_word(frame, right, words("book.leads"), words("book.no_rivals"))

    def _draw_pages(self, frame: Frame, left: Box, right: Box, person: Person) -> None:
        words, cut = self.words, Cutter(left)
        others = [one for one in self.keeper.book.latest_first if one is not person]
        foot = cut.bottom(34, Gap.SMALL)
        draw_person(frame, words, cut.rest, person)
        merge, alone = partial(setattr, self, "is_merging", not self.is_merging), words("book.alone")
        buttons = (
            Button("rename", words("book.rename"), partial(self._ask_name, person), "pencil"),
            Button("merge", words("book.merge"), merge, "swap", refusal="" if others else alone),
            Button("remove", words("book.remove"), partial(self._ask_to_remove, person), "trash"),
        )
        for button, cell in zip(
            buttons, columns(centred(foot.center, 500, foot.h), 3, Gap.SMALL), strict=True
        ):
            replace(button, on_paper=True, chosen=button.key == "merge" and self.is_merging).draw(
                frame, cell, Type.SMALL
            )
        if self.is_merging and others:
            ask = partial(self._ask_to_merge, person)
            draw_people(frame, words, right, words("book.same_as"), others, self.scrolls[2], ask)
        else:
            self.album.draw(frame, words, right, person.stickers)


def _name(person: Person) -> str:
    return shown_name(person.name, person.face)
