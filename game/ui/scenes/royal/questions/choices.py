"""An event card is turned over, options are picked from cards, and a rival by their face."""

from collections.abc import Callable
from functools import partial

import pygame

from game.rules.model import Move
from game.rules.royal import events
from game.rules.royal.moves import Choose, Rival
from game.rules.royal.pieces import Effects
from game.rules.royal.steps.choices import Alternative, ChooseOption, NameRival
from game.text.royal.terms import deck_name, effects_help
from game.ui.art.guests import Mood, draw_bust, draw_portrait_ground
from game.ui.art.inks import BLUE, GREEN, MOONLIGHT, PURPLE, RED, YELLOW
from game.ui.art.pictures import draw_picture
from game.ui.art.royal.postcard import Postcard, draw_postcard, large_parts, photo_shape
from game.ui.art.shapes import draw_halo, draw_rays
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.easing import phase, smooth
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.theme import Corner, Gap, Height, Type
from game.ui.scenes.royal.questions.terrace import TerraceQuestion
from game.ui.scenes.royal.stage.guest_card import player_tip
from game.ui.scenes.royal.stage.setting import Reading
from game.ui.scenes.royal.stage.terrace import Terrace
from game.views.royal.terrace import option_sum, reason_for_choice, rival_remark

_INKS = (BLUE, PURPLE, YELLOW, MOONLIGHT)  # red and green would read as bad and good
_LEAST_PICTURE = 56


def _picture_for(picture: str | None, does: Effects) -> str:
    return picture or (does[0].icon if does else "rest")


class EventCardDraw(Reading):
    def __init__(self, terrace: Terrace, event: events.CardDrawn) -> None:
        self.terrace, self.event = terrace, event
        super().__init__(terrace.table, event.seat, 0.9, [(0.0, "card"), (0.6, "card")])

    def postcard(self) -> Postcard:
        words = self.terrace.words
        drawn = self.terrace.table.shown.board.decks[self.event.deck][self.event.index]
        return Postcard(
            partial(_draw_in, _picture_for(drawn.picture, drawn.does)),
            photo_shape(drawn.picture),
            words.own(drawn.text),
            effects_help(words, drawn.does) if drawn.does else "",
        )

    def draw_stage(self, frame: Frame, box: Box) -> None:
        self.terrace.draw_title(frame, box, self.words("table.draws", seat=self.event.seat))
        if self.t == 1:
            self.draw_card(frame, box)
            return
        card = self.postcard()
        parts, turned = large_parts(frame, box, card), smooth(phase(self.t, 0.35, 1))
        place, shows_face = parts.paper, turned > 0.5
        side = frame.kept(
            (self.event, shows_face, self.words),
            place,
            lambda on: draw_postcard(on, parts, card) if shows_face else self._draw_back(on, place),
        )
        width = max(1, round(side.width * abs(1 - 2 * turned)))
        arrived = smooth(phase(self.t, 0, 0.3))
        frame.image(
            pygame.transform.scale(side, (width, side.height)),
            place.move(0, 40 * (1 - arrived)).center,
            arrived,
        )

    def _draw_back(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, canvas.theme.text, radius=Corner.PAPER)
        canvas.panel(inset(box, Gap.CLOSE), (PURPLE.dark, PURPLE.darkest), radius=1)
        draw_rays(canvas, inset(box, Gap.CLOSE), box.center, PURPLE.light, 0.18, 24)
        canvas.text(
            deck_name(self.words, self.event.deck),
            inset(box, 24),
            Type.DISPLAY,
            align=CENTRE,
            role="headline",
        )


def _draw_in(picture: str, canvas: Canvas, box: Box) -> None:
    draw_picture(canvas, picture, box, BLUE)


def _cards(box: Box, count: int, widest: float) -> list[Box]:
    width = min(widest, (box.w - Gap.CLOSE) / count - 6)
    return columns(centred((box.centerx, box.y + 254), (width + 6) * count - 6, 218), count, Gap.CLOSE)


