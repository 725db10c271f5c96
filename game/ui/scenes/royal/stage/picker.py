"""Picking on the real thing: the die's faces, the pack, the roulette layout."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from game.rules.royal.picks import VALUES, AnyOf, Lines, Offer, Pick, RunOf, several
from game.rules.royal.throws import SUITS, THROWS, Card, Die, Game, Throw
from game.text.royal.terms import value_label
from game.text.translator import Translator, term
from game.ui.art.dice.faces import die_face
from game.ui.art.inks import Inks
from game.ui.art.shapes import draw_polygon
from game.ui.core.boxes import Box, Cutter, centred, columns, cut_once, inset, rows
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.paint.colours import mix
from game.ui.core.theme import Corner, Gap, Icon, Type
from game.ui.kit.buttons import Button, Options


@cut_once
def cells(game: Game, box: Box) -> Iterator[tuple[Throw, Box]]:
    cut = Cutter(box)
    if game is Game.DICE:
        for throw, cell in zip(THROWS[game], columns(box, 6, Gap.MEDIUM), strict=True):
            yield throw, centred(cell.center, *[min(cell.size)] * 2)
    elif game is Game.CARDS:
        for throw in THROWS[game]:
            assert isinstance(throw, Card)
            yield throw, columns(rows(box, 4, 1.3)[SUITS.index(throw.suit)], 13, 1.3)[throw.value - 2]
    else:
        yield THROWS[game][0], cut.left(24, 2)
        for throw in THROWS[game][1:]:
            column, row = divmod(throw.value - 1, 3)
            yield throw, rows(columns(cut.rest, 12)[column], 3)[2 - row]


@lru_cache(maxsize=128)
def _winning(pick: Pick) -> frozenset[Throw]:
    return frozenset(filter(pick.wins, THROWS[pick.game]))


def _draw_cell(canvas: Canvas, words: Translator, throw: Throw, box: Box, picked: bool) -> None:
    theme = canvas.theme
    if isinstance(throw, Die):
        canvas.image(die_face(str(throw.value), canvas.px(box.w)), box.center, 1 if picked else 0.55)
        if picked:
            canvas.panel(box.inflate(7, 7), None, theme.accent_light, 15, 3)
    elif isinstance(throw, Card):
        ground = theme.accent_light if picked else theme.text
        canvas.panel(box, ground, theme.ink if picked else None, 2, 1.4)
        ink, cut = (
            mix(theme.red, theme.shadow, 0.15) if throw.colour == "red" else theme.ink,
            Cutter(inset(box, 3, 0)),
        )
        canvas.icon(throw.suit, cut.right(11).center, Icon.TINY, ink)
        canvas.text(value_label(words, Game.CARDS, throw.value), cut.rest, Type.FINE, ink, CENTRE, bold=True)
    else:
        canvas.panel(
            box.inflate(0.7, 0.7),
            theme.pocket(throw.colour),
            theme.accent_light if picked else theme.edge,
            1,
            2.2 if picked else 0.7,
        )
        is_red = throw.colour == "red"
        canvas.text(
            str(throw.value), box.move(0, -2 if throw.value else 0), Type.SMALL, theme.text, CENTRE, bold=True
        )
        if is_red:  # a diamond, as on a real layout, for eyes that see no red
            x, y = box.centerx, box.bottom - 5.5
            draw_polygon(canvas, [(x - 2.4, y), (x, y - 2.4), (x + 2.4, y), (x, y + 2.4)], theme.text)


def _draw_cells(canvas: Canvas, words: Translator, pick: Pick, box: Box) -> None:
    for throw, cell in sorted(cells(pick.game, box), key=lambda one: pick.wins(one[0])):
        _draw_cell(canvas, words, throw, cell, pick.wins(throw))


class Picker:
    """Holds a legal pick at all times, so a click only ever moves it to another legal one."""

    def __init__(self, lines: Lines, last: tuple[int, Pick] | None) -> None:
        self.lines = lines
        self.tabs = Options("odds", 4)
        self.choose_odds(next(iter(lines)))
        if last:
            self.choose(*last)

    def choose(self, odds: int, pick: Pick) -> None:
        """If the bet card offers it."""
        if offer := next((one for one in self.lines.get(odds, ()) if one.allows(pick)), None):
            self.odds, self.offer, self.pick, self._clicked = odds, offer, pick, list(pick.values)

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

    def draw_odds(self, frame: Frame, words: Translator, box: Box, inks: Inks) -> None:
        tabs = []
        for odds, offers in self.lines.items():
            chance = (self.pick if odds == self.odds else offers[0].nth(0)).chance
            choose, note = partial(self.choose_odds, odds), words.percent(chance, 0)
            tip = words("bet.odds", odds=odds, chance=chance) + "\n"
            tip += words("bet.line", odds=odds, offers=offers)
            tabs.append(
                Button(
                    ("odds", odds),
                    f"{odds}:1",
                    choose,
                    note=note,
                    tip=tip,
                    chosen=odds == self.odds,
                    inks=inks,
                )
            )
        self.tabs.draw(frame, box, tabs, 17, 5)

    def draw(self, frame: Frame, words: Translator, layout: Box, below: Box) -> None:
        theme, room = frame.theme, layout.inflate(10, 10)
        frame.cached(
            ("cells", self.pick, words.language), room, lambda on: _draw_cells(on, words, self.pick, layout)
        )
        for throw, cell in cells(self.pick.game, layout):
            click = self._click(throw)
            why_not = "bet.zero" if throw.value == 0 else "bet.not_offered"
            if frame.add(
                Control(("pick", throw), cell, click, None if click else partial(Tip, "", words(why_not)))
            ):
                frame.panel(
                    cell.inflate(3, 3),
                    (*theme.highlight, 40),
                    theme.highlight,
                    Corner.DIALOG if isinstance(throw, Die) else 2,
                    2,
                )
        offers = self.lines[self.odds]
        if len(offers) == 1:
            how = "bet.click_run" if isinstance(self.offer, RunOf) else "bet.click_any"
            frame.text(words(how, offer=self.offer), below, Type.NOTE, theme.pale, CENTRE)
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
        self.kinds.draw(frame, below, kinds, 13, 4)
