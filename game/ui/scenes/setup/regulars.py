"""The people in the guest book, as name plates on each side of the desk. A click seats one."""

from functools import partial

from game.rules.model import Rules
from game.storage.guest_book.people import Person
from game.text.translator import Translator
from game.ui.art.guests import draw_seal
from game.ui.core.boxes import Box, Cutter, columns, inset
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.theme import Gap, Icon, Type
from game.ui.kit.buttons import Button, draw_paper_plate
from game.ui.kit.roster import Roster
from game.ui.table.names import shown_name

_A_SIDE = 3


class Regulars:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.page = 0

    def draw(
        self, frame: Frame, words: Translator, sides: tuple[Box, Box], people: list[Person], rules: Rules
    ) -> None:
        left, right = sides[0], Cutter(sides[1])
        pages = -(-len(people) // (2 * _A_SIDE))
        more = right.right(right.rest.h, Gap.CLOSE) if pages > 1 else None
        cells = [*columns(left, _A_SIDE, Gap.CLOSE), *columns(right.rest, _A_SIDE, Gap.CLOSE)]
        for person, cell in zip(people[self.page % max(1, pages) * len(cells) :], cells, strict=False):
            self._draw_plate(frame, words, cell, person, rules)
        if more:
            turn = partial(setattr, self, "page", self.page + 1)
            Button("more regulars", "", turn, "right", tip=words("book.more"), on_paper=True).draw(
                frame, more
            )

    def _draw_plate(self, frame: Frame, words: Translator, box: Box, person: Person, rules: Rules) -> None:
        roster, name = self.roster, shown_name(person.name, person.face)
        seat, place = roster.seat_of(person.name), roster.place_for(person.face, rules)
        if seat is not None:
            action, said = partial(roster.vacate, seat), words("book.unseat")
        elif place is not None:
            action, said = partial(roster.seat, place, person.name, person.face), words("book.seat")
        else:
            action, said = None, words("setup.full", count=rules.max_players)
        lit = frame.add(Control(("regular", person.key), box, action, partial(Tip, name, said)))
        ink, cut = (
            draw_paper_plate(frame, box, lit, seat is not None, action is None),
            Cutter(inset(box, Gap.TIGHT, 2)),
        )
        draw_seal(frame, person.face, cut.left(28, Gap.TIGHT).center, Icon.LARGE)
        if seat is not None:
            frame.icon("check", cut.right(18).center, Icon.SMALL, ink)
        frame.text(frame.shortened(name, cut.rest), cut.rest, Type.BODY, ink, role="headline")