class CardsQuestion(TerraceQuestion):
    def draw_answers(self, frame: Frame, box: Box) -> None:
        """The cards themselves are the answers."""

    def draw_card(self, frame: Frame, box: Box, move: Move, tip: Callable[[], Tip]) -> tuple[Cutter, bool]:
        control = Control(move, box, partial(self.table.answer, move), tip, len(self.question.choices) == 1)
        if lit := frame.add(control):
            box = box.move(0, -3)
            draw_halo(frame, box, frame.theme.highlight)
        frame.panel(box, frame.theme.text, frame.theme.accent_dark, Corner.PAPER)
        return Cutter(inset(box, Gap.TIGHT)), lit


class ChoiceScene(CardsQuestion):
    question: ChooseOption

    def reason(self, frame: Frame) -> str:
        """The card or the field that offers the choice, if its text is short enough."""
        line = reason_for_choice(self.table.playback, self.question.seat)
        return line if frame.fits(line, Box(0, 0, 340, 38), Type.SMALL) else ""

    def draw_offer(self, frame: Frame, box: Box) -> None:
        """Pictures, titles and small print each stand in one row across the cards."""
        words, options = self.words, self.question.options
        places, titles = _cards(box, len(options), 190), [words.own(option.text) for option in options]
        helps = [effects_help(words, option.does) for option in options]
        width = places[0].w - 10
        title_height = min(
            110, max(frame.measure(title, width, Type.BODY, bold=True)[1] for title in titles) + 2
        )
        needs = [frame.measure(does, width, Type.FINE)[1] + 2 for does in helps]
        spare = places[0].h - Gap.LARGE - title_height
        help_height = max((need for need in needs if need <= spare - _LEAST_PICTURE), default=0)
        for index, (option, title, does) in enumerate(zip(options, titles, helps, strict=True)):
            cut, _ = self.draw_card(
                frame, places[index], Choose(index + 1), partial(Tip, "", f"{title}\n{does}")
            )
            picture = cut.top(min(120, spare - help_height), Gap.TIGHT)
            draw_picture(frame, _picture_for(option.picture, option.does), picture, _INKS[index])
            self._draw_sum(frame, picture, option)
            frame.text(title, cut.top(title_height, 2), Type.BODY, frame.theme.ink, CENTRE, bold=True, drop=0)
            if needs[index] <= help_height:  # or else its tip has it
                frame.text(does, cut.rest, Type.FINE, frame.theme.field, CENTRE, drop=0)

    def _draw_sum(self, frame: Frame, picture: Box, option: Alternative) -> None:
        if found := option_sum(self.table.playback, self.question.seat, option):
            total, said = found
            width = min(picture.w, frame.width_of(said, Type.SMALL, bold=True) + Gap.LARGE)
            tag = centred((picture.centerx, picture.bottom - Gap.SMALL), width, Height.LARGE_LINE)
            frame.panel(tag, frame.theme.text, radius=Corner.PAPER)
            ink = GREEN.dark if total > 0 else RED.dark if total else frame.theme.ink
            frame.text(said, inset(tag, Gap.TIGHT, 0), Type.SMALL, ink, CENTRE, bold=True)


class RivalScene(CardsQuestion):
    question: NameRival

    def draw_offer(self, frame: Frame, box: Box) -> None:
        rivals = self.question.rivals
        for rival, place in zip(rivals, _cards(box, len(rivals), 132), strict=True):
            self._draw_rival(frame, place.move_to(h=place.w * 1.1 + 54), rival)

    def _draw_rival(self, frame: Frame, box: Box, rival: int) -> None:
        words, question = self.words, self.question
        cut, lit = self.draw_card(frame, box, Rival(rival), partial(player_tip, self.table, rival))
        portrait = cut.top(cut.rest.w * 1.1, 2)
        draw_portrait_ground(frame, portrait, lit)
        mood: Mood = "calm" if not lit or question.amount is None else "win" if question.pay else "lose"
        draw_bust(frame, self.table.guest(rival), mood, portrait.midbottom, portrait.w)
        name = cut.top(22)
        frame.text(
            frame.shortened(words.name(rival), name),
            name,
            Type.LARGE,
            frame.theme.ink,
            CENTRE,
            role="headline",
        )
        remark = rival_remark(self.table.playback, question, rival)
        frame.text(remark, cut.rest, Type.NOTE, frame.theme.ink, CENTRE)
