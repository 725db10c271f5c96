"""What concerns the whole board in the editor: its pages, its start, its mistakes and its versions."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from game.editing.document import BoardDocument, EarlierVersion
from game.editing.mistakes import Mistake
from game.editing.part import BoardPart
from game.formats.options import FEWEST_PLAYERS
from game.formats.reading.problems import Problem
from game.formats.royal.board import MOST_PLAYERS
from game.formats.writing.data import as_mapping, shown_language
from game.people.names import printable
from game.rules.anchor.board import AnchorBoard
from game.rules.declaring import Money, Text
from game.rules.royal.board import RoyalBoard
from game.text.phrases import seats_between
from game.text.translator import Translator

Seating = tuple[int, int | None]  # the fewest and the most players

_STARTING_SUMS = (100, 500, 1000, 1500, 5000, 15_000, 150_000, 1_500_000)
_ON_LOOK_PAGE = dict.fromkeys(("colours", "currency", "about", "dedication", "from"), "look")
_MOST_NAMED, _LONGEST_SOURCE = 4, 110
_ROYAL_PLAYERS = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)


class EditedGame(NamedTuple):
    """What the editor offers for one of the games. It opens on the first of its `pages`."""

    pages: tuple[str, ...]
    backdrop: str
    players: Sequence[int]
    seatings: list[Seating]


_GAMES = {
    RoyalBoard.game: EditedGame(
        ("field", "squares", "rules", "bets", "jokers", "decks", "when", "look", "people"),
        "bay",
        _ROYAL_PLAYERS,
        [(least, most) for least in _ROYAL_PLAYERS for most in _ROYAL_PLAYERS if least <= most],
    ),
    AnchorBoard.game: EditedGame(
        ("squares", "rules", "look", "people"),
        "quay",
        (2, 3, 4, 6, 8, 12),
        [(FEWEST_PLAYERS, most) for most in (4, 6, 8, 12, None)],
    ),
}


class StartChoice(NamedTuple):
    """What the board has now, and the values on offer with their labels."""

    now: Any
    label: str
    offered: dict[Any, str]


def edited_game(document: BoardDocument) -> EditedGame:
    """A file that names no game is shown as Casino Royal."""
    return _GAMES.get(document.game, _GAMES[RoyalBoard.game])


def pages_of(board: BoardPart) -> list[str]:
    """Return the board's pages. Casino Royal has one for squares only if there are any."""
    first, *others = edited_game(board.document).pages
    return [first, *(page for page in others if page != "squares" or board["squares"].entries)]


def edited_name(words: Translator, board: BoardPart) -> str:
    if sound := board.document.board:
        return words.board_name(sound)
    return words.own(board["name"].read(Text) or {"": board.document.path.stem})


def seating_choice(words: Translator, board: BoardPart) -> StartChoice:
    least, most = board["rules"]["min_players"].read(int), board["rules"]["max_players"].read(int)
    offered = {one: seats_between(words, *one) for one in edited_game(board.document).seatings}
    return StartChoice((least, most), seats_between(words, least or 0, most), offered)


def cash_choice(words: Translator, board: BoardPart) -> StartChoice:
    cash = board["rules"]["starting_cash"].read(Money)
    return StartChoice(cash, words.money(cash or 0), {one: words.money(one) for one in _STARTING_SUMS})


def page_of(mistake: Mistake) -> str:
    return "field" if mistake.fields else _ON_LOOK_PAGE.get(mistake.section, mistake.section)


def problem_place(words: Translator, document: BoardDocument, problem: Problem) -> str:
    """Say where a problem is, and quote its line if that is in this file."""
    file, line, column = problem.place
    is_here = Path(file) == document.path
    where = words(
        "workshop.line" if is_here else "workshop.line_in", line=line, column=column, file=Path(file).name
    )
    source = printable(document.lines[line - 1]).strip() if is_here and line <= len(document.lines) else ""
    return f"{where}\n{source[:_LONGEST_SOURCE]}".strip()


def version_difference(words: Translator, one: EarlierVersion) -> str:
    """Name the fields and the pages in which an earlier version differs from the board now."""
    texts = (as_mapping(name) or {"": name} for name in one.fields)
    names = [printable(str(text[shown_language(text, words.language)])) for text in texts]
    for section in one.sections:
        keys = f"editor.versions.part.{section}", f"editor.page.{_ON_LOOK_PAGE.get(section, section)}"
        if not (section == "track" and one.fields):
            names += [words(key) for key in keys if words.has(key)][:1]
    if not names:
        return words("editor.versions.only_text")
    return words(
        "editor.versions.differs", parts=words.listing(list(dict.fromkeys(names)), "and", _MOST_NAMED)
    )
