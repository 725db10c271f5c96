"""The settling as a close-up: everybody in the order of their seats, each with one large figure."""

from collections.abc import Sequence
from math import ceil, sqrt
from typing import Any

from game.ui.art.actors import Actor, Furniture, Gesture, Stance
from game.ui.art.anchor.scenery import draw_cup, draw_dice, draw_die
from game.ui.art.celebration.confetti import draw_confetti
from game.ui.art.seats import draw_face
from game.ui.art.shouts import GOLDEN, PLAIN, SILVER, draw_shout, fitting
from game.ui.core.boxes import Box, Cutter, Point, centred, columns, grid, inset
from game.ui.core.canvas import CENTRE, DESIGN, Canvas, staged
from game.ui.core.easing import popped
from game.ui.core.frame import Frame
from game.ui.core.theme import Corner, Gap, Type
from game.ui.scenes.anchor.layout import TALL
from game.ui.scenes.anchor.shot import RoundShot, hidden_below
from game.ui.table.scene import TableScene
from game.ui.table.shot import ShotMotion
from game.ui.table.sounds import outcome_cues
from game.views.anchor import Result, Settlement, result_sums
from game.views.sums import MIDDLING

_MOST_BUSTS = 6
_DICE, _SENTENCE = Box(400, 76, 480, 84), Box(60, 164, 1160, 46)
_ROW, _CROWD = Box(14, 486, 1252, 224), Box(14, 238, 1252, 472)
_CONFETTI = Box(70, 80, 330, 120), Box(880, 80, 330, 120)
_BAR = 100  # that a replay takes from the foot
_WIDEST, _ARMS = 440, 245  # a player's place, and the room that a bust needs at a zoom of 1
_RIM, _PART = 22, 44
_FOR_A_NAME, _FOR_A_FOOT = 84, 160  # the heights that a card must have left


