"""Casino Royal's small animations: a token on its way, a field, an awning, a joker, and a duel."""

import pygame

from game.rules.royal import events
from game.rules.royal.pieces import Casino, Joker
from game.rules.royal.state import RoyalState
from game.ui.art.cards.dealing import SLAP_IMPACT, dealt, slapped
from game.ui.art.cards.faces import joker_back, joker_face
from game.ui.art.drawings import draw_art
from game.ui.art.guests import draw_bust, token
from game.ui.art.posters import draw_poster
from game.ui.art.royal.fields import draw_owner, poster_of
from game.ui.art.royal.postcard import Postcard
from game.ui.art.shapes import draw_glow, draw_sunburst
from game.ui.core.boxes import Box, centred
from game.ui.core.canvas import CENTRE
from game.ui.core.easing import arc, phase, smooth
from game.ui.core.frame import Frame
from game.ui.core.theme import Gap, Type
from game.ui.kit.ornament import draw_ribbon
from game.ui.scenes.royal.layout import layout_at
from game.ui.scenes.royal.promenade import TOKEN, foot_at
from game.ui.scenes.royal.questions.jokers import JOKER, pile_of
from game.ui.scenes.royal.stage.setting import Reading
from game.ui.scenes.royal.stage.terrace import Terrace, ribbon_of
from game.ui.table.animations.base import Animation, StageAnimation
from game.ui.table.animations.flights import along
from game.ui.table.scene import TableScene
from game.ui.table.stage import draw_headline
from game.views.royal.players import joker_note
from game.views.royal.terrace import whose_turn

SLAPPED = 200
_HOP = 0.11
_LONGEST_WALK = 2.0


class Hop(Animation):
    def __init__(self, table: TableScene[RoyalState], event: events.Moved) -> None:
        length, way = len(table.shown.board.track), 1 if event.steps > 0 else -1
        walk = [(event.origin + step * way) % length for step in range(abs(event.steps) + 1)]
        self.path = walk if event.steps else [event.origin, event.field]
        hops = len(self.path) - 1
        seconds = min(hops * _HOP, _LONGEST_WALK) if event.steps else 0.7
        super().__init__(
            table, seconds, cues=[(0.99 * (hop + 1) / hops, "hop") for hop in range(min(hops, 16))]
        )
        self.event, self.walking = event, (event.seat,)

    def draw(self, frame: Frame) -> None:
        layout, hops = layout_at(frame, self.table), len(self.path) - 1
        hop = min(int(self.t * hops), hops - 1)
        share = self.t * hops - hop
        start, end = (foot_at(layout, layout.stops[field]) for field in self.path[hop : hop + 2])
        foot = along(start, end, share, 11 if self.event.steps else 70)
        piece = token(self.table.guest(self.event.seat), frame.px(TOKEN))
        if squash := 0.1 * arc(phase(share, 0.75, 1)):
            piece = pygame.transform.smoothscale_by(piece, (1 + squash / 2, 1 - squash))
        draw_glow(
            frame,
            centred((foot[0], foot[1] - TOKEN / 2), TOKEN * 1.65, TOKEN * 1.65),
            frame.theme.accent_light,
            0.95,
        )
        frame.stand(piece, foot)


class SwapPlaces(Animation):
    def __init__(self, table: TableScene[RoyalState], event: events.Swapped) -> None:
        super().__init__(table, 0.9, cues=[(0.99, "hop")])
        self.walking = event.seat, event.rival

    def draw(self, frame: Frame) -> None:
        layout = layout_at(frame, self.table)
        feet = [foot_at(layout, layout.stops[self.table.shown.fields[seat]]) for seat in self.walking]
        for seat, start, end, height in zip(self.walking, feet, feet[::-1], (70, -10), strict=True):
            frame.stand(token(self.table.guest(seat), frame.px(TOKEN)), along(start, end, self.t, height))


class Arrival(StageAnimation):
    """The field that was reached slides onto the stage."""

    def __init__(self, terrace: Terrace, field: int) -> None:
        super().__init__(terrace.table, 0.25)
        self.terrace, self.field = terrace, field

    def draw_stage(self, frame: Frame, box: Box) -> None:
        self.terrace.draw_props(frame, box)
        self.terrace.draw_field(frame, box, self.field, smooth(self.t))
        self.terrace.draw_caption(frame, box)


