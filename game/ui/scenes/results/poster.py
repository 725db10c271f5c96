"""The winner's poster, with the standings."""

from functools import partial

from game.analysis.standings import Standing, standings
from game.play.match import Match, guests_of
from game.text.translator import Translator
from game.ui.core.boxes import Box, centred
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Frame, Tip
from game.ui.core.theme import Gap, Type
from game.ui.kit.lists import Scroll
from game.ui.kit.ornament import draw_ribbon
from game.ui.scenes.results.layout import (
    CARD_GAP,
    CARD_HEIGHT,
    CARDS_ACROSS,
    MOST_CARD_ROWS,
    PosterLayout,
    poster_layout,
)
from game.ui.scenes.results.paper import draw_band, draw_margin
from game.ui.scenes.results.sky import draw_fireworks, draw_sky
from game.ui.scenes.results.standings import draw_card, place_line
from game.ui.scenes.results.victories import victory_of
from game.ui.scenes.results.winners import draw_trophies, draw_winners
from game.ui.table.stage import draw_headline

_MOST_NAMED = 3


class WinnersPoster:
    def __init__(self, match: Match, words: Translator) -> None:
        self.match, self.words = match, words
        self.victory = victory_of(match, words)
        self.standings = standings(match, words)
        self.guests = {one.seat: guests_of(match.record)[one.seat] for one in self.standings}
        # A sole winner is the poster itself, and needs no card.
        self.listed = self.standings[1:] if len(match.state.winners) == 1 else self.standings
        self.scroll = Scroll("standings")

    def layout(self, canvas: Canvas) -> PosterLayout:
        return poster_layout(canvas, len(self.listed))

    def draw(self, frame: Frame, fireworks: float) -> None:
        layout = self.layout(frame)
        winners = tuple(self.guests[seat] for seat in self.match.state.winners)
        draw_sky(frame, layout, self.victory.sunset)
        trophies = partial(
            draw_trophies, box=layout.trophies, trophies=self.victory.trophies, guest=winners[0]
        )
        frame.cached(self, frame.on_pixels(layout.trophies.inflate(48, 56)), trophies)
        draw_winners(frame, layout.sky, winners)
        draw_band(frame, layout.band)
        frame.text(self.words("results.chance"), layout.legend, Type.BODY, bold=True)
        draw_margin(frame)
        draw_fireworks(frame, layout, fireworks)
        self._draw_headline(frame, layout)
        self._draw_cards(frame, layout.cards)

    def _draw_headline(self, canvas: Canvas, layout: PosterLayout) -> None:
        words, state = self.words, self.match.state
        key = "results.wins" if len(state.winners) <= _MOST_NAMED else "story.moment.win"
        draw_headline(
            canvas, words(key, winners=state.winners, count=len(state.winners)), layout.headline, 86
        )
        canvas.text(self.victory.how, layout.subtitle, Type.LARGE, self.victory.inks.palest, CENTRE)
        if len(state.winners) == 1:
            winner = self.standings[0]
            ribbon = draw_ribbon(canvas, centred((layout.sky.x + 340, layout.band.y - 22), 350, 32))
            said = f"{winner.remark} · {words.money(state.cash[winner.seat])}"
            canvas.text(said, ribbon, Type.BODY, canvas.theme.accent_light, CENTRE, bold=True)

    def _draw_cards(self, frame: Frame, box: Box) -> None:
        rows = -(-len(self.listed) // CARDS_ACROSS)
        shown = self.scroll.draw(frame, Box(box.x, box.y, box.w + Gap.WIDE, box.h), rows, MOST_CARD_ROWS)
        width = (box.w + CARD_GAP) / CARDS_ACROSS
        left = box.x + max(0, CARDS_ACROSS - len(self.listed)) * width / 2
        for index, one in enumerate(self.listed[shown.start * CARDS_ACROSS : shown.stop * CARDS_ACROSS]):
            row, column = divmod(index, CARDS_ACROSS)
            card = Box(
                left + column * width, box.y + row * (CARD_HEIGHT + CARD_GAP), width - CARD_GAP, CARD_HEIGHT
            )
            draw_card(frame, self.words, card, one, self.guests[one.seat], self.match.state.cash[one.seat])
            frame.explain(("standing", one.seat), card, partial(self._tip, one))

    def _tip(self, standing: Standing) -> Tip:
        order = self.words(f"results.order.{self.match.record.board.game}")
        return Tip(self.words.name(standing.seat), f"{place_line(self.words, standing)}\n{order}")
