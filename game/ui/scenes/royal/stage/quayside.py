"""A round of Anker en Zon on the stage, with that game's own cloth, stakes and dice."""

from collections.abc import Callable

from game.play.prompts.stakes import StakesDraft
from game.rules.royal.state import RoyalState
from game.ui.art.anchor.cloth import emblems, paint_cloth, square_boxes
from game.ui.art.anchor.stacks import Laid
from game.ui.art.drawings import draw_art
from game.ui.core.boxes import Box, Point, centred
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Frame
from game.ui.core.theme import Gap, Type
from game.ui.kit.ornament import draw_ribbon
from game.ui.scenes.anchor.animator import RoundAnimator
from game.ui.scenes.anchor.motions import CupThrow
from game.ui.scenes.anchor.players import draw_result
from game.ui.scenes.anchor.squares import OnSquare, Squares
from game.ui.scenes.royal.layout import RoyalLayout
from game.ui.scenes.royal.stage.setting import Setting
from game.ui.table.scene import TableScene
from game.ui.table.stage import draw_headline


def cloth_of(box: Box) -> Box:
    return Box(box.x - 3, box.y + 82, box.w + Gap.CLOSE, 221)


def _plate_of(box: Box) -> Box:
    return centred((box.centerx, box.y + 99), 170, 36)


def _cup_of(box: Box) -> Point:
    return box.x + 92, box.y + 86


def _tips_of(box: Box) -> Point:
    """Return where tips go: below the stage, as the ring has no part in the round."""
    return box.centerx, box.bottom + 86


class Quayside(Setting):
    def __init__(self, table: TableScene[RoyalState]) -> None:
        super().__init__(table)
        self.round = RoundAnimator(
            table, lambda on: (_cup_of(table.stage_box(on)), _plate_of(table.stage_box(on)))
        )
        self.round.dice = None  # dice that lay ready would be taken for this round's throw

    def draw_backdrop(self, canvas: Canvas, layout: RoyalLayout) -> None:
        cloth, middle = self.table.shown.board.cloth, layout.middle

        def paint(on: Canvas) -> None:
            height = 1920 * layout.stage.h / layout.stage.w
            # From low down, so that no scraps of the far shore show between the ribbon and the cloth.
            draw_art(on, "quay/quay", layout.stage, crop=(0, min(270, 1080 - height), 1920, height))
            draw_ribbon(on, Box(middle.x, middle.y + Gap.TIGHT, middle.w, 58))
            paint_cloth(on, cloth, cloth_of(middle))
            draw_art(on, "quay/plate", _plate_of(middle))

        canvas.cached(("quayside", cloth), layout.stage, paint, opaque=True)

    def draw_guests(self, frame: Frame, layout: RoyalLayout) -> None:
        super().draw_guests(frame, layout)
        for seat, result in self.round.results.items():
            draw_result(frame, self.words, result, (layout.cards[seat].x + 44, layout.cards[seat].y + 82))

    def money_anchor(self, layout: RoyalLayout, party: object) -> Point:
        squares = dict(
            zip(emblems(self.table.shown.board.cloth), square_boxes(cloth_of(layout.middle)), strict=True)
        )
        return squares[party].center if isinstance(party, str) else super().money_anchor(layout, party)

    def draw_at_rest(self, frame: Frame, box: Box) -> None:
        draw_headline(
            frame,
            self.table.playback.caption,
            Box(box.x + Gap.LARGE, box.y + Gap.SMALL, box.w - 32, 50),
            Type.HEADING,
        )
        self.draw_cloth(frame, box, None, lambda square: None)

    def draw_cloth(
        self, frame: Frame, box: Box, draft: StakesDraft | None, add: Callable[[str], object]
    ) -> None:
        table, state, this = self.table, self.table.shown, self.round
        laid = dict(enumerate(state.stakes)) | ({draft.seat: draft.stakes} if draft else {})
        stakes = [
            OnSquare(seat, name, Laid(table.guest(seat), amount, bool(draft and draft.seat == seat)))
            for seat, own in laid.items()
            for name, amount in own
            if name not in this.swept
        ]
        Squares(self.words, state.board.cloth, stakes, this.faces, draft, add).draw(
            frame, cloth_of(box), _tips_of(box)
        )
        if this.dice:
            this.dice(frame, _plate_of(box))
        throw = next((scene for scene in table.app.stack.scenes if isinstance(scene, CupThrow)), None)
        if shaken := throw.shaken if throw else (0, 0):
            draw_art(frame, "quay/cup", centred(_cup_of(box), 36, 54).move(shaken))