class SettlingShot(RoundShot):
    """Up to six stand behind the table. More, or any number in an upright window, are faces in rows."""

    def __init__(self, table: TableScene[Any], settlement: Settlement) -> None:
        super().__init__(table)
        self.settlement = settlement

    def _has_busts(self, whole: Box) -> bool:
        return len(self.settlement.results) <= _MOST_BUSTS and whole.h < TALL

    def _room(self, whole: Box) -> Box:
        room = staged(whole, _ROW if self._has_busts(whole) else _CROWD)
        if whole.h >= TALL:
            room = room.move_to(y=whole.h * 0.24, h=whole.h * 0.74)
        return room.move_to(h=room.h - _BAR * (self.table.controller.panel == "bar"))

    def _places(self, whole: Box) -> list[Box]:
        room, count = self._room(whole), len(self.settlement.results)
        down = 1 if self._has_busts(whole) else 2 + (count > 12) + (count > 24)
        if whole.h >= TALL:
            down = ceil(sqrt(count))
        across = ceil(count / down)
        return grid(centred(room.center, min(room.w, _WIDEST * across), room.h), across, down)[:count]

    def edge(self, canvas: Canvas) -> float:
        return self._room(canvas.whole).y - _RIM

    def furniture(self, canvas: Canvas) -> Furniture:
        return hidden_below(canvas, self.edge(canvas))

    def cast(self) -> list[Actor]:
        actors, whole = [], Box((0, 0), DESIGN)
        for (seat, amount, _), place in zip(self.settlement.results, self._places(whole), strict=True):
            gesture: Gesture = "cheer" if amount > 0 else "shock" if amount else "ponder"
            zoom, facing = min(1.1, place.w / _ARMS), 1 if place.centerx <= whole.centerx + 1 else -1
            actors.append(
                Actor(seat, gesture, Stance(place.centerx, place.y - _RIM - 72 * zoom, zoom, facing))
            )
        return actors if self._has_busts(whole) else []

    def draw_actor(self, canvas: Canvas, actor: Actor) -> None:
        if self._has_busts(canvas.whole):
            super().draw_actor(canvas, actor)

    def anchor(self, whole: Box, party: object) -> Point:
        for result, place in zip(self.settlement.results, self._places(whole), strict=True):
            if result.seat == party:
                return place.move(0, 0 if self._has_busts(whole) else place.h / 4).midtop
        return super().anchor(whole, party)

    def draw_at_rest(self, frame: Frame) -> None:
        settlement, whole = self.settlement, frame.whole
        lift = min(0, self._room(whole).y - frame.place(_CROWD).y)  # what is in the sky stays above the table
        for box in _CONFETTI * (settlement.size >= MIDDLING):
            draw_confetti(frame, frame.place(box).move(0, lift), 16, self.t)
        draw_dice(frame, self.cloth, settlement.faces, frame.place(_DICE).move(0, lift))
        sentence = frame.place(_SENTENCE).move(0, lift)
        draw_shout(frame, settlement.sentence(self.words), sentence, Type.HEADLINE, PLAIN)
        for result, place in zip(settlement.results, self._places(whole), strict=True):
            self._draw_result(frame, result, inset(place, min(Gap.CLOSE, place.w / 40), 2))

    def _draw_result(self, canvas: Canvas, result: Result, card: Box) -> None:
        seat, words, is_banker = result.seat, self.words, result.seat == self.settlement.banker
        theme, has_bust, cut = (
            canvas.theme,
            self._has_busts(canvas.whole),
            Cutter(inset(card, card.w / 24, 0)),
        )
        canvas.panel(
            card,
            (*theme.ground, 170),
            theme.accent if result.amount > 0 else theme.edge,
            Corner.SIGN,
            2,
            cut=True,
        )
        cut.top(Gap.TIGHT)
        if not has_bust:
            head = cut.top(min(cut.rest.h / 2, cut.rest.w * 0.7))
            draw_face(canvas, seat, self.table.guest(seat), head.center, head.h, self.table.mood(seat))
            if is_banker:
                draw_cup(canvas, (head.centerx + head.h * 0.56, head.bottom - head.h * 0.28), head.h * 0.54)
        if cut.rest.h > _FOR_A_NAME:
            name = cut.top(40 if has_bust else 28)
            canvas.label(words.name(seat), name, Type.LEAD, align=CENTRE)
        has_foot = cut.rest.h > _FOR_A_FOOT
        if has_foot and has_bust and is_banker:
            draw_cup(canvas, cut.bottom(_PART + Gap.WIDE).center, _PART + Gap.CLOSE)
        elif has_foot:
            self._draw_squares(canvas, result.squares, cut.bottom(_PART + Gap.WIDE))
        size = min(cut.rest.h * 0.95, Type.SUM * 1.6, cut.rest.w / 2.5)
        said, grown = fitting(canvas, result_sums(words, result.amount), cut.rest.w, size), popped(self.t)
        inks = GOLDEN if result.amount > 0 else SILVER
        draw_shout(canvas, said.text, cut.rest, size, inks, grown=(grown, grown))

    def _draw_squares(self, canvas: Canvas, squares: Sequence[str], box: Box) -> None:
        """Show what the player had staked on. Squares that no die shows lie in the shade."""
        row = centred(box.center, min(box.w, (_PART + Gap.CLOSE) * len(squares)), box.h)
        for name, cell in zip(squares, columns(row, len(squares)), strict=True):
            size = min(_PART, cell.w - 2)
            draw_die(canvas, self.cloth, name, cell.center, size)
            if name not in self.settlement.faces:
                canvas.panel(centred(cell.center, size, size), (*canvas.theme.ground, 150), radius=size / 5)


class Reckoning(ShotMotion):
    """The figures spring up. The sound takes the side of the person who has fared best."""

    def __init__(self, shot: SettlingShot) -> None:
        table, results = shot.table, shot.settlement.results
        people = [one for one in results if table.has_person([one.seat])] or results
        seat, amount, _ = max(people, key=lambda one: one.amount)
        winner, loser = seat if amount > 0 else None, seat if amount < 0 else None
        size = abs(amount) / table.shown.board.rules.starting_cash
        super().__init__(shot, 0.25, 0.35, outcome_cues(table, 1, winner, loser, size))
