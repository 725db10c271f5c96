"""Values, effects and fields in words, as the file has them, even while the board has mistakes."""

from dataclasses import MISSING
from typing import Annotated, Any, get_args

from game.editing.declarations import Declared, all_values, choices_of
from game.editing.defaults import names_among
from game.editing.money import round_sums
from game.editing.part import BoardPart
from game.editing.track import TrackField
from game.formats.writing.data import Data, shown_language
from game.people.names import printable
from game.rules.declaring import Money, Name, Odds, Picture, Text
from game.rules.royal.effects import DrawEvent
from game.rules.royal.picks import Pips
from game.rules.royal.pieces import Effect, Effects, FieldType
from game.rules.royal.spec import FEWEST_FIELDS, MOST_FIELDS
from game.rules.royal.throws import Game
from game.rules.spelling import keyword
from game.text.catalogue import languages, own_name
from game.text.royal.terms import deck_name, label, roman
from game.text.translator import Translator

Colour = Annotated[str, "colour"]
_LONGEST_FAULTY = 24  # letters shown of a value that cannot be read
_MOST_NAMED = 5
SAMPLE_AMOUNT = 50
_NUMBERS = (-6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30)
_PERCENTS = (5, 10, 15, 20, 25, 50, 75, 100)
_PIPS = ("1", "2", "3", "4", "5", "6", "1-2", "3-4", "5-6", "1-3", "4-6", "even", "odd")
_CHIPS = (1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 40)


def worded(words: Translator, name: str, *keys: str) -> str:
    """Return the first of `keys` that the catalogue has, or else `name`, as for a new rule or effect."""
    return next((words(key) for key in keys if words.has(key)), printable(name.replace("_", " ")))


def colour_name(words: Translator, name: str) -> str:
    return worded(words, name, f"survey.colour.{name}").capitalize()


def current_value(option: Declared) -> Any:
    """Return an option's value or its default, or None if it is faulty."""
    given = option.part.value
    if given is None:
        return None if option.default is MISSING else "none" if option.default is None else option.default
    return (
        keyword(given)
        if isinstance(given, str) and keyword(given) in option.words
        else option.part.read(option.kind)
    )


def is_same(value: Any, other: Any) -> bool:
    return keyword(str(value)) == keyword(str(other))


def usual_values(option: Declared) -> list[Any]:
    """Return the values that an option's drop-down offers."""
    kind, board = option.kind, BoardPart(option.part.document)
    if kind == Money:
        chip = board["rules"]["chip"].read(Money) or 1
        return round_sums(4 * chip)[-8:] if option.key == "chip" else [chips * chip for chips in _CHIPS]
    if kind == Odds:
        lines = (line for card in board["bets"].entries.values() for line in card.entries)
        return sorted({int(times) for line in lines if (times := line.partition(":")[0]).isdecimal()})
    if kind == Name:
        return names_among(board, option.among)
    if kind == Pips:
        return list(_PIPS)
    if option.key == "percent":
        return list(_PERCENTS)
    if kind is bool:
        return [True, False]
    legal = next((span for span in get_args(kind) if isinstance(span, range)), range(1, 100))
    return choices_of(kind) or [
        number for number in _NUMBERS if number in legal and (number or legal.start == 0)
    ]


def option_label(words: Translator, option: Declared, value: Any, fields: list[TrackField]) -> str:
    """Return a value in words. For None, which is a faulty value, it is what the file says."""
    kind, key = option.kind, option.key
    if value is None:
        return printable(str(option.part.value or "?"))[:_LONGEST_FAULTY]
    if kind == Pips:
        return worded(words, str(value).replace("-", "–"), f"trait.{value}")
    if value == "none" and option.part.steps[-2:-1] == ("has",):
        return words("editor.has.any")
    if value in option.words or choices_of(kind) or kind is bool:
        name = str(value).lower()
        return worded(words, name, f"editor.value.{key}.{name}", f"editor.value.any.{name}")
    if kind == Money:
        return words.money(value)
    if kind == Odds:
        return f"{value}:1"
    if option.among == "decks":
        return deck_title(words, keyword(value))
    if kind == Name:
        named = (one for one in fields if is_same(one.name, value))
        return next((field_title(words, one) for one in named), printable(value))
    counted = f"editor.count.{key}{'_back' * (value < 0)}"
    return words(counted, count=abs(value)) if words.has(counted) else words.number(value)


