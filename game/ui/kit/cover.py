"""A poster that can be chosen: a game on the menu, or a board on a shelf."""

from collections.abc import Hashable
from typing import NamedTuple

from game.storage.library import BoardFile
from game.text.phrases import seats_at
from game.text.translator import Translator
from game.ui.art.inks import BLUE, GREEN, PURPLE, RED, YELLOW
from game.ui.art.pictures import draw_picture
from game.ui.art.shapes import draw_halo
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Action, Control, Frame, Tip
from game.ui.core.theme import Corner, Gap, Icon, Type
from game.views.workshop import board_title

_GENERAL = "own"
_INKS = {
    "casino_royal": PURPLE,
    "classic": PURPLE,
    "lunch_break": GREEN,
    "funfair": BLUE,
    "duel": RED,
    "home_town": RED,
    "harbour_fair": BLUE,
    "anchor_and_sun": BLUE,
    "crown_and_anchor": GREEN,
    "chuck_a_luck": GREEN,
    "bau_cua": RED,
    "grand_tour": GREEN,
    "workshop": RED,
    "learn": BLUE,
    _GENERAL: YELLOW,
}
_UPRIGHT = 1.15
_LIFT = 4
_LINE = 15


class Cover(NamedTuple):
    drawing: str  # in assets/art/covers
    title: str
    line: str
    tip: str = ""
    picture: str | None = None  # the board's own, in place of the drawing
    spared: float = 0  # the height at its top that is left to another button
    is_dim: bool = False  # until it is pointed at

    def draw(self, frame: Frame, key: Hashable, box: Box, action: Action, chosen: bool = False) -> Box:
        """The caption takes what the picture leaves of `box`. Returns where the picture is."""
        theme, ink = frame.theme, _INKS[self.drawing].darkest
        area = Cutter(box).bottom(box.h - self.spared)
        lit = frame.add(Control(key, area, action, (lambda: Tip("", self.tip)) if self.tip else None))
        frame.panel(box.move(2, Gap.TIGHT).inflate(3, 2), (*theme.ink, 110), radius=Corner.PAPER)
        if lit and frame.focus.pressed != key:
            box = box.move(0, -_LIFT)
        if lit or chosen:
            draw_halo(frame, box, theme.text)
        frame.panel(box, theme.highlight if lit else theme.text, radius=1.5)
        cut = Cutter(inset(box, round(box.w / 36)))
        wraps = frame.text_layout(self.title.upper(), cut.rest.w, _LINE, Type.FINE, False, "sign").clipped
        picture = cut.top(cut.rest.w * _UPRIGHT - _LINE * wraps, Gap.TIGHT)
        draw_picture(frame, self.picture or self.drawing, picture, _INKS[self.drawing])
        large, line = box.w > 160, cut.bottom(min(19, cut.rest.h * 0.46))
        size = 18 if large else min(14.5, box.w / 8.6)
        frame.text(self.title.upper(), cut.rest.move(0, 1), size, ink, CENTRE, role="sign", spacing=0.04)
        frame.text(self.line, line, Type.NOTE if large else Type.FINE, ink, CENTRE)
        if self.is_dim and not lit:
            frame.panel(picture, (*theme.ground, 140), radius=1)
        if chosen:
            draw_tick(frame, centred((box.right - Gap.CLOSE, box.y + 5), 26, 26))
        return picture


def draw_tick(canvas: Canvas, box: Box) -> None:
    canvas.panel(box, canvas.theme.text, canvas.theme.ink, box.w / 2)
    canvas.icon("check", box.center, Icon.SMALL, canvas.theme.ink)


def cover_of(words: Translator, one: BoardFile) -> Cover:
    drawing = one.label if one.label in _INKS else _GENERAL
    if one.board is None:
        return Cover(drawing, board_title(words, one), words("workshop.broken"))
    own = one.board.look.cover
    return Cover(
        own if own in _INKS else drawing, board_title(words, one), seats_at(words, one.board), picture=own
    )
