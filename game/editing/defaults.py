"""What a new effect, card or option begins as, so that the board can still be played."""

from dataclasses import MISSING, is_dataclass
from typing import Any, get_args, get_origin

from game.editing.declarations import Declared, choices_of, effect_at, options_of
from game.editing.part import BoardPart
from game.editing.track import EditedTrack
from game.formats.boards import board_data, load_board
from game.formats.writing.data import Data, as_list, as_mapping, put
from game.rules.declaring import Money, Name, Odds, Text
from game.rules.royal.effects import AnchorRound, Condition
from game.rules.royal.picks import Pips
from game.rules.royal.pieces import Effect
from game.rules.royal.steps.choices import DieOutcome
from game.text.translator import Translator

SET_COLOURS = {
    "red": "#c8372d",
    "yellow": "#e9b92f",
    "green": "#2f9e62",
    "blue": "#2f74c9",
    "purple": "#9553b5",
    "orange": "#e07b24",
    "pink": "#d9578f",
    "teal": "#1f9a9a",
}
CLOTH_COLOURS = {"red": "#5a1a2a", "green": "#14513c", "blue": "#1c3a70", "purple": "#44204f"}

_FIRST_DECK = "chance"


def names_among(board: BoardPart, among: str) -> list[str]:
    if among == "decks":
        return list(board["decks"].entries) or [_FIRST_DECK]
    return list(dict.fromkeys(field.name for field in EditedTrack(board).fields))


def first_value(option: Declared, words: Translator) -> Any:
    kind, board = option.kind, BoardPart(option.part.document)
    if kind == Money:
        return 2 * (board["rules"]["chip"].read(Money) or 1)
    if kind is Condition:
        return {"cash": board["rules"]["starting_cash"].read(Money) or 0}
    if kind == tuple[DieOutcome, ...]:
        return [{"pips": "1-3"}, {"pips": "4-6"}]
    if kind == Pips:
        return "6"
    if option.key == "percent":
        return 10
    if kind == Odds:
        cards = [list(lines.entries) for lines in board["bets"].entries.values()] or [[]]
        return next((odds for odds in cards[0] if all(odds in card for card in cards)), "1:1")
    if kind == Name:
        return names_among(board, option.among)[0]
    if kind == Text:
        return words("editor.new.text")
    if choices := choices_of(kind):
        return choices[0]
    if get_origin(kind) is tuple:
        item = get_args(kind)[0]
        return [] if item is Effect else [first_value(Declared(option.part, item), words)] * 2
    if is_dataclass(kind):
        return {
            one.key: first_value(one, words)
            for one in options_of(option.part, kind)
            if one.default is MISSING
        }
    return True if kind is bool else 2


def variant_of(part: BoardPart) -> str:
    """Which of its options that exclude each other an effect has."""
    kind, given = effect_at(part)
    keys = kind.one_of if kind else ()
    return next((key for key in keys if given[key].value is not None), keys[0] if keys else "")


def _exchanged(part: BoardPart, kind: type[Effect], variant: str) -> Any:
    """Set the effect at `part` aside, and return the one of this kind that stood there before."""
    history, old = part.document.history, effect_at(part)[1].steps[-1]
    history.set_note("effect", *part.identity, old, variant_of(part), to=part.value)
    return history.note("effect", *part.identity, kind.keyword, variant)


def with_effect(part: BoardPart, kind: type[Effect], variant: str, words: Translator, is_new: bool) -> Data:
    """The board with such an effect at `part`, and with any deck or squares that it needs."""
    options = [one for one in options_of(part, kind) if one.default is MISSING or one.key == variant]
    values = {one.key: first_value(one, words) for one in options}
    effect, data = {kind.keyword: values} if values else kind.keyword, part.document.data
    if not is_new:
        effect = _exchanged(part, kind, variant) or effect
    *steps, index = part.steps
    assert isinstance(index, int)
    others = as_list(BoardPart(part.document, tuple(steps)).value)
    data = put(data, tuple(steps), [*others[:index], effect, *others[index + (not is_new) :]])
    if any(one.among == "decks" for one in options) and not as_mapping(data.get("decks")):
        data = put(data, ("decks", _FIRST_DECK), [{"text": words("editor.new.text")}])
    if kind is AnchorRound and "squares" not in data:
        data = put(data, ("squares",), board_data(load_board("anchor_and_sun"))["squares"])
    return as_mapping(data)