def deck_title(words: Translator, deck: str) -> str:
    return deck_name(words, deck) if words.board else printable(deck)


def verb_label(words: Translator, kind: type[Effect], variant: str, is_listed: bool = False) -> str:
    """Return an effect's verb. In a list it stands without its sentence, and may need more words."""
    name = f"{kind.keyword}_{variant}" if variant else kind.keyword
    sections = ("listed_verb", "verb") if is_listed else ("verb",)
    return worded(words, name, *(f"editor.{section}.{name}" for section in sections))


def unknown_verb(given: BoardPart) -> str:
    return printable(str(given.steps[-1]))[:_LONGEST_FAULTY]


def money_forms(sign: str) -> dict[str, str]:
    """Return ways to write an amount, each with a sample. The empty one is the usual way."""
    forms = (f"{sign}{{amount}}", f"{{amount}} {sign}", f"{sign} {{amount}},–")
    return {"": f"{sign} {SAMPLE_AMOUNT}"} | {
        one: one.replace("{amount}", str(SAMPLE_AMOUNT)) for one in forms
    }


def language_note(words: Translator, texts: Data) -> str:
    """Say which language of a text is shown and changed."""
    shown = shown_language(texts, words.language)
    return words(
        "editor.one_language", language=own_name(shown) if shown in languages() else printable(shown)
    )


def is_deck_used(board: BoardPart, deck: str) -> bool:
    return any(one.among == "decks" and keyword(str(one.part.value)) == deck for one in all_values(board))


def deck_drawn(field: TrackField) -> str:
    """Return the deck that a field draws from, or ""."""
    drawn = (one[DrawEvent.keyword]["deck"].read(Name) for one in field.details["does"].items)
    return keyword(next(filter(None, drawn), ""))


def area_title(words: Translator, field: TrackField) -> str:
    own = field.area_label.read(Text)
    return words.own(own) if own else words(f"area.{symbol_of(field)}")


def colour_of(field: TrackField) -> str:
    return keyword(str(field.part["colour"].value)) if field.is_casino else ""


def numerals(board: BoardPart, fields: list[TrackField]) -> dict[str, str]:
    """Return the Roman numeral of each colour that is in use."""
    used = set(map(colour_of, fields))
    colours = [colour for colour in board["colours"].entries if colour in used]
    return {colour: roman(number) for number, colour in enumerate(colours, 1)}


def symbol_of(field: TrackField) -> Game:
    return next((game for game in Game if game == field.area), Game.DICE)


def type_at(details: BoardPart) -> FieldType:
    looks = {"label": Text, "icon": Picture, "picture": Picture}
    found = {key: details[key].read(kind) for key, kind in looks.items()}
    return FieldType(str(details.steps[-1]), details["does"].read(Effects) or (), **found)


def field_title(words: Translator, field: TrackField) -> str:
    if not field.is_casino:
        return label(words, type_at(field.details), hyphens=False)
    return words.own(field.part["casino"].read(Text) or {"": "?"})


def set_note(words: Translator, board: BoardPart, field: TrackField, fields: list[TrackField]) -> str:
    """Say with which casinos a field makes a set, or how many are missing."""
    others = [
        field_title(words, one) for one in fields if one != field and colour_of(one) == colour_of(field)
    ]
    size = board["rules"]["set_size"].read(int) or 1
    if len(others) + 1 < size:
        return words("editor.field.no_set", count=size - len(others) - 1)
    return words("editor.field.set", casinos=words.listing(others, "and", _MOST_NAMED)) if others else ""


def shared_note(words: Translator, field: TrackField, fields: list[TrackField]) -> str:
    """Say how many other fields change with a special one, if any do."""
    others = sum(not one.is_casino and one.name == field.name for one in fields) - 1
    return words("editor.field.shared", count=others) if others else ""


def field_refusals(words: Translator, count: int) -> tuple[str, str]:
    """Return why one of `count` fields cannot be copied, and why it cannot be removed."""
    most = words("editor.field.most", count=MOST_FIELDS) if count >= MOST_FIELDS else ""
    fewest = words("editor.field.fewest", count=FEWEST_FIELDS) if count <= FEWEST_FIELDS else ""
    return most if count else fewest, fewest
