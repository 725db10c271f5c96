"""A player's card beside the cloth, and what the last throw really paid or cost each player."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from game.rules.anchor.events import BankerShort, FacesThrown, Reckoned, Settled
from game.rules.anchor.state import AnchorState
from game.rules.model import Event
from game.text.anchor.wording import times_banked
from game.text.sentences import tell
from game.text.translator import Translator
from game.ui.art import quay
from game.ui.art.guests import draw_awning, draw_bust, draw_computer_mark, draw_portrait_ground
from game.ui.art.shapes import draw_halo
from game.ui.core.boxes import Box, Cutter, Point, centred, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Frame, Tip
from game.ui.core.theme import Corner, Gap, Type
from game.ui.scenes.anchor.layout import LARGE_CARD
from game.ui.table.names import computer_lines
from game.ui.table.scene import TableScene
from game.ui.table.speech_bubble import draw_speech


class PlayerCard(NamedTuple):
    seat: int
    box: Box
    line: str
    lit: bool = False
    pointed_at: bool = False
    out: bool = False


def _since_throw(events: Sequence[Event]) -> list[Event]:
    return list(takewhile(lambda one: not isinstance(one, FacesThrown), reversed(events)))[::-1]


def last_results(events: Sequence[Event]) -> Counter[int]:
    """By seat, the banker too."""
    results = Counter[int]()
    for event in _since_throw(events):
        if isinstance(event, Settled):
            results[event.payer] -= event.amount
            results[event.payee] += event.amount
    return results


def player_tip(table: TableScene[AnchorState], seat: int, more: str = "") -> Tip:
    words = table.words
    told = [
        tell(words, event)
        for event in _since_throw(table.playback.events)
        if isinstance(event, Reckoned | BankerShort) and event.seat == seat
    ]
    banked = times_banked(words, table.shown.banked[seat])
    computer = computer_lines(words, table.match.record, seat)
    return Tip(words.name(seat), "\n".join(filter(None, [more, banked, *told, *computer])))


def purse_of(card: Box) -> Point:
    return card.right - 26, card.y + card.h * 0.45


def bubble_of(card: Box) -> Box:
    """Over the awning and the name."""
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
    cash = words("table.out") if out else words.money(table.playback.cash(seat))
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
    said = ("+" if amount > 0 else "−" if amount else "±") + words.rough(abs(amount))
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
