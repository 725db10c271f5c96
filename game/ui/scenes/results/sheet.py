"""What the pages share."""

from game.play.match import Match
from game.text.translator import Translator
from game.ui.core.boxes import Box
from game.ui.core.frame import Frame


class Sheet:
    """Made when its tab is first opened. `token_indexes` gives each seat's token, best player first."""

    def __init__(self, match: Match, token_indexes: dict[int, int]) -> None:
        self.match, self.token_indexes = match, token_indexes
        self.game = match.record.board.game

    def draw(self, frame: Frame, words: Translator, box: Box, foot: Box) -> None:
        """`foot` is the room beside the buttons, for a note or a key."""
        raise NotImplementedError
