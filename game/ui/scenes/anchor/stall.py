"""The shot in which stakes are laid: whoever acts is large, and the banker waits behind the cloth."""

from functools import partial

from game.play.prompts.stakes import StakesDraft
from game.rules.anchor.cloth import Cloth
from game.rules.anchor.moves import Stakes
from game.rules.anchor.round import BankerThrows
from game.rules.model import Word
from game.text.translator import Translator
from game.ui.art.actors import PINCH, Actor, Furniture, draw_actor
from game.ui.art.anchor.cloth import draw_hem, paint_cloth
from game.ui.art.anchor.scenery import draw_cup, draw_dice, draw_pennant, draw_rim, paint_view
from game.ui.art.anchor.stacks import draw_chip
from game.ui.art.travel.city_stickers import City
from game.ui.core.boxes import Box
from game.ui.core.canvas import CENTRE, DESIGN, Canvas
from game.ui.core.frame import Frame, Tip
from game.ui.core.theme import Type, Width
from game.ui.kit.buttons import Button
from game.ui.scenes.anchor.layout import AnchorLayout, layout_of
from game.ui.scenes.anchor.plaque import draw_plaque
from game.ui.scenes.anchor.rack import PlayStakes, draw_rack
from game.ui.scenes.anchor.shot import CUP, CUP_IN_HAND, RoundShot, hidden_below
from game.ui.scenes.anchor.squares import Squares
from game.views.anchor import Pennant, acting_seat, chip_figure, plaque_of

_CHIP_IN_HAND = PINCH[0] - 2, PINCH[1] - 8


def draw_stall_ground(
    canvas: Canvas, words: Translator, board: Cloth, layout: AnchorLayout, city: City | None = None
) -> None:
    def paint(on: Canvas) -> None:
        paint_view(on, board, layout.shore, city)
        paint_cloth(on, board, layout.cloth)
        draw_hem(on, words, board, layout.cloth, None)
        draw_rim(on, layout.counter)

    canvas.cached(("stall", words.language, board, layout.cloth.h, city), canvas.whole, paint, opaque=True)


class Stall(RoundShot):
    last_throw: tuple[str, ...] = ()  # it lies by the banker's cup

    def layout(self, canvas: Canvas) -> AnchorLayout:
        return layout_of(canvas.whole.size, self.table.controller.panel)

    @property
    def acting(self) -> int:
        return acting_seat(self.table.playback, self.table.playback.answered)

    def cast(self) -> list[Actor]:
        return self._actors(layout_of(DESIGN), self.acting)

    def _actors(self, layout: AnchorLayout, acting: int) -> list[Actor]:
        banker = self.table.shown.banker
        if banker in (acting, None):
            return [Actor(acting, "keen", layout.player)]
        return [Actor(acting, "keen", layout.player), Actor(banker, "keen", layout.banker)]

    def furniture(self, canvas: Canvas) -> Furniture:
        return hidden_below(canvas, self.layout(canvas).counter.y)

    def draw_ground(self, canvas: Canvas) -> None:
        draw_stall_ground(canvas, self.words, self.cloth, self.layout(canvas), self.table.city)

    def draw_set(self, canvas: Canvas) -> None:
        """Who acts, and what they hold, is known only with the stakes."""
        self.draw_ground(canvas)

    def draw_stakes(
        self, frame: Frame, pennant: Pennant, stakes: dict[int, Stakes], draft: StakesDraft | None = None
    ) -> None:
        """Draw the people, and what they have laid. The squares take the chips of a `draft`."""
        table, layout, acting = self.table, self.layout(frame), draft.seat if draft else self.acting
        draw_pennant(frame, pennant.text, layout.pennant, pennant.is_last)
        if pennant.tip:
            frame.explain(
                "round", layout.pennant.move_to(h=layout.pennant.h / 2), partial(Tip, "", pennant.tip)
            )
        has_guide = table.controller.panel == "side"  # whose card takes the player's place
        for actor in self._actors(layout, acting)[has_guide:]:
            self._draw_holding(frame, layout, actor, chip_figure(self.words, draft.chip) if draft else "")
        if self.last_throw:
            draw_dice(frame, self.cloth, self.last_throw, layout.dice)
            frame.explain("last throw", layout.dice, partial(Tip, "", self.words("anchor.last_throw")))
        Squares(table, self.cloth, stakes, draft).draw(frame, layout)
        plaque = plaque_of(table.playback, acting, stakes, draft)
        if table.controller.panel == "bar":  # it lies where the caption would
            plaque = plaque._replace(line=plaque.line or table.playback.caption)
        draw_plaque(frame, table, plaque, layout.plaque)

    def _draw_holding(self, canvas: Canvas, layout: AnchorLayout, actor: Actor, chip: str) -> None:
        seat, stance = actor.seat or 0, actor.stance
        edge = layout.counter if stance == layout.player else layout.cloth
        holds_cup, guest = seat == self.table.shown.banker, self.table.guest(seat)
        if holds_cup:
            draw_cup(canvas, canvas.spot(stance.at(CUP_IN_HAND)), CUP * stance.zoom)
        draw_actor(canvas, actor, guest, hidden_below(canvas, edge.y), self.table.mood(seat) == "blink")
        if not holds_cup:
            draw_chip(canvas, seat, canvas.spot(stance.at(_CHIP_IN_HAND)), 34 * stance.zoom, chip)

    def draw_answers(self, frame: Frame, draft: StakesDraft | None, confirm: PlayStakes) -> None:
        """Draw the row below the cloth. While nobody is asked, it says what is going on."""
        table, layout = self.table, self.layout(frame)
        if draft:
            draw_rack(frame, self.words, draft, layout, confirm)
        elif isinstance(table.question, BankerThrows):
            throw = Button(
                Word.THROW, self.words("table.throw"), partial(table.answer, Word.THROW), main=True
            )
            throw.draw(frame, layout.answer.move_to(w=Width.WIDE_BUTTON, centerx=layout.foot.centerx))
        elif table.controller.panel != "bar":
            frame.label(table.playback.caption, layout.foot, Type.LEAD, align=CENTRE, bold=False)

    def aside(self, canvas: Canvas) -> Box:
        return self.layout(canvas).aside