class Story(Reading):
    """The field that was reached has a postcard."""

    def __init__(self, terrace: Terrace, field: int) -> None:
        self.terrace, self.field = terrace, field
        super().__init__(terrace.table, terrace.table.shown.turn, 0.25)

    def postcard(self) -> Postcard:
        card = self.terrace.postcard(self.field)
        assert card
        return card

    def draw_stage(self, frame: Frame, box: Box) -> None:
        self.terrace.draw_props(frame, box)
        self.terrace.draw_title(frame, box, whose_turn(self.table.playback))
        self.draw_card(frame, box.move(0, 8 * (1 - smooth(self.t))))


class AwningUnroll(Animation):
    """The new owner's awning comes down over the poster."""

    def __init__(
        self, table: TableScene[RoyalState], casino: Casino, taker: int, terrace: Terrace | None
    ) -> None:
        super().__init__(table, 0.35, 0.15, [(0.0, "card")])
        self.casino, self.taker, self.terrace = casino, taker, terrace

    def draw(self, frame: Frame) -> None:
        layout, field = layout_at(frame, self.table), self.casino.field
        on_stage = [self.terrace.poster_box(layout.middle, field)] if self.terrace else []
        for poster in (layout.tiles[field], *on_stage):
            frame.texts_drawn[:] = [text for text in frame.texts_drawn if not poster.contains(text.box)]
            draw_owner(frame, self.table.guest(self.taker), poster, unrolled=smooth(self.t))


class JokerDraw(StageAnimation):
    def __init__(self, terrace: Terrace, event: events.JokerDrawn) -> None:
        super().__init__(
            terrace.table,
            0.9,
            1.0,
            [(0.0, "card"), (1, "win-small" if event.joker.games else "loss")],
            [event.seat],
        )
        self.terrace, self.event = terrace, event

    def progress(self, t: float) -> None:
        if t == 1:
            self.table.playback.moods[self.event.seat] = "win" if self.event.joker.games else "lose"

    def draw_stage(self, frame: Frame, box: Box) -> None:
        words, games, height, (x, y) = self.words, self.event.joker.games, frame.px(JOKER), pile_of(box)
        name = "drawing" if self.t < 1 else "useful" if games else "blank"
        self.terrace.draw_props(frame, box)
        self.terrace.draw_title(frame, box, words(f"joker.{name}", seat=self.event.seat, games=games))
        if self.t == 1:
            about = joker_note(words, self.event.joker).text
            frame.text(about, draw_ribbon(frame, ribbon_of(box)), Type.SMALL, frame.theme.text, CENTRE)
        # The pile slides aside, so that the card is turned over in the middle.
        x += JOKER * 0.41 * (1 - 2 * smooth(phase(self.t, 0, 0.75)))
        pile, *card = dealt(joker_face(games, height), joker_back(height), self.t)
        frame.group([pile._replace(opacity=1 - phase(self.t, 0.2, 0.6)), *card], (x, y))


class JokerSlap(Animation):
    def __init__(self, table: TableScene[RoyalState], joker: Joker) -> None:
        super().__init__(table, 0.55, 0.6, [(SLAP_IMPACT, "slap")])
        self.joker = joker

    def draw(self, frame: Frame) -> None:
        middle = self.table.stage_box(frame)
        frame.group(
            slapped(joker_face(self.joker.games, frame.px(SLAPPED)), self.t), (middle.x + 152, middle.y + 186)
        )


class ChallengeDuel(StageAnimation):
    """Challenger and defender step up on either side of the casino."""

    def __init__(self, table: TableScene[RoyalState], event: events.Challenged) -> None:
        super().__init__(table, 0.5, 1.0, [(0.0, "card"), (0.9, "slap")])
        self.event = event

    def draw_stage(self, frame: Frame, box: Box) -> None:
        words, event, arrived = self.words, self.event, smooth(self.t)
        ribbon = Box(box.x + 10, box.y + 270, box.w - Gap.WIDE, 46)
        draw_glow(frame, centred(box.center, box.w + Gap.WIDE, box.h), frame.theme.ground, 1)
        draw_sunburst(frame, (box.centerx, box.y + 180), 186, frame.theme.accent_light, arrived)
        for seat, side in ((event.seat, -1), (event.defender, 1)):
            foot = box.centerx + side * (156 + 50 * (1 - arrived)), ribbon.y + 1
            draw_bust(frame, self.table.guest(seat), "calm", foot, 166, arrived)
        poster = Box(box.centerx - 62, box.y + 136, 124, 128)
        draw_art(frame, "fields/challenge", centred((box.centerx, poster.y - 26), 92, 92))
        draw_poster(frame, poster_of(words, self.table.shown.board, event.casino), poster)
        draw_headline(frame, words("moment.duel"), Box(box.x, box.y + 14, box.w, 54))
        frame.text(
            self.table.playback.latest, draw_ribbon(frame, ribbon), Type.BODY, frame.theme.text, CENTRE
        )
