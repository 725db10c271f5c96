"""Picking on the real thing: the die's faces, the pack, the roulette layout."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from game.rules.royal.picks import VALUES, AnyOf, Lines, Offer, Pick, RunOf, several
from game.rules.royal.throws import SUITS, THROWS, Card, Die, Game, Throw
from game.text.royal.terms import value_label
from game.text.translator import Translator, term
from game.ui.art.dice.faces import die_face
from game.ui.core.boxes import Box, Cutter, centred, columns, cut_once, inset, rows
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.paint.colours import mix
from game.ui.widgets.buttons import Button, Options


@cut_once
def cells(game: Game, box: Box) -> Iterator[tuple[Throw, Box]]:
    cut = Cutter(box)
    if game is Game.DICE:
        for throw, cell in zip(THROWS[game], columns(box, 6, 12), strict=True):
            yield throw, centred(cell.center, cell.w, cell.w)
    elif game is Game.CARDS:
        for throw in THROWS[game]:
            assert isinstance(throw, Card)
            yield throw, columns(rows(box, 4, 3)[SUITS.index(throw.suit)], 13, 3)[throw.value - 2]
    else:
        yield THROWS[game][0], cut.left(box.w / 14, 3)
        for throw in THROWS[game][1:]:
            column, row = divmod(throw.value - 1, 3)
            yield throw, rows(columns(cut.rest, 12, 3)[column], 3, 3)[2 - row]


@lru_cache(maxsize=128)
def _winning(pick: Pick) -> frozenset[Throw]:
    return frozenset(filter(pick.wins, THROWS[pick.game]))


def draw_cell(canvas: Canvas, words: Translator, throw: Throw, box: Box, picked: bool) -> None:
    room = box.inflate(6, 6)
    area = canvas.area(room)
    picture = canvas.pictures.lasting.get(
        (throw, picked, words.language, area.size),
        lambda: canvas.painted(room, lambda on: _cell(on, words, throw, box, picked)),
    )
    canvas.put(picture, area.topleft)


def _cell(canvas: Canvas, words: Translator, throw: Throw, box: Box, picked: bool) -> None:
    theme = canvas.theme
    if isinstance(throw, Die):
        canvas.image(die_face(str(throw.value), canvas.px(box.w)), box.center)
    elif isinstance(throw, Card):
        canvas.panel(box, theme.highlight if picked else theme.text, radius=4)
        ink, cut = (
            (theme.red if picked else mix(theme.red, theme.shadow, 0.45))
            if throw.colour == "red"
            else theme.ink,
            Cutter(inset(box, 2, 0)),
        )
        canvas.icon(throw.suit, cut.right(13).center, 13, ink)
        canvas.text(value_label(words, Game.CARDS, throw.value), cut.rest, 15, ink, CENTRE, bold=True)
    else:
        canvas.panel(
            box, mix(canvas.theme.pocket(throw.colour), theme.cloth_dark, 0 if picked else 0.3), radius=5
        )
        canvas.text(str(throw.value), box, 17, theme.highlight if picked else theme.muted, CENTRE, bold=True)
        if throw.colour == "red":  # a diamond, as on a real layout, for eyes that see no red
            canvas.icon(
                "diamonds", (box.centerx, box.bottom - 6), 10, theme.highlight if picked else theme.muted
            )
    if picked and isinstance(throw, Card):
        canvas.panel(box.inflate(2, 2), None, theme.accent, 5, 2)
    elif picked:
        canvas.panel(box.inflate(4, 4), None, theme.accent_light, 16 if isinstance(throw, Die) else 6, 3)
    elif isinstance(throw, Die | Card):
        canvas.panel(box, (*theme.cloth_dark, 84), radius=14 if isinstance(throw, Die) else 4)


def draw_pick(canvas: Canvas, words: Translator, pick: Pick, box: Box) -> None:
    for throw, cell in cells(pick.game, box):
        draw_cell(canvas, words, throw, cell, pick.wins(throw))


def draw_chance(canvas: Canvas, words: Translator, odds: int, pick: Pick, box: Box) -> None:
    canvas.text(
        words("bet.odds", odds=odds, chance=pick.chance),
        box,
        21,
        canvas.theme.accent_light,
        CENTRE,
        bold=True,
    )


class Picker:
    """Holds a legal pick at all times, so a click only ever moves it to another legal one."""

    def __init__(self, lines: Lines, last: tuple[int, Pick] | None) -> None:
        self.lines = lines
        self.tabs = Options("odds", 5)
        self.choose_odds(next(iter(lines)))
        for offer in lines.get(last[0], ()) if last else ():
            if last and offer.allows(last[1]):
                self.odds, self.offer, self.pick = last[0], offer, last[1]
                self._clicked = list(self.pick.values)

    def choose_odds(self, odds: int) -> None:
        self.odds = odds
        self.kinds = Options("offer", 6)
        self.choose_offer(self.lines[odds][0])

    def choose_offer(self, offer: Offer) -> None:
        self.offer, self.pick = offer, offer.nth(0)
        self._clicked = list(self.pick.values)

    def _click(self, throw: Throw) -> Callable[[], None] | None:
        """What a click on `throw` does: move the pick onto it, if the bet card allows."""
        if throw.value not in VALUES[self.pick.game]:
            return None
        if isinstance(self.offer, RunOf | AnyOf):
            return partial(self._cover, self.offer, throw.value)
        fixed = [one for one in self.lines[self.odds] if isinstance(one, Pick) and throw in _winning(one)]
        if fixed:
            # From red, a black number means black, and not even or 1-18.
            throws = _winning(self.pick)
            nearest = min(fixed, key=lambda offer: (offer != self.pick, len(throws & _winning(offer))))
            return partial(self.choose_offer, nearest)
        free = next((offer for offer in self.lines[self.odds] if not isinstance(offer, Pick)), None)
        return partial(self._cover, free, throw.value) if free else None

    def _cover(self, offer: RunOf | AnyOf, value: int) -> None:
        if offer != self.offer:
            self.choose_offer(offer)
        if isinstance(offer, RunOf):
            self.pick = offer.nth(min(value - VALUES[offer.game].start, offer.count - 1))
        else:
            self._clicked = [*(one for one in self._clicked if one != value), value][-offer.size :]
            self.pick = several(offer.game, tuple(self._clicked))

    def draw_odds(self, frame: Frame, words: Translator, box: Box) -> None:
        if len(self.lines) == 1:
            draw_chance(frame, words, self.odds, self.pick, box)
            return
        tabs = []
        for odds, offers in self.lines.items():
            chance = (self.pick if odds == self.odds else offers[0].nth(0)).chance
            choose, note = partial(self.choose_odds, odds), words.percent(chance)
            tip = words("bet.line", odds=odds, offers=offers)
            tabs.append(
                Button(("odds", odds), f"{odds}:1", choose, note=note, tip=tip, chosen=odds == self.odds)
            )
        self.tabs.draw(frame, box, tabs, 21)

    def draw(self, frame: Frame, words: Translator, layout: Box, below: Box) -> None:
        theme = frame.theme
        winning = _winning(self.pick)
        for throw, cell in cells(self.pick.game, layout):
            click = self._click(throw)
            why_not = "bet.zero" if throw.value == 0 else "bet.not_offered"
            lit = frame.add(
                Control(("pick", throw), cell, click, None if click else partial(Tip, "", words(why_not)))
            )
            draw_cell(frame, words, throw, cell, throw in winning)
            if lit:
                frame.panel(
                    cell.inflate(4, 4),
                    (*theme.highlight, 40),
                    theme.highlight,
                    16 if isinstance(throw, Die) else 6,
                    2,
                )
        offers = self.lines[self.odds]
        if len(offers) == 1:
            how = "bet.click_run" if isinstance(self.offer, RunOf) else "bet.click_any"
            frame.text(words(how, offer=self.offer), below, 15, theme.accent_light, CENTRE)
            return
        kinds = [
            Button(
                ("offer", offer),
                term(offer, words),
                partial(self.choose_offer, offer),
                chosen=offer == self.offer,
            )
            for offer in offers
        ]
        self.kinds.draw(frame, below, kinds, 15, 6)
