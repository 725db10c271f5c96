"""The stickers that a game has just earned: a pile on the winner's poster, and all of them on a click."""

from collections.abc import Sequence

from game.analysis.guest_book.counting import Award
from game.ui.art.guests import draw_seal
from game.ui.art.inks import RED
from game.ui.art.shapes import draw_sunburst
from game.ui.art.travel.stickers import draw_sticker
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext
from game.ui.core.theme import Gap, Height, Icon, Type
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import Dialog
from game.ui.kit.lists import Scroll
from game.ui.kit.ornament import heading, paper
from game.ui.table.names import shown_name

_PILE = ((0, -46), (-22, -100), (20, -150))  # from the button, the top one first
_ACROSS, _MOST_ROWS, _CARD = 4, 2, (236, 252)


def draw_pile(frame: Frame, app: AppContext, box: Box, awards: Sequence[Award]) -> None:
    """`box` is its button's."""
    for award, (right, down) in reversed(list(zip(awards, _PILE, strict=False))):
        draw_sticker(frame, award.feat, (box.centerx + right, box.y + down), 96)
    label = app.words("book.new", count=len(awards))
    Button("stickers", label, lambda: app.stack.push(NewStickers(app, awards)), on_paper=True).draw(
        frame, box, Type.SMALL
    )


class NewStickers(Dialog):
    def __init__(self, app: AppContext, awards: Sequence[Award]) -> None:
        super().__init__(app)
        self.awards, self.scroll = list(awards), Scroll("stickers")
        self.lines = -(-len(awards) // _ACROSS)
        across = max(2, min(_ACROSS, len(awards)))
        self.size = across * _CARD[0] + 96, min(_MOST_ROWS, self.lines) * _CARD[1] + 164

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words, cut = self.words, Cutter(box)
        heading(frame, words("book.new", count=len(self.awards)), cut.top(50, Gap.CLOSE))
        done = centred(cut.bottom(48, Gap.MEDIUM).center, 240, 48)
        for line in self.scroll.draw(frame, cut.rest, self.lines, _MOST_ROWS):
            awards = self.awards[line * _ACROSS : (line + 1) * _ACROSS]
            row = centred(cut.top(_CARD[1]).center, len(awards) * _CARD[0], _CARD[1])
            for award, cell in zip(awards, columns(row, len(awards)), strict=True):
                self._draw_card(frame, inset(cell, Gap.TIGHT), award)
        Button("done", words("done"), self.close, main=True).draw(frame, done, Type.ACTION)

    def _draw_card(self, canvas: Canvas, box: Box, award: Award) -> None:
        theme, cut = canvas.theme, Cutter(inset(box, Gap.MEDIUM, Gap.MEDIUM))
        paper(canvas, box)
        top = Cutter(cut.top(30))
        draw_seal(canvas, award.face, top.left(30, Gap.CLOSE).center, Icon.LARGE)
        name = canvas.shortened(shown_name(award.name, award.face), top.rest)
        canvas.text(name, top.rest, Type.LARGE, theme.ink, role="headline")
        middle = cut.top(112).center
        draw_sunburst(canvas, middle, 70, theme.accent)
        draw_sticker(canvas, award.feat, middle, 108)
        canvas.text(
            self.words(f"book.feat.{award.feat}.name"),
            cut.top(Height.SUBHEADING),
            Type.LARGE,
            RED.dark,
            CENTRE,
            bold=True,
        )
        canvas.text(
            self.words(f"book.feat.{award.feat}.how"), cut.rest, Type.SMALL, theme.ink, CENTRE, drop=0
        )
