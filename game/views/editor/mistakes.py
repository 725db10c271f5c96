"""Mistakes in the editor's own words. One that only a text editor can make is told in those of the file."""

from dataclasses import replace

from game.editing.mistakes import Mistake
from game.editing.part import BoardPart
from game.editing.track import EditedTrack
from game.formats.reading.problems import Problem
from game.people.names import printable
from game.rules.spelling import keyword
from game.text.problems import cause
from game.text.royal.terms import label
from game.text.translator import Translator
from game.views.editor.board import page_of, problem_place
from game.views.editor.values import deck_title, field_title, type_at, worded

_MOST_ON_PAGE, _LONGEST_QUOTE = 3, 60
_ABOUT_DECKS = ("deck_unused", "not_in_decks")


def _has_own_words(words: Translator, problem: Problem) -> bool:
    return words.has(f"editor.problem.{problem.cause}")


def mistake_text(words: Translator, board: BoardPart, problem: Problem) -> str:
    if not _has_own_words(words, problem):
        return cause(words, problem)
    facts = dict(problem.facts)
    for key in {"key", "other"} & facts.keys():
        facts[key] = worded(words, name := str(facts[key]), f"editor.rule.{name}", f"editor.field.{name}")
    if "text" in facts:
        text = str(facts["text"])[:_LONGEST_QUOTE]
        facts["text"] = (
            deck_title(words, text) if problem.cause in _ABOUT_DECKS else _title(words, board, text)
        )
    said = replace(words, currency=str(facts.get("currency", words.currency)))
    return said(f"editor.problem.{problem.cause}", **facts)


def _title(words: Translator, board: BoardPart, name: str) -> str:
    """Return what the ring calls the field or the type of this name, or else the name."""
    if kind := board["field_types"].entries.get(keyword(name)):
        return label(words, type_at(kind), hyphens=False)
    named = (one for one in EditedTrack(board).fields if keyword(one.name) == keyword(name))
    return next((field_title(words, one) for one in named), printable(name))


def mistake_place(words: Translator, board: BoardPart, mistake: Mistake) -> str:
    """Name the field or the page that has the mistake, or else the file's line."""
    if not (board.document.is_editable and _has_own_words(words, mistake.problem)):
        return problem_place(words, board.document, mistake.problem)
    if mistake.fields:
        return field_title(words, EditedTrack(board).fields[mistake.fields[0]])
    keys = f"editor.page.{page_of(mistake)}", f"editor.versions.part.{mistake.section}"
    return worded(words, "", *keys)


def mistakes_on(
    words: Translator, board: BoardPart, mistakes: list[Mistake], page: str, field: int
) -> list[str]:
    """Return the first few mistakes that belong on a page. `field` is the selected one."""
    here = [one for one in mistakes if (field in one.fields if page == "field" else page_of(one) == page)]
    return [mistake_text(words, board, one.problem) for one in here[:_MOST_ON_PAGE]]
