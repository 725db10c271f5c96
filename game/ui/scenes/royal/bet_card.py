"""The bet card, which every player has at hand (rule 1)."""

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
from game.views.royal.bets import CardLine, bet_card

_ROW, _PICKS = 46, 124  # a row's head, and four lines of picks


class BetCard(StagePanel):
    title = "table.bet_card"

    def __init__(self, table: TableScene[RoyalState]) -> None:
        super().__init__(table)
        self.scrolls = {game: Scroll(game) for game in Game}

    def draw_inside(self, frame: Frame, box: Box) -> None:
        cut, card = Cutter(box), bet_card(self.words, self.table.shown.board)
        frame.text(
            self.words("bet.card_note"), cut.bottom(Height.LARGE_BUTTON, 2), Type.LABEL, frame.theme.pale
        )
        for (game, lines), cell in zip(card.items(), columns(cut.rest, len(card), Gap.CLOSE), strict=True):
            self._draw_game(frame, cell, game, lines)

    def _draw_game(self, frame: Frame, box: Box, game: Game, lines: list[CardLine]) -> None:
        theme, cut = frame.theme, Cutter(inset(box, Gap.MEDIUM, Gap.TIGHT))
        frame.panel(box, theme.text, radius=Corner.TAG, cut=True)
        head = Cutter(cut.top(Height.LARGE_BUTTON))
        draw_symbol(frame, game, head.left(Icon.LARGE, Gap.SMALL).center, Icon.LARGE, theme.ink)
        frame.text(self.words(f"area.{game}"), head.rest, Type.HEADLINE, theme.ink, role="headline")
        heights = [_ROW + min(_PICKS, frame.measure(line.picks, cut.rest.w, Type.LEAD)[1]) for line in lines]
        fitting = len(lines) if sum(heights) <= cut.rest.h else int(cut.rest.h // max(heights))
        shown = self.scrolls[game].draw(frame, cut.rest, len(lines), fitting)
        cut.right(Gap.MEDIUM if len(shown) < len(lines) else 0)
        for index in shown:
            row, line = Cutter(cut.top(heights[index])), lines[index]
            frame.rule(row.top(1, 1), theme.accent_dark)
            figures = Cutter(row.top(Height.SUBHEADING + Gap.CLOSE))
            frame.text(line.odds, figures.left(80, 2), Type.LEAD, theme.ink, bold=True)
            frame.text(line.chances, figures.rest, Type.LEAD, theme.ink_muted, RIGHT, bold=True)
            frame.label(
                line.picks,
                row.rest.inflate(0, Gap.CLOSE).move(0, -Gap.TIGHT),
                Type.LEAD,
                theme.ink,
                bold=False,
            )
