"""The board's earlier versions, to bring one back."""

import time
from functools import partial

from game.editing.document import EarlierVersion, earlier_versions, read_for_editing
from game.formats.writing.data import as_mapping, shown_language
from game.text.translator import Translator, printable
from game.ui.kit.busy import wait_for
from game.ui.kit.dialog import Restorable, RestoreDialog
from game.ui.scenes.workshop.editor.state import EditorState

_PAGES = {"colours": "look", "currency": "look", "about": "look"}
_MOST_NAMED = 4


def open_versions(state: EditorState) -> None:
    app, words, document = state.app, state.words, state.document

    def row(one: EarlierVersion) -> Restorable:
        read = partial(read_for_editing, document.path, one.content)
        date = time.strftime(words("format.date"), time.localtime(one.when))
        return Restorable(
            date, _difference(words, one), partial(wait_for, app, words("busy.board"), read, document.restore)
        )

    def show(versions: list[EarlierVersion]) -> None:
        about = "editor.versions.about" if versions else "editor.versions.none"
        app.stack.push(RestoreDialog(app, "editor.versions.title", about, list(map(row, versions))))

    state.write_draft()
    wait_for(app, words("busy.board"), partial(earlier_versions, document), show)


def _difference(words: Translator, one: EarlierVersion) -> str:
    texts = (as_mapping(name) or {"": name} for name in one.fields)
    names = [printable(str(text[shown_language(text, words.language)])) for text in texts]
    for section in one.sections:
        keys = f"editor.versions.part.{section}", f"editor.page.{_PAGES.get(section, section)}"
        if not (section == "track" and one.fields):
            names += [words(key) for key in keys if words.has(key)][:1]
    if not names:
        return words("editor.versions.only_text")
    return words(
        "editor.versions.differs", parts=words.listing(list(dict.fromkeys(names)), "and", _MOST_NAMED)
    )
