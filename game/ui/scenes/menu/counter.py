"""The counter in the middle of the menu, with the one obvious thing to do."""

from collections.abc import Sequence

from game.ui.art.travel import terrace
from game.ui.art.travel.terrace import COUNTER, HEADS, Bystander
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame, Tip
from game.ui.core.intents import Intent
from game.ui.core.theme import Gap, Type
from game.ui.kit.buttons import Button
from game.ui.kit.glyphs import draw_glyph

_GLYPH = 66  # the room for it, on each side of the button's label


def draw_counter(
    frame: Frame, box: Box, people: Sequence[Bystander], line: str, button: Button, tip: Tip | None = None
) -> None:
    """`tip` is for whoever points at the people."""
    zoom = box.w / COUNTER[0]
    terrace.draw_counter(frame, box, people)
    plate = centred((box.centerx, box.y + 93 * zoom), 373 * zoom, 83 * zoom)
    button.draw(frame, plate, Type.HEADLINE * zoom)
    if frame.width_of(button.label, Type.HEADLINE * zoom, role="headline") < plate.w - 2 * _GLYPH:
        draw_glyph(frame, Intent.CHOOSE, (plate.x + 44, plate.centery))
    band = Cutter(inset(box, Gap.MEDIUM, Gap.TIGHT)).top(38 * zoom)
    frame.label(line, band, Type.LEAD * zoom, align=CENTRE)
    if tip:
        frame.explain("last game", band.union(band.move(0, -HEADS * zoom)), lambda: tip)
