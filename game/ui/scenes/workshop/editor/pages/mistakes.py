"""The page that lists what is wrong with the file."""

from functools import partial
from pathlib import Path

from game.editing.mistakes import Mistake
from game.formats.reading.problems import Problem
from game.text.problems import cause
from game.text.translator import printable
from game.ui.kit.buttons import Button
from game.ui.scenes.workshop.editor.form.controls import button
from game.ui.scenes.workshop.editor.form.form import Form
from game.ui.scenes.workshop.editor.state import EditorState

_PAGES = {"colours": "look", "currency": "look", "about": "look", "track": "", "field_types": ""}
_MOST = 20


def page_of(mistake: Mistake) -> str:
    return "field" if mistake.fields else _PAGES.get(mistake.section, mistake.section)


def mistakes_page(form: Form, pages: list[str]) -> None:
    state, words = form.state, form.words
    if not state.document.is_editable:
        form.note(words("editor.mistakes.unreadable"))
    elif not (state.mistakes or state.document.warnings):
        form.note(words("editor.mistakes.none"))
    for index, mistake in enumerate(state.mistakes[:_MOST]):
        with form.band():
            _problem_rows(form, mistake.problem)
            if state.document.is_editable and page_of(mistake) in pages:
                show = Button(
                    ("mistake", index), words("editor.mistakes.show"), partial(_show, state, mistake)
                )
                form.line(last=button(form, show))
    for warning in state.document.warnings[:_MOST]:
        with form.band():
            _problem_rows(form, warning)


def _show(state: EditorState, mistake: Mistake) -> None:
    if mistake.fields:
        state.select(mistake.fields[0])
    else:
        state.show(page_of(mistake), mistake.entry)


def _problem_rows(form: Form, problem: Problem) -> None:
    words, document, (file, line, column) = form.words, form.state.document, problem.place
    is_here = Path(file) == document.path
    where = words(
        "workshop.line" if is_here else "workshop.line_in", line=line, column=column, file=Path(file).name
    )
    source = (
        printable(document.lines[line - 1]).strip()[:110] if is_here and line <= len(document.lines) else ""
    )
    form.note(f"{where}\n{source}".strip())
    form.note(cause(words, problem), is_warning=True)
