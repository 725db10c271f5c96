"""The ticket in the middle of the menu: the game that is waiting, or an invitation to learn."""

from collections.abc import Callable, Sequence
from functools import partial

from game import clock
from game.play.match import guests_of
from game.text.translator import Translator
from game.ui.art.guests import draw_seal, token
from game.ui.art.inks import BLUE, RED
from game.ui.art.travel.bay import draw_blank_ticket, draw_porter_at_cover
from game.ui.core.boxes import Box, Cutter, centred, columns, inset, rows
from game.ui.core.canvas import RIGHT, Canvas
from game.ui.core.frame import Action, Frame
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button
from game.ui.scenes.games import GAMES
from game.ui.table.names import words_at
from game.views.saves import Waiting, waiting_view

_MOST_FACES = 12
_A_ROW = 6


def _draw_blank(frame: Frame, box: Box, title: str, remark: str, button: Button) -> tuple[Box, Cutter]:
    """Returns the places for a picture and for words."""
    draw_blank_ticket(frame, box)
    cut = Cutter(inset(box, Gap.MEDIUM, Gap.TIGHT))
    band = Cutter(inset(cut.top(Height.LARGE_LINE, Gap.SMALL), 2, 0))
    frame.text(remark, band.right(126, Gap.TIGHT), Type.NOTE, align=RIGHT)
    frame.text(title.upper(), band.rest.move(0, 0.5), Type.NOTE, role="sign", spacing=0.1)
    body = Cutter(cut.top(118, Gap.WIDE))
    button.draw(frame, inset(cut.top(Height.LARGE_BUTTON), Gap.MARGIN, 0), Type.HEADING)
    picture = inset(body.left(203, Gap.SMALL), 0, 1)
    return picture, Cutter(body.rest.move_to(w=body.rest.w + Gap.TIGHT))


def draw_waiting(frame: Frame, words: Translator, box: Box, waiting: Waiting, resume: Action) -> None:
    record = waiting.match.record
    words, guests = words_at(words, record), guests_of(record)
    view = waiting_view(words, waiting, clock.today())
    button = Button("continue", words("menu.continue"), resume, main=True)
    picture, cut = _draw_blank(frame, box, words("menu.waiting"), view.when, button)
    paint = GAMES[record.board.game].draw_miniature
    frame.cached(("miniature", record.board), picture, lambda on: paint(on, picture, record.board))
    if len(guests) <= _A_ROW:
        row = centred((picture.centerx, picture.bottom - 36), min(150, 34 * len(guests)), 32)
        for guest, cell in zip(guests, columns(row, len(guests)), strict=True):
            frame.stand(token(guest, frame.px(31)), cell.midbottom)
    frame.text(view.turn, cut.top(Height.SUBHEADING), Type.LARGE, frame.theme.ink, bold=True)
    _draw_faces(frame, cut.bottom(42), guests[:_MOST_FACES])
    frame.text(view.prospects, cut.rest, Type.SMALL, RED.dark, drop=0)


def _draw_faces(canvas: Canvas, box: Box, guests: Sequence[int]) -> None:
    lines = [guests[first : first + _A_ROW] for first in range(0, len(guests), _A_ROW)]
    size = min(35, box.w / len(lines[0]))
    for line, strip in zip(lines, rows(box, len(lines)), strict=True):
        for place, guest in enumerate(line):
            draw_seal(canvas, guest, (strip.x + (place + 0.5) * size, strip.centery), size - 2)


def draw_invitation(frame: Frame, words: Translator, box: Box, learn: Callable[[str], object]) -> None:
    button = Button(
        ("learn", "casino_royal"), words("guide.learn"), partial(learn, "casino_royal"), main=True
    )
    picture, cut = _draw_blank(frame, box, words("menu.new_here"), words("menu.five_minutes"), button)
    draw_porter_at_cover(frame, picture)
    label = words("menu.or", title=words("title.anchor_and_sun"))
    other = Button(
        ("learn", "anchor_and_sun"),
        label,
        partial(learn, "anchor_and_sun"),
        tip=words("guide.learn_tip"),
        inks=BLUE,
    )
    other.draw(frame, cut.bottom(28, Gap.TIGHT), Type.NOTE)
    frame.text(words("menu.welcome"), cut.top(Height.SUBHEADING), Type.LARGE, frame.theme.ink, bold=True)
    frame.text(words("menu.invitation"), cut.rest, Type.SMALL, RED.dark, drop=0)
