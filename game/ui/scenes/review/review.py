"""The review's screen. It shows one decision of one player at a time."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.analysis.review import Decision, Review, SeatReview
from game.formats.records import Record
from game.play.going_back import gone_back
from game.play.match import guests_of
from game.text.translator import Translator
from game.ui.art.guests import draw_awning, draw_bust, draw_porter, draw_portrait_ground
from game.ui.art.inks import BLUE
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE, LEFT, Canvas
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.stack import AppContext, Scene
from game.ui.core.theme import Gap, Type
from game.ui.kit.buttons import Button, Options, choice
from game.ui.kit.ornament import paper
from game.ui.scenes.results.paper import draw_margin
from game.ui.scenes.results.sky import draw_night
from game.ui.scenes.review.snapshot import snapshot
from game.ui.scenes.review.summary import draw_decisions, draw_luck_and_judgement
from game.ui.scenes.review.verdict import draw_verdict
from game.ui.table.names import words_at
from game.ui.table.scene import Navigator
from game.ui.table.stage import draw_headline

_CARD, _FOOT, _GAP = 384, 136, 12
_MOST_PLAYERS = 4  # in view at once


class ReviewWays(NamedTuple):
    play_on: Callable[[Record], object]
    watch: Callable[[int], object]  # the replay, after so many moves
    navigator: Navigator  # for the table in the picture


def draw_backdrop(canvas: Canvas) -> None:
    def paint(on: Canvas) -> None:
        draw_night(on, BLUE)
        draw_margin(on)

    canvas.cached(("night", BLUE), canvas.whole, paint, opaque=True)


class ReviewScene(Scene):
    def __init__(self, app: AppContext, review: Review, ways: ReviewWays) -> None:
        super().__init__(app)
        self.review, self.record, self.ways = review, review.match.record, ways
        self.players = Options("players", _MOST_PLAYERS)
        # Each player's worst decisions and then their best. One who has neither still gets a page.
        self.pages: list[tuple[SeatReview, Decision | None]] = []
        for own in review.seats.values():
            shown: list[Decision | None] = [*own.worst, *own.best]
            self.pages += [(own, decision) for decision in shown or [None]]
        self.page = 0

    @property
    def words(self) -> Translator:
        return words_at(self.app.words, self.record)

    def _turn(self, step: int) -> None:
        self.page, self.players.page = (self.page + step) % len(self.pages), None

    def _show_seat(self, seat: int) -> None:
        self.page = next(page for page, (own, _) in enumerate(self.pages) if own.seat == seat)

    def _show_decision(self, decision: Decision) -> None:
        self.page = next(page for page, (_, one) in enumerate(self.pages) if one is decision)

    def draw(self, frame: Frame) -> None:
        words, (own, decision) = self.words, self.pages[self.page]
        draw_backdrop(frame)
        cut = Cutter(inset(frame.content, Gap.MARGIN, Gap.WIDE))
        head, foot = cut.top(52, Gap.SMALL), Cutter(cut.bottom(_FOOT, _GAP))
        card = cut.right(_CARD, _GAP)
        self._draw_card(frame, card, own, decision)
        if decision:
            self._draw_table(frame, cut.rest, decision)
        else:
            self._draw_guest(frame, cut.rest, own)
        draw_luck_and_judgement(frame, words, foot.right(_CARD, _GAP), own)
        draw_decisions(frame, words, foot.rest, own, decision, self._show_decision)
        self._draw_head(frame, Cutter(head), own)

    def _draw_head(self, frame: Frame, cut: Cutter, own: SeatReview) -> None:
        words, seats = self.words, self.review.seats
        back = inset(cut.right(120, Gap.MARGIN), 0, Gap.CLOSE)
        if len(seats) > 1:
            row = inset(cut.right(min(len(seats), _MOST_PLAYERS) * 130, Gap.LARGE), 0, Gap.CLOSE)
            names = {seat: frame.shortened(words.name(seat), Box(0, 0, 104, row.h)) for seat in seats}
            self.players.draw(frame, row, choice("player", names, own.seat, self._show_seat), 16)
        Button("back", words("back"), self.close).draw(frame, back)
        draw_headline(frame, words("review.title", seat=own.seat), cut.rest, Type.TITLE, LEFT)

    def _draw_card(self, frame: Frame, box: Box, own: SeatReview, decision: Decision | None) -> None:
        words = self.words
        paper(frame, box)
        cut = Cutter(inset(box, Gap.WIDE, Gap.LARGE))
        row = Cutter(cut.bottom(44, Gap.SMALL))
        only = words("review.only") if len(self.pages) == 1 else ""
        for key, step, icon, place in (("previous", -1, "left", row.left), ("next", 1, "right", row.right)):
            turn = partial(self._turn, step)  # it has no tip, which would cover the chances
            Button(key, "", turn, icon, refusal=only, steady=True, on_paper=True).draw(frame, place(44, 10))
        if decision is None:
            draw_porter(frame, centred(cut.top(190, Gap.MEDIUM).center, 160, 176))
            said = words("review.nothing_clear" if own.decisions else "review.nothing_decided")
            frame.text(said, cut.rest, Type.LARGE, frame.theme.ink, CENTRE, drop=0)
            return
        draw_verdict(frame, words, cut.rest, decision, guests_of(self.record)[own.seat])
        again, tip = partial(self._try_again, decision), words("replay.play_on_tip")
        Button("try again", words("review.try_again"), again, tip=tip, main=True).draw(
            frame, row.rest, Type.LARGE
        )

    def _try_again(self, decision: Decision) -> None:
        self.ways.play_on(gone_back(self.record, decision.number))

    def _draw_table(self, frame: Frame, box: Box, decision: Decision) -> None:
        view = frame.whole.fit(inset(box, Gap.CLOSE))
        size, mount = frame.area(view).size, view.inflate(Gap.MEDIUM, Gap.MEDIUM)
        watch, tip = partial(self.ways.watch, decision.number), partial(Tip, "", self.words("review.watch"))
        lit = frame.add(Control("table", mount, watch, tip))
        frame.panel(mount, frame.theme.accent_light if lit else frame.theme.text, radius=2)
        draw = partial(snapshot, frame, self.app, self.ways.navigator, self.record, decision, size)
        frame.put(frame.pictures.get((self, decision.number, self.words), draw), frame.at(view.topleft))

    def _draw_guest(self, frame: Frame, box: Box, own: SeatReview) -> None:
        guest, view = guests_of(self.record)[own.seat], inset(box, Gap.CLOSE)
        frame.panel(box, frame.theme.text, radius=2)
        draw_portrait_ground(frame, view, True)
        draw_awning(frame, guest, view, 56)
        draw_bust(frame, guest, "win", view.midbottom, min(view.w, view.h) * 0.76)
