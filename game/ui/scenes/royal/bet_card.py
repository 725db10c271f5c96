"""The bet card, which every player has at hand (rule 1)."""

from game.rules.royal.picks import Lines
from game.rules.royal.state import RoyalState
from game.rules.royal.throws import Game
from game.ui.art.posters import draw_symbol
from game.ui.core.boxes import Box, Cutter, columns, inset
from game.ui.core.canvas import RIGHT
from game.ui.core.frame import Frame
from game.ui.core.theme import Corner, Gap, Height, Icon, Type
from game.ui.kit.lists import Scroll
from game.ui.table.scene import TableScene
from game.ui.table.stage import StagePanel

_ROW, _LINE = 24, 15.5  # a row's head, and each line of its picks


class BetCard(StagePanel):
    title = "table.bet_card"

    def __init__(self, table: TableScene[RoyalState]) -> None:
        super().__init__(table)
        self.scrolls = {game: Scroll(game) for game in Game}

    def draw_inside(self, frame: Frame, box: Box) -> None:
        cut = Cutter(box)
        frame.text(self.words("bet.card_note"), cut.bottom(Height.SUBHEADING, 2), Type.FINE, frame.theme.pale)
        bets = {game: lines for game, lines in self.table.shown.board.bets.items() if lines}
        for (game, lines), card in zip(bets.items(), columns(cut.rest, len(bets), Gap.CLOSE), strict=True):
            self._draw_game(frame, card, game, lines)

    def _draw_game(self, frame: Frame, box: Box, game: Game, lines: Lines) -> None:
        theme, words, cut = frame.theme, self.words, Cutter(inset(box, Gap.CLOSE, Gap.TIGHT))
        frame.panel(box, theme.text, radius=Corner.TAG, cut=True)
        head = Cutter(cut.top(27))
        draw_symbol(frame, game, head.left(18, Gap.TIGHT).center, Icon.SMALL, theme.ink)
        frame.text(words(f"area.{game}"), head.rest, Type.BODY, theme.ink, role="headline")
        picks = {odds: words.listing(offers, "or") for odds, offers in lines.items()}
        heights = {
            odds: _ROW + min(4 * _LINE, frame.measure(said, cut.rest.w, Type.FINE)[1])
            for odds, said in picks.items()
        }
        fitting = (
            len(lines) if sum(heights.values()) <= cut.rest.h else int(cut.rest.h // max(heights.values()))
        )
        shown = self.scrolls[game].draw(frame, cut.rest, len(lines), fitting)
        cut.right(12 if len(shown) < len(lines) else 0)
        for odds, offers in list(lines.items())[shown.start : shown.stop]:
            row = Cutter(cut.top(heights[odds]))
            frame.rule(row.top(1, 1), theme.accent_dark)
            line = Cutter(row.top(20))
            chances = sorted({offer.nth(0).chance for offer in offers})
            said = "–".join(dict.fromkeys(words.percent(chance) for chance in (chances[0], chances[-1])))
            frame.text(f"{odds}:1", line.left(46, 2), Type.BODY, theme.ink, bold=True)
            frame.text(said, line.rest, Type.NOTE, theme.ink_muted, RIGHT, bold=True)
            frame.text(picks[odds], row.rest, Type.FINE, theme.ink, drop=0)
