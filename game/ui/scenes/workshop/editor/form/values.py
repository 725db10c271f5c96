"""A drop-down for each kind of value that a rule or an effect can declare."""

from collections.abc import Callable, Iterable
from dataclasses import MISSING
from functools import partial
from typing import Any, get_args

from game.editing.declarations import Declared, choices_of
from game.editing.defaults import names_among
from game.editing.money import round_sums
from game.editing.part import BoardPart
from game.formats.options import value_data
from game.formats.writing.data import as_mapping, shown_language
from game.rules.declaring import Money, Name, Odds
from game.rules.spelling import keyword
from game.text.catalogue import languages, own_name
from game.text.royal.terms import deck_name
from game.text.translator import Translator, printable
from game.ui.core.paint.colours import from_hex
from game.ui.scenes.workshop.editor.drop_down import Entry
from game.ui.scenes.workshop.editor.form.controls import Other, drop_down, text_box
from game.ui.scenes.workshop.editor.form.form import Form, Inline
from game.ui.scenes.workshop.editor.tiles import Colour, field_title

_NUMBERS = (-6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30)
_CHIPS = (1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 40)


def worded(words: Translator, name: str, *keys: str) -> str:
    """The first of `keys` that the catalogue has. A new rule or effect goes by its name until it has one."""
    return next((words(key) for key in keys if words.has(key)), printable(name.replace("_", " ")))


def colour_name(words: Translator, name: str) -> str:
    return worded(words, name, f"survey.colour.{name}").capitalize()


def current(option: Declared) -> Any:
    """What it says, or its default. None, if it is faulty."""
    given = option.part.value
    if given is None:
        return None if option.default is MISSING else "none" if option.default is None else option.default
    return (
        keyword(given)
        if isinstance(given, str) and keyword(given) in option.words
        else option.part.read(option.kind)
    )


def value_piece(
    form: Form, option: Declared, write: Callable[[Any], object] | None = None, listed: Iterable[Any] = ()
) -> Inline:
    """`write` and `listed` take the place of the usual ones."""
    now, kind = current(option), option.kind
    write = write or partial(_write, option)

    def entries() -> list[Entry]:
        values = [*option.words, *(listed or _usual_values(option))]
        return [
            Entry(_label(form, option, value), partial(write, value), _is_same(value, now))
            for value in values
        ]

    def write_typed(text: str) -> None:
        write(option.part.document.meaning(kind, text, in_chips=option.key != "chip"))

    is_typed = not (choices_of(kind) or kind is bool or kind == Odds or option.among)
    prompt = form.words("editor.type_amount" if kind == Money else "editor.type_number")
    label = printable(str(option.part.value or "?"))[:24] if now is None else _label(form, option, now)
    return drop_down(
        form, option.part.steps, label, entries, Other(prompt, write_typed) if is_typed else None
    )


def _is_same(value: Any, other: Any) -> bool:
    return keyword(str(value)) == keyword(str(other))


def _write(option: Declared, value: Any) -> None:
    if value == "none" and value in option.words:
        option.part.remove()
    else:
        option.part.set(value_data(option.kind, value))


def _usual_values(option: Declared) -> list[Any]:
    kind, board = option.kind, BoardPart(option.part.document)
    if kind == Money:
        chip = board["rules"]["chip"].read(Money) or 1
        return round_sums(4 * chip)[-8:] if option.key == "chip" else [chips * chip for chips in _CHIPS]
    if kind == Odds:
        lines = (line for card in board["bets"].entries.values() for line in card.entries)
        return sorted({int(times) for line in lines if (times := line.partition(":")[0]).isdecimal()})
    if kind == Name:
        return names_among(board, option.among)
    if kind is bool:
        return [True, False]
    legal = next((span for span in get_args(kind) if isinstance(span, range)), range(1, 100))
    return choices_of(kind) or [
        number for number in _NUMBERS if number in legal and (number or legal.start == 0)
    ]


def _label(form: Form, option: Declared, value: Any) -> str:
    words, kind, key = form.words, option.kind, option.key
    if value in option.words or choices_of(kind) or kind is bool:
        name = str(value).lower()
        return worded(words, name, f"editor.value.{key}.{name}", f"editor.value.any.{name}")
    if kind == Money:
        return words.money(value)
    if kind == Odds:
        return f"{value}:1"
    if option.among == "decks":
        return deck_title(form, keyword(value))
    if kind == Name:
        fields = (one for one in form.state.track.fields if _is_same(one.name, value))
        return next((field_title(words, one) for one in fields), printable(value))
    counted = f"editor.count.{key}{'_back' * (value < 0)}"
    return words(counted, count=abs(value)) if words.has(counted) else words.number(value)


def deck_title(form: Form, deck: str) -> str:
    return deck_name(form.words, deck) if form.words.board else printable(deck)


def text_rows(
    form: Form, part: BoardPart, prompt: str, is_needed: bool = False, last: Inline | None = None
) -> None:
    """Of a text in several languages, only the one that is shown is changed."""
    language, texts = form.words.language, as_mapping(part.value)

    def write(text: str) -> None:
        if text or not is_needed or len(texts) > 1:
            part.set_text(language, text)

    text_box(form, part.steps, part.shown_text(language), prompt, write, last)
    if len(texts) > 1:
        shown = shown_language(texts, language)
        name = own_name(shown) if shown in languages() else printable(shown)
        form.note(form.words("editor.one_language", language=name))


def colour_piece(form: Form, part: BoardPart, paints: dict[str, str], usual: str = "") -> Inline:
    """With a `usual` label, it may be left out."""
    words, now = form.words, part.read(Colour)
    names = {code: colour_name(words, name) for name, code in paints.items()}

    def entries() -> list[Entry]:
        listed = [
            Entry(name, partial(part.set, code), code == now, from_hex(code)) for code, name in names.items()
        ]
        return [Entry(usual, part.remove, not now), *listed] if usual else listed

    other = Other(words("editor.type_colour"), lambda text: part.set(part.document.meaning(Colour, text)))
    return drop_down(
        form, part.steps, names.get(now) or now or usual or "?", entries, other, now and from_hex(now)
    )
