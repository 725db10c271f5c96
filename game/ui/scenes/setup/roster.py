"""The seats of a game being set up: names and tokens."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import count

from game.formats.seats import Seat
from game.rules.model import Rules
from game.text.translator import Translator
from game.ui.art.guests import GUESTS, token
from game.ui.core.boxes import Box, Cutter
from game.ui.core.frame import Control, Frame, Tip, Typing
from game.ui.table.seats import level_button, next_level
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.slider import Scroll
from game.ui.widgets.typing import text_field

LONGEST_NAME = 16
_ROW = 58


class Roster:
    def __init__(self, last: Iterable[Seat]) -> None:
        self.seats = list(last)
        self._benched: list[Seat] = []  # those for whom the chosen board has no room
        self.scroll = Scroll("roster")

    def fit(self, rules: Rules) -> None:
        taken = {seat.token for seat in self.seats}
        everybody = self.seats + [seat for seat in self._benched if seat.token not in taken]
        room = rules.max_players or len(everybody)
        self.seats, self._benched = everybody[:room], everybody[room:]
        self.add(max(0, rules.min_players - len(self.seats)))

    def add(self, players: int) -> None:
        for _ in range(players):
            taken = {seat.token for seat in self.seats}
            self.seats.append(Seat("", token=next(guest for guest in count() if guest not in taken)))
        self.scroll.first = len(self.seats) if players else self.scroll.first

    def named(self, words: Translator) -> tuple[Seat, ...]:
        """An empty name becomes "Player 3", and a second Ann becomes "Ann 2"."""
        taken: set[str] = set()
        seats = []
        for number, seat in enumerate(self.seats, 1):
            name = given = " ".join(seat.name.split()) or words(
                "setup.bot" if seat.bot else "setup.player", number=number
            )
            for repeat in count(2):
                if name.casefold() not in taken:
                    break
                name = f"{given} {repeat}"
            taken.add(name.casefold())
            seats.append(replace(seat, name=name))
        return tuple(seats)

    def draw(self, frame: Frame, words: Translator, box: Box, rules: Rules) -> None:
        cut = Cutter(box)
        room = int((box.h - 50) // _ROW)
        rows = Cutter(cut.top(min(room, len(self.seats)) * _ROW, 2))
        shown = self.scroll.draw(frame, rows.rest, len(self.seats), room)
        rows.right(20 if len(self.seats) > room else 0)
        named = self.named(words)
        for index in shown:
            self._row(frame, words, rows.top(_ROW - 10, 10), index, named[index].name, rules)
        full = len(self.seats) == rules.max_players
        refusal = words("setup.full", count=len(self.seats)) if full else ""
        buttons = [Button("add", words("setup.add"), partial(self.add, 1), "plus", refusal=refusal)]
        if rules.max_players is None:
            buttons.append(Button("add five", words("setup.add_five"), partial(self.add, 5), "plus"))
        button_row(frame, cut.top(44, 12), buttons, 16)
        if cut.rest.h > 30:
            frame.text(words("setup.how"), cut.rest, 15, frame.theme.muted, drop=0)

    def _row(self, frame: Frame, words: Translator, box: Box, index: int, name: str, rules: Rules) -> None:
        theme = frame.theme
        cut, seat = Cutter(box), self.seats[index]
        piece = cut.left(48, 8)
        if frame.add(
            Control(
                ("token", index),
                piece,
                partial(self._next_token, index),
                lambda: Tip("", words("setup.token")),
            )
        ):
            frame.panel(piece.inflate(4, 8), (*theme.highlight, 36), theme.accent)
        frame.image(token(seat.token or 0, frame.px(50)), piece.center)
        refusal = (
            words("setup.fewest", count=rules.min_players) if len(self.seats) <= rules.min_players else ""
        )
        remove = Button(
            ("remove", index),
            "",
            partial(self.seats.pop, index),
            "close",
            tip=words("setup.remove"),
            refusal=refusal,
        )
        remove.draw(frame, cut.right(48, 8))
        level_button(words, ("level", index), seat.bot, partial(self._next_level, index)).draw(
            frame, cut.right(150, 8), 15
        )
        typing = Typing(seat.name, partial(self._rename, index), LONGEST_NAME)
        text_field(frame, ("name", index), cut.rest, typing, name, faint=not seat.name.strip())

    def _next_level(self, index: int) -> None:
        self.seats[index] = next_level(self.seats[index])

    def _rename(self, index: int, name: str) -> None:
        self.seats[index] = replace(self.seats[index], name=name)

    def _next_token(self, index: int) -> None:
        taken, now = {seat.token for seat in self.seats}, self.seats[index].token or 0
        guests = max(len(GUESTS), len(self.seats) + 1)
        free = (guest % guests for guest in count(now + 1) if guest % guests not in taken)
        self.seats[index] = replace(self.seats[index], token=next(free))
