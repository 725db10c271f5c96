"""The bet card, which every player has at hand (rule 1)."""

from game.rules.royal.picks import Lines
from game.rules.royal.state import RoyalState
from game.rules.royal.throws import Game
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE, RIGHT
from game.ui.core.frame import Frame
from game.ui.scenes.royal.parts.tiles import SYMBOLS, area_colour
from game.ui.table.dialog import TableDialog
from game.ui.table.scene import TableScene
from game.ui.widgets.buttons import Button
from game.ui.widgets.ornament import heading
from game.ui.widgets.slider import Scroll

_ROW = 92


class BetCard(TableDialog):
    def __init__(self, table: TableScene[RoyalState]) -> None:
        super().__init__(table)
        self.scrolls = {game: Scroll(game) for game in Game}

    def escape(self) -> None:
        self.close()

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words, cut = self.words, Cutter(box)
        heading(frame, words("table.bet_card"), cut.top(40, 10))
        foot = Cutter(cut.bottom(50, 14))
        Button("close", words("close"), self.close, main=True).draw(frame, foot.right(200, 16))
        frame.text(words("bet.card_note"), foot.rest, 15, frame.theme.text)
        bets = {game: lines for game, lines in self.table.shown.board.bets.items() if lines}
        for (game, lines), card in zip(bets.items(), columns(cut.rest, len(bets), 14), strict=True):
            self._draw_game(frame, card, game, lines)

    def _draw_game(self, frame: Frame, box: Box, game: Game, lines: Lines) -> None:
        theme = frame.theme
        words, cut = self.words, Cutter(inset(box, 8))
        frame.panel(box, (theme.text, theme.paper_dark))
        head = cut.top(48, 6)
        frame.panel(head, area_colour(frame, game), radius=7)
        frame.icon(SYMBOLS[game], (head.x + 28, head.centery), 28)
        frame.text(
            words(f"area.{game}"),
            centred(head.center, head.w - 100, head.h),
            22,
            theme.highlight,
            CENTRE,
            bold=True,
        )
        for index in self.scrolls[game].draw(frame, cut.rest, len(lines), int(cut.rest.h // _ROW)):
            odds, offers = list(lines.items())[index]
            row = Cutter(inset(cut.top(_ROW), 14, 3))
            line = row.top(32)
            if index > self.scrolls[game].first:
                frame.rule(Box(line.x, line.y - 4, line.w, 1), theme.accent_dark)
            chances = sorted({offer.nth(0).chance for offer in offers})
            said = "–".join(dict.fromkeys(words.percent(chance) for chance in (chances[0], chances[-1])))
            frame.text(f"{odds}:1", Box(line.topleft, (90, line.h)), 24, theme.ink, bold=True)
            frame.text(said, Box(line.x + 96, line.y, line.w - 96, line.h), 16, theme.ink, RIGHT, bold=True)
            frame.text(words.listing(offers, "or"), row.rest, 15, theme.ink, drop=0)
