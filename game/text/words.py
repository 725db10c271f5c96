"""The first release's name for `Translator`, which callers of `game.text.hints.hint` import."""

from game.text.translator import Translator as Words

__all__ = ["Words"]
