"""The Luck page: what each player's bets won, against what they were expected to."""

from functools import partial

from game.analysis import story
from game.play.match import Match
from game.text.translator import Translator
from game.ui.art.guests import Mood, draw_awning, draw_bust, draw_porter, draw_portrait_ground
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import CENTRE, LEFT, RIGHT
from game.ui.core.frame import Frame, Tip
from game.ui.core.theme import Gap, Icon, Type
from game.ui.kit.charts import patterned, tray, under_title
from game.ui.kit.lists import Scroll
from game.ui.scenes.results.sheets.sheet import Sheet

_LEAST_ROW, _TALLEST_ROW = 38, 116


class LuckSheet(Sheet):
    def __init__(self, match: Match, guests: dict[int, int]) -> None:
        super().__init__(match, guests)
        self.lucks = story.luck(match)
        self.order = sorted(guests, key=lambda seat: -self.lucks[seat].staked.luck)
        self.most = max(1, *(abs(round(one.staked.luck)) for one in self.lucks))
        self.unstaked = any(one.unstaked.bets for one in self.lucks)
        self.scroll = Scroll("luck")

    def draw(self, frame: Frame, words: Translator, box: Box, foot: Box) -> None:
        theme = frame.theme
        cut = Cutter(box)
        self._note(frame, words, foot)
        frame.cached((self, words), cut.rest, partial(tray, box=cut.rest, title=words("story.luck.title")))
        cut = Cutter(under_title(cut.rest))
        head = cut.top(36)
        shown = self.scroll.draw(frame, cut.rest, len(self.order), int(cut.rest.h // _LEAST_ROW))
        head.w -= cut.right(20 if len(shown) < len(self.order) else 0).w
        names = ("won", "expected", "luck", "unstaked")
        for name, cell in zip(names, self._cells(head)[1:], strict=False):
            align = CENTRE if name == "luck" else RIGHT
            frame.text(words(f"story.luck.{name}"), cell, Type.NOTE, theme.muted, align, bold=True)
        height = min(_TALLEST_ROW, cut.rest.h / len(shown))
        for place in shown:
            self._row(frame, words, cut.top(height), self.order[place])

    def _note(self, frame: Frame, words: Translator, box: Box) -> None:
        cut = Cutter(box)
        draw_porter(frame, cut.left(46, Gap.SMALL))
        frame.icon("question", cut.right(26, Gap.CLOSE).center, Icon.MEDIUM, frame.theme.muted)
        frame.text(words("story.luck.meaning"), cut.rest, Type.SMALL)
        frame.explain("counting", box, partial(Tip, "", words(f"story.{self.game}.counting")))

    def _cells(self, box: Box) -> list[Box]:
        cut = Cutter(inset(box, Gap.CLOSE, 0))
        cells = [cut.left(300, Gap.TIGHT), cut.left(140, Gap.TIGHT), cut.left(140, Gap.MARGIN)]
        last = [cut.right(170, Gap.LARGE)] if self.unstaked else []
        return [*cells, cut.rest, *last]

    def _row(self, frame: Frame, words: Translator, box: Box, seat: int) -> None:
        theme = frame.theme
        staked, unstaked = self.lucks[seat].staked, self.lucks[seat].unstaked
        expected = round(staked.expected)
        luck = staked.won - expected
        frame.rule(Box(box.x, box.y, box.w, 1), theme.chart_grid)
        who, won, due, bar, *rest = self._cells(box)
        cut = Cutter(who)
        portrait = inset(cut.left(box.h - Gap.CLOSE, Gap.MEDIUM), 0, Gap.TIGHT)
        mood: Mood = "win" if luck > 0 else "lose" if luck < 0 else "calm"
        draw_portrait_ground(frame, portrait, luck > 0)
        draw_awning(frame, self.guests[seat], portrait, portrait.h / 4.5)
        draw_bust(frame, self.guests[seat], mood, portrait.midbottom, portrait.w / 1.1)
        frame.text(frame.shortened(words.name(seat), cut.rest), cut.rest, Type.ACTION, role="headline")
        frame.text(_signed(words, staked.won), won, Type.BODY, theme.text, RIGHT)
        frame.text(_signed(words, expected), due, Type.BODY, theme.muted, RIGHT)
        self._bar(frame, bar, self.guests[seat], luck, _signed(words, luck))
        for cell in rest:
            facts = {"won": unstaked.won, "count": unstaked.bets, "expected": unstaked.expected}
            frame.text(words("story.luck.wins", **facts), cell, Type.SMALL, theme.text, RIGHT)
        kind = "above" if luck > 0 else "below" if luck < 0 else "level"
        said = words(f"story.luck.{kind if staked.bets else 'none'}", count=staked.bets, amount=abs(luck))
        frame.explain(("luck", seat), bar, partial(Tip, words.name(seat), said))

    def _bar(self, frame: Frame, box: Box, guest: int, luck: int, label: str) -> None:
        """The figure stands on the side of the axis that the bar leaves free."""
        theme = frame.theme
        half, thick = box.w / 2, min(40, box.h * 0.55)
        length, colour = min(half, half * abs(luck) / self.most), theme.gain if luck > 0 else theme.warning
        if luck:
            bar = Box(box.centerx - length * (luck < 0), box.centery - thick / 2, max(2, length), thick)
            cloth = guest, frame.area(bar).size, colour
            frame.put(
                frame.pictures.get(("luck", cloth), partial(patterned, frame, *cloth)), frame.at(bar.topleft)
            )
        frame.rule(Box(box.centerx, box.y, 1, box.h), theme.chart_axis)
        free = Box(box.x if luck > 0 else box.centerx + 10, box.y, half - 10, box.h)
        frame.text(
            label,
            free,
            Type.BODY,
            colour if luck else theme.accent_light,
            RIGHT if luck > 0 else LEFT,
            bold=True,
        )


def _signed(words: Translator, amount: int) -> str:
    return ("+" if amount > 0 else "") + words.money(amount)
