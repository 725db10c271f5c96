"""The review's screen. It shows one decision of one player at a time."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import pygame

from game.analysis.review import Decision, Review, SeatReview
from game.formats.records import Record
from game.play.going_back import gone_back
from game.play.match import Match, guests_of
from game.text.translator import Translator
from game.ui.art.celebration.sky import draw_night
from game.ui.art.guests import draw_awning, draw_bust, draw_porter, draw_portrait_ground
from game.ui.art.inks import BLUE
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE, LEFT, Canvas
from game.ui.core.frame import Control, Focus, Frame, Tip
from game.ui.core.paint.renderer import Renderer
from game.ui.core.stack import AppContext, Scene, Stack
from game.ui.core.theme import Gap, Height, Type, Width
from game.ui.kit.busy import draw_progress
from game.ui.kit.buttons import Button, Options, choice
from game.ui.kit.ornament import framed_panel, paper
from game.ui.kit.page import back_button
from game.ui.scenes.games import GAMES
from game.ui.scenes.review.decisions import draw_decisions, draw_luck_and_judgement, draw_verdict
from game.ui.table.names import words_at
from game.ui.table.scene import Controller, Navigator
from game.ui.table.stage import draw_headline
from game.views.review import empty_page, review_pages

_SLICE = 0.04  # seconds of each frame, while only the progress bar moves
_CARD, _FOOT = 384, 136
_MOST_PLAYERS = 4  # in view at once


class ReviewWays(NamedTuple):
    play_on: Callable[[Record], object]
    watch: Callable[[int], object]  # the replay, after so many moves
    navigator: Navigator  # for the table in the picture


class ReviewProgress(Scene):
    """The wait for the review of a long game."""

    def __init__(self, app: AppContext, review: Review, ways: ReviewWays) -> None:
        super().__init__(app)
        self.review, self.ways = review, ways

    def update(self, seconds: float) -> bool:
        self.review.advance(_SLICE)
        if self.review.done:
            self.close()
            self.app.stack.push(ReviewScene(self.app, self.review, self.ways))
        return True

    def draw(self, frame: Frame) -> None:
        draw_night(frame, BLUE)
        panel = centred(frame.content.center, 620, 200)
        framed_panel(frame, panel)
        cut = Cutter(inset(panel, Gap.MARGIN))
        draw_porter(frame, cut.left(130, Gap.WIDE))
        back_button(self).draw(frame, centred(cut.bottom(Height.BUTTON).center, Width.BUTTON, Height.BUTTON))
        draw_progress(frame, cut.rest, self.words("review.judging"), self.review.progress)


class ReviewScene(Scene):
    def __init__(self, app: AppContext, review: Review, ways: ReviewWays) -> None:
        super().__init__(app)
        self.review, self.record, self.ways = review, review.match.record, ways
        self.players = Options("players", _MOST_PLAYERS)
        self.pages = review_pages(review)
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
        draw_night(frame, BLUE)
        cut = Cutter(inset(frame.content, Gap.MARGIN, Gap.WIDE))
        head, foot = cut.top(52, Gap.SMALL), Cutter(cut.bottom(_FOOT, Gap.MEDIUM))
        card = cut.right(_CARD, Gap.MEDIUM)
        self._draw_card(frame, card, own, decision)
        if decision:
            self._draw_table(frame, cut.rest, decision)
        else:
            self._draw_guest(frame, cut.rest, own)
        draw_luck_and_judgement(frame, words, foot.right(_CARD, Gap.MEDIUM), own)
        draw_decisions(frame, words, foot.rest, own, decision, self._show_decision)
        self._draw_head(frame, Cutter(head), own)

    def _draw_head(self, frame: Frame, cut: Cutter, own: SeatReview) -> None:
        words, seats = self.words, self.review.seats
        back = inset(cut.right(Width.SMALL_BUTTON, Gap.MARGIN), 0, Gap.CLOSE)
        if len(seats) > 1:
            row = inset(cut.right(min(len(seats), _MOST_PLAYERS) * 130, Gap.LARGE), 0, Gap.CLOSE)
            names = {seat: frame.shortened(words.name(seat), Box(0, 0, 104, row.h)) for seat in seats}
            self.players.draw(frame, row, choice("player", names, own.seat, self._show_seat))
        back_button(self).draw(frame, back)
        draw_headline(frame, words("review.title", seat=own.seat), cut.rest, Type.TITLE, LEFT)

    def _draw_card(self, frame: Frame, box: Box, own: SeatReview, decision: Decision | None) -> None:
        words = self.words
        paper(frame, box)
        cut = Cutter(inset(box, Gap.WIDE, Gap.LARGE))
        row = Cutter(cut.bottom(Height.BUTTON, Gap.SMALL))
        only = words("review.only") if len(self.pages) == 1 else ""
        for key, step, icon, place in (("previous", -1, "left", row.left), ("next", 1, "right", row.right)):
            turn = partial(self._turn, step)  # it has no tip, which would cover the chances
            Button(key, "", turn, icon, refusal=only, steady=True, on_paper=True).draw(
                frame, place(Height.BUTTON, Gap.MEDIUM)
            )
        if decision is None:
            draw_porter(frame, centred(cut.top(190, Gap.MEDIUM).center, 160, 176))
            said = empty_page(words, own)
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
        draw = partial(_snapshot, frame, self.app, self.ways.navigator, self.record, decision, size)
        frame.put(frame.pictures.get((self, decision.number, self.words), draw), frame.at(view.topleft))

    def _draw_guest(self, frame: Frame, box: Box, own: SeatReview) -> None:
        guest, view = guests_of(self.record)[own.seat], inset(box, Gap.CLOSE)
        frame.panel(box, frame.theme.text, radius=2)
        draw_portrait_ground(frame, view, True)
        draw_awning(frame, guest, view, 56)
        draw_bust(frame, guest, "win", view.midbottom, min(view.w, view.h) * 0.76)


def _snapshot(
    canvas: Canvas,
    app: AppContext,
    navigator: Navigator,
    record: Record,
    decision: Decision,
    size: tuple[int, int],
) -> pygame.Surface:
    """Return a picture of the table as it stood at a decision.

    It is drawn at the window's size, for which the game's pictures are still cached, and then shrunk.
    """
    offstage = copy(app)
    offstage.stack, offstage.focus = Stack(), Focus()
    match = Match(replace(record, moves=record.moves[: decision.number]))
    table = GAMES[record.board.game].table(offstage, Controller(match), navigator)
    offstage.stack.push(table)
    assert match.state.question
    table.ask(match.state.question)
    table.suggest(decision.move)
    frame = Frame(pygame.Surface(canvas.surface.size, 0, 32), canvas.pictures, offstage.focus)
    offstage.stack.draw(frame)
    Renderer(frame.surface).show(frame.commands)
    return pygame.transform.smoothscale(frame.surface, size)
