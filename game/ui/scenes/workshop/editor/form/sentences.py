"""Effects, cards and options as sentences of drop-downs, from the effects' own declarations."""

from collections.abc import Collection
from dataclasses import MISSING
from functools import partial
from typing import Any, get_args, get_origin

from game.editing.declarations import Declared, effect_at, options_of
from game.editing.defaults import first_value, variant_of, with_effect
from game.editing.part import BoardPart
from game.rules.declaring import Picture, Text
from game.rules.royal.effects import EFFECTS, DrawEvent
from game.rules.royal.pieces import Effect, Effects
from game.text.translator import printable
from game.ui.kit.buttons import Button
from game.ui.scenes.workshop.editor.drop_down import Entry
from game.ui.scenes.workshop.editor.form.controls import button, drop_down, word
from game.ui.scenes.workshop.editor.form.form import Form, Inline
from game.ui.scenes.workshop.editor.form.pictures import picture_piece
from game.ui.scenes.workshop.editor.form.values import text_rows, value_piece, worded


def effect_rows(form: Form, does: BoardPart, lead: str, allowed: Collection[str] = EFFECTS) -> None:
    """Each effect in a band, and a button for one more."""
    words, parts = form.words, does.items
    if does.steps[0] == "decks":
        allowed = [name for name in allowed if name != DrawEvent.keyword]
    kinds = [EFFECTS[name] for name in allowed]
    following = [kind for kind in kinds if not kind.is_closing]
    for index, part in enumerate(parts):
        with form.band():
            _sentence(
                form, part, words("editor.and") if index else lead, kinds if part == parts[-1] else following
            )
    last = effect_at(parts[-1])[0] if parts else None
    is_closed = bool(last and last.is_closing)
    new = partial(_verbs, form, does[len(parts) - is_closed], following if is_closed else kinds, True)
    label = words("editor.add_more" if parts else "editor.add_effect")
    form.line(last=drop_down(form, (*does.steps, "add"), label, new, icon="plus"))


def _sentence(form: Form, part: BoardPart, lead: str, kinds: list[type[Effect]]) -> None:
    kind, given = effect_at(part)
    options = options_of(given, kind) if kind else []
    variant = variant_of(part)
    options = [
        one._replace(words=()) if one.key == variant else one  # the verb needs it, so none is no choice
        for one in options
        if kind and (one.key not in kind.one_of or one.key == variant)
    ]
    label = _verb(form, kind, variant) if kind else printable(str(given.steps[-1]))[:24]
    verb = drop_down(form, part.steps, label, partial(_verbs, form, part, kinds, False))
    remove = form.cross((*part.steps, "remove"), part.remove)
    form.line(word(form, lead), verb, *_pieces(form, options), last=remove)
    _nested_rows(form, options)


def _verb(form: Form, kind: type[Effect], variant: str, is_listed: bool = False) -> str:
    """In the list it stands without the rest of its sentence, and may need more words."""
    name = f"{kind.keyword}_{variant}" if variant else kind.keyword
    sections = ("listed_verb", "verb") if is_listed else ("verb",)
    return worded(form.words, name, *(f"editor.{section}.{name}" for section in sections))


def _verbs(form: Form, part: BoardPart, kinds: list[type[Effect]], is_new: bool) -> list[Entry]:
    def choose(kind: type[Effect], variant: str) -> None:
        if is_new or (kind, variant) != now:
            part.document.change(with_effect(part, kind, variant, form.words, is_new))

    now = None if is_new else (effect_at(part)[0], variant_of(part))
    entries = [
        Entry(
            _verb(form, kind, variant, is_listed=True), partial(choose, kind, variant), (kind, variant) == now
        )
        for kind in kinds
        for variant in kind.one_of or [""]
    ]
    return sorted(entries, key=lambda entry: entry.label)


def _is_nested(option: Declared) -> bool:
    return option.kind == Text or get_origin(option.kind) is tuple


def _pieces(form: Form, options: list[Declared]) -> list[Inline]:
    pieces = []
    for option in options:
        if option.kind == Picture:
            pieces.append(picture_piece(form, option.part))
        elif not _is_nested(option):
            before = worded(form.words, option.key, f"editor.before.{option.key}")
            pieces += [*([word(form, before)] if before else []), value_piece(form, option)]
    return pieces


def _nested_rows(form: Form, options: list[Declared], remove: Inline | None = None) -> None:
    for option in filter(_is_nested, options):
        if option.kind == Text:
            text_rows(form, option.part, form.words("editor.new.text"), option.default is MISSING, remove)
        elif option.kind == Effects:
            effect_rows(form, option.part, form.words("editor.lead.player"))
        else:
            list_rows(form, option.part, get_args(option.kind)[0])


def list_rows(form: Form, items: BoardPart, cls: Any, least: int = 0) -> None:
    """Rungs, options or cards: each in a band, and a button for one more."""
    words, parts = form.words, items.items
    for part in parts:
        options = options_of(part, cls)
        texts = [one for one in options if one.kind == Text]
        remove = form.cross((*part.steps, "remove"), part.remove) if len(parts) > least else None
        with form.band():
            _nested_rows(form, texts, remove)
            form.line(*_pieces(form, options), last=None if texts else remove)
            _nested_rows(form, [one for one in options if one not in texts])
    label = worded(words, cls.__name__, f"editor.add.{cls.__name__.lower()}", "editor.add_more")
    add = Button(
        (*items.steps, "add"), label, lambda: items.append(first_value(Declared(items, cls), words)), "plus"
    )
    form.line(button(form, add))
