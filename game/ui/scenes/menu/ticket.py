"""The ticket in the middle of the menu: the game that is waiting, or an invitation to learn."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import partial

from game.analysis.standings import prospects
from game.play.match import guests_of
from game.rules.royal.steps.turn import RollOrAnnounce
from game.text.translator import Translator
from game.ui.art.drawings import draw_art
from game.ui.art.guests import draw_porter, draw_seal, token
from game.ui.art.inks import BLUE, RED
from game.ui.core.boxes import Box, Cutter, centred, columns, rows
from game.ui.core.canvas import RIGHT, Canvas
from game.ui.core.frame import Action, Frame
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button
from game.ui.scenes.games import GAMES
from game.ui.scenes.menu.waiting import Waiting
from game.ui.table.names import words_at

_MOST_FACES = 12
_A_ROW = 6


def _draw_blank(frame: Frame, box: Box, title: str, remark: str, button: Button) -> tuple[Box, Cutter]:
    """Returns the places for a picture and for words."""
    draw_art(frame, "menu/ticket", Box(box.x - 6.7, box.y - 1.3, 386.7, 256))
    band = Cutter(Box(box.x + 15, box.y + 3, box.w - 30, 24))
    frame.text(remark, band.right(126, Gap.TIGHT), Type.NOTE, align=RIGHT)
    frame.text(title.upper(), band.rest.move(0, 1.5), Type.NOTE, role="sign", spacing=0.1)
    button.draw(frame, centred((box.centerx, box.y + 198), 293, Height.LARGE_BUTTON), Type.HEADING)
    return Box(box.x + Gap.MEDIUM, box.y + 37, 203, 116), Cutter(Box(box.x + 224, box.y + 35, 141, 118))


def _when(words: Translator, played: float) -> str:
    moment = datetime.fromtimestamp(played)
    day = {0: "today", 1: "yesterday"}.get((date.today() - moment.date()).days)
    return words(f"menu.{day}", time=f"{moment:%H:%M}") if day else moment.strftime(words("format.date"))


def draw_waiting(frame: Frame, words: Translator, box: Box, waiting: Waiting, resume: Action) -> None:
    record, question = waiting.match.record, waiting.match.state.question
    assert question
    words, guests = words_at(words, record), guests_of(record)
    button = Button("continue", words("menu.continue"), resume, main=True)
    picture, cut = _draw_blank(frame, box, words("menu.waiting"), _when(words, waiting.played), button)
    paint = GAMES[record.board.game].draw_miniature
    frame.cached(("miniature", record.board), picture, lambda on: paint(on, picture, record.board))
    if len(guests) <= _A_ROW:
        row = centred((picture.centerx, picture.bottom - 36), min(150, 34 * len(guests)), 32)
        for guest, cell in zip(guests, columns(row, len(guests)), strict=True):
            frame.stand(token(guest, frame.px(31)), cell.midbottom)
    turn = words("menu.throw" if isinstance(question, RollOrAnnounce) else "menu.move", seat=question.seat)
    frame.text(turn, cut.top(Height.SUBHEADING), Type.LARGE, frame.theme.ink, bold=True)
    _draw_faces(frame, cut.bottom(42), guests[:_MOST_FACES])
    frame.text(prospects(waiting.match, words), cut.rest, Type.SMALL, RED.dark, drop=0)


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
    _draw_guide(frame, picture)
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


def _draw_guide(canvas: Canvas, box: Box) -> None:
    draw_art(canvas, "covers/classic", box, crop=(0, 96, 200, 200 * box.h / box.w))
    draw_porter(canvas, Box(box.x + 2, box.y, 98, box.h))
