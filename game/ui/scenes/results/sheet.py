"""What the pages share."""

from game.play.match import Match
from game.text.translator import Translator
from game.ui.core.boxes import Box
from game.ui.core.frame import Page


class Sheet:
    """Made when its tab is first opened. `looks` gives each seat's token, best player first."""

    def __init__(self, match: Match, looks: dict[int, int]) -> None:
        self.match, self.looks = match, looks
        self.game = match.record.board.game

    def draw(self, page: Page, words: Translator, box: Box, foot: Box) -> None:
        """`foot` is the room beside the buttons, for a note or a key."""
        raise NotImplementedError
