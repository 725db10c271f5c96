"""The players' cards beside the cloth, the banker in the booth, and what the last throw paid."""

from typing import NamedTuple

from game.rules.anchor.state import AnchorState
from game.text.translator import Translator
from game.ui.art.anchor import quay
from game.ui.art.anchor.booth import draw_in_booth
from game.ui.art.guests import draw_awning, draw_bust, draw_computer_mark, draw_portrait_ground
from game.ui.art.shapes import draw_halo
from game.ui.core.boxes import Box, Cutter, Point, centred, inset
from game.ui.core.canvas import CENTRE, RIGHT, Canvas
from game.ui.core.frame import Frame, Tip
from game.ui.core.theme import Corner, Gap, Height, Type
from game.ui.scenes.anchor.layout import LARGE_CARD
from game.ui.table.parts import draw_speech
from game.ui.table.scene import TableScene
from game.views.anchor import bettor_note, signed_result


class PlayerCard(NamedTuple):
    seat: int
    box: Box
    line: str
    lit: bool = False
    pointed_at: bool = False
    out: bool = False


def player_tip(table: TableScene[AnchorState], seat: int, more: str = "") -> Tip:
    return Tip(*bettor_note(table.playback, seat, more))


def purse_of(card: Box) -> Point:
    return card.right - 26, card.y + card.h * 0.45


def bubble_of(card: Box) -> Box:
    """Return the speech bubble's box, over the awning and the name."""
    if card.h > LARGE_CARD - 1:
        return Box(card.x + 66, card.y + 1, card.w - 67, 50)
    return Box(card.x + 44, card.y - Gap.SMALL, card.w - 44, 36)


def draw_card(canvas: Frame, table: TableScene[AnchorState], card: PlayerCard) -> None:
    theme, words, (seat, box, line, lit, pointed_at, out) = canvas.theme, table.words, card
    guest, large = table.guest(seat), box.h > LARGE_CARD - 1
    face, awning = Box(box.topleft, (box.h * 0.864, box.h)), 25 if large else 13
    paper, ink = (theme.text, theme.ink) if lit else (theme.panel, theme.text)
    cut = Cutter(Box(face.right + Gap.SMALL, box.y + awning - 4, box.w - face.w - 12, box.h - awning + 1))
    foot, name = cut.bottom(20 if large else 15), cut.top(32 if large else 19)
    chips = Cutter(name).right(36 if large else 0)
    if lit or pointed_at:
        draw_halo(canvas, box, theme.accent_light if lit else theme.highlight)
    canvas.panel(
        box.inflate(1.4, 1.4), None, theme.accent if lit else theme.text if pointed_at else theme.edge, 1.3
    )

    def paint(on: Canvas) -> None:
        on.rule(box, paper)
        draw_portrait_ground(on, face, lit)
        draw_awning(on, guest, box.move(0, -0.5), awning)
        room = Box(name.topleft, (name.w - chips.w, name.h))
        on.text(
            on.shortened(words.name(seat), room),
            room,
            Type.ACTION if large else Type.BODY,
            ink,
            role="headline",
        )
        if large and not out:
            on.stand(quay.stack(guest, 3, on.px(29)), chips.move(0, Gap.TIGHT).midbottom)

    canvas.cached(("card", words, seat, guest, lit, out), box, paint, opaque=True)
    draw_bust(canvas, guest, "lose" if out else table.mood(seat), face.midbottom, face.w * 1.02)
    if out:
        canvas.panel(face, (*theme.ground, 150), radius=1)
    if table.match.record.seats[seat].bot:
        draw_computer_mark(canvas, (box.x + Gap.MEDIUM, box.bottom - Gap.MEDIUM))
    counting = bool(table.playback.in_flight.get(seat))
    cash = words("table.out") if out else table.playback.purse(seat)
    canvas.text(
        cash,
        cut.rest,
        Type.LARGE if large else Type.SMALL,
        theme.muted if out else ink,
        bold=True,
        keep=not counting,
    )
    canvas.text(line, foot, Type.NOTE if large else Type.FINE, theme.ink_muted if lit else theme.muted)
    draw_speech(canvas, table, seat, bubble_of(box), (box.x + box.h * 0.63, box.y + box.h * 0.64))


def draw_result(canvas: Canvas, words: Translator, amount: int, centre: Point, size: float = 22) -> None:
    """A sign that says what a throw has really paid or cost."""
    theme = canvas.theme
    said = signed_result(words, amount)
    sign = centred(centre, min(96.0, canvas.width_of(said, size, bold=True) + 16), size + 8)
    fill, ink = (
        (theme.gain, theme.ink)
        if amount > 0
        else (theme.red, theme.text)
        if amount
        else (theme.text, theme.ink)
    )
    canvas.panel(sign, fill, theme.ink, Corner.TAG, 1.5, cut=True)
    canvas.text(said, inset(sign, Gap.TIGHT, 1), size, ink, CENTRE, bold=True)


def draw_banker(frame: Frame, table: TableScene[AnchorState], booth: Box, seat: int, line: str) -> None:
    theme, words, pale = frame.theme, table.words, quay.DELFT.palest
    is_computer = bool(table.match.record.seats[seat].bot)
    cut = Cutter(draw_in_booth(frame, booth, table.guest(seat), table.mood(seat), is_computer))
    frame.text(
        words("anchor.bank").upper(), cut.top(Height.LINE), Type.NOTE, pale, CENTRE, role="sign", spacing=0.2
    )
    frame.text(line, cut.bottom(Height.LINE), Type.NOTE, pale, CENTRE)
    is_counting, cash = bool(table.playback.in_flight.get(seat)), table.playback.purse(seat)
    ink = theme.accent_light if is_counting else theme.text
    frame.text(
        cash,
        cut.right(min(96, 11 * len(cash)), Gap.TIGHT),
        Type.ACTION,
        ink,
        RIGHT,
        bold=True,
        keep=not is_counting,
    )
    frame.text(words.name(seat), cut.rest, Type.HEADING, role="headline")
    draw_speech(frame, table, seat, Box(booth.x + 110, booth.y + 38, 170, 50), (booth.x + 172, booth.y + 116))
