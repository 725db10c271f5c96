"""What the pages share."""

from game.play.match import Match
from game.text.translator import Translator
from game.ui.core.boxes import Box
from game.ui.core.frame import Frame


class Sheet:
    """Made when its tab is first opened. `guests` gives each seat's guest, best player first."""

    def __init__(self, match: Match, guests: dict[int, int]) -> None:
        self.match, self.guests = match, guests
        self.game = match.record.board.game

    def draw(self, frame: Frame, words: Translator, box: Box, foot: Box) -> None:
        """`foot` is the room beside the buttons, for a note or a key."""
        raise NotImplementedError
