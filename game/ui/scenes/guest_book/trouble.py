"""Why the guest book is not being kept."""

from game.storage.failures import explain
from game.text.translator import Translator
from game.ui.core.book_keeper import BookKeeper


def trouble_line(words: Translator, keeper: BookKeeper) -> str:
    return words(f"book.trouble.{keeper.trouble}", why=keeper.failure and explain(words, keeper.failure))
