"""The settling as a close-up: everybody in the order of their seats, each with one large figure."""

from collections.abc import Sequence
from typing import Any

from game.ui.art.actors import Actor, Furniture, Gesture, Stance
from game.ui.art.anchor.scenery import draw_cup, draw_dice, draw_die
from game.ui.art.celebration.confetti import draw_confetti
from game.ui.art.seats import draw_face
from game.ui.art.shouts import GOLDEN, PLAIN, SILVER, draw_shout, fitting
from game.ui.core.boxes import Box, Cutter, Point, centred, columns, grid, inset
from game.ui.core.canvas import CENTRE, Canvas, staged
from game.ui.core.easing import popped
from game.ui.core.frame import Frame
from game.ui.core.theme import Corner, Gap, Type
from game.ui.scenes.anchor.shot import RoundShot, hidden_below
from game.ui.table.scene import TableScene
from game.ui.table.shot import ShotMotion
from game.ui.table.sounds import outcome_cues
from game.views.anchor import Result, Settlement, result_sums
from game.views.sums import MIDDLING

_MOST_BUSTS = 6
_DICE, _SENTENCE = Box(400, 76, 480, 84), Box(60, 164, 1160, 46)
_ROW, _CROWD = Box(14, 486, 1252, 224), Box(14, 238, 1252, 472)
_BAR = 100  # that a replay takes from the foot
_WIDEST, _ARMS = 440, 245  # a player's place, and the room that a bust needs at a zoom of 1
_PART = 44


class SettlingShot(RoundShot):
    """Up to six stand behind the table. More are faces, in rows."""

    def __init__(self, table: TableScene[Any], settlement: Settlement) -> None:
        super().__init__(table)
        self.settlement, count = settlement, len(settlement.results)
        self.has_busts = count <= _MOST_BUSTS
        self.table_top = int(_ROW.y - 22 if self.has_busts else _CROWD.y - 22)
        room = _ROW if self.has_busts else _CROWD
        room = room.move_to(h=room.h - _BAR * (table.controller.panel == "bar"))
        down = 1 if self.has_busts else 2 + (count > 12) + (count > 24)
        across = -(-count // down)
        self._places = grid(centred(room.center, min(room.w, _WIDEST * across), room.h), across, down)[:count]

    def furniture(self, canvas: Canvas) -> Furniture:
        return hidden_below(canvas, canvas.spot((0, self.table_top))[1])

    def cast(self) -> list[Actor]:
        actors = []
        for (seat, amount, _), place in zip(self.settlement.results, self._places, strict=True):
            gesture: Gesture = "cheer" if amount > 0 else "shock" if amount else "ponder"
            zoom, facing = min(1.1, place.w / _ARMS), 1 if place.centerx <= _ROW.centerx + 1 else -1
            actors.append(
                Actor(seat, gesture, Stance(place.centerx, self.table_top - 72 * zoom, zoom, facing))
            )
        return actors if self.has_busts else []

    def anchor(self, whole: Box, party: object) -> Point:
        for result, place in zip(self.settlement.results, self._places, strict=True):
            if result.seat == party:
                return staged(whole, place).move(0, 0 if self.has_busts else place.h / 4).midtop
        return super().anchor(whole, party)

    def draw_at_rest(self, frame: Frame) -> None:
        settlement = self.settlement
        if settlement.size >= MIDDLING:
            draw_confetti(frame, frame.place(Box(60, 80, 1160, 130)), 40, self.t)
        draw_dice(frame, self.cloth, settlement.faces, frame.place(_DICE))
        draw_shout(frame, settlement.sentence(self.words), frame.place(_SENTENCE), Type.HEADLINE, PLAIN)
        for result, place in zip(settlement.results, self._places, strict=True):
            self._draw_result(
                frame,
                result,
                Cutter(inset(frame.place(place), Gap.LARGE if self.has_busts else Gap.CLOSE, 2)),
            )

    def _draw_result(self, canvas: Canvas, result: Result, cut: Cutter) -> None:
        seat, words, is_banker = result.seat, self.words, result.seat == self.settlement.banker
        theme, card = canvas.theme, cut.rest.inflate(Gap.WIDE if self.has_busts else Gap.CLOSE, 0)
        canvas.panel(
            card,
            (*theme.ground, 170),
            theme.accent if result.amount > 0 else theme.edge,
            Corner.SIGN,
            2,
            cut=True,
        )
        cut.top(Gap.TIGHT)
        if not self.has_busts:
            head = cut.top(cut.rest.h * 0.5)
            draw_face(canvas, seat, self.table.guest(seat), head.center, head.h, self.table.mood(seat))
            if is_banker:
                draw_cup(canvas, (head.centerx + head.h * 0.56, head.bottom - head.h * 0.28), head.h * 0.54)
        if cut.rest.h > 84:
            name = cut.top(40 if self.has_busts else 28)
            canvas.label(words.name(seat), name, Type.LEAD, align=CENTRE)
        if cut.rest.h > 160 and is_banker:
            draw_cup(canvas, cut.bottom(_PART + Gap.WIDE).center, _PART + Gap.CLOSE)
        elif cut.rest.h > 160:
            self._draw_squares(canvas, result.squares, cut.bottom(_PART + Gap.WIDE))
        size = min(cut.rest.h * 0.95, Type.SUM * (1.6 if self.has_busts else 1), cut.rest.w / 2.5)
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
