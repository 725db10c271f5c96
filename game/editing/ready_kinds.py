"""Kinds of space that are ready to play, with sums that suit the board and texts in the player's language."""

from collections.abc import Iterable
from typing import Any

from game.editing.money import usual_sum
from game.editing.quiz import stand_in
from game.editing.track import EditedTrack, free_name
from game.formats.writing.data import Data, put
from game.rules.spelling import keyword
from game.text.translator import Translator

READY_KINDS = {
    "jail": "key",
    "chance": "question",
    "quiz": "bulb",
    "salary": "coins",
    "toll": "tax",
    "shortcut": "forward",
}
"""Each with its icon."""


def add_ready(track: EditedTrack, fields: Iterable[int], kind: str, words: Translator) -> str:
    """Add a space after each of `fields`, and return their type, which all of a kind share."""
    board, data, history = track.board, track.document.data, track.document.history
    name = history.note("ready", kind)
    if name not in board["field_types"].entries:
        label, amount = words(f"editor.ready.{kind}"), usual_sum(board)
        name = free_name(keyword(label), {*track.names, *board["decks"].entries}, "_")
        does: list[Any] = [{"event": {"deck": name}}]
        if kind == "quiz":
            data = put(data, ("decks", name), [stand_in(words, amount)])
        elif kind == "chance":
            data = put(data, ("decks", name), _chance_cards(words, amount))
        else:
            does = _effects(words, amount, len(track.fields))[kind]
        story = {"text": words(key)} if words.has(key := f"editor.ready.story.{kind}") else {}
        data = put(
            data, ("field_types", name), {"label": label, "icon": READY_KINDS[kind], **story, "does": does}
        )
        history.set_note("ready", kind, to=name)
    track.insert_after_each(fields, name, data)
    return str(name)


def _effects(words: Translator, amount: int, fields: int) -> dict[str, list[Any]]:
    fine = {"pay": {"amount": amount, "to": "cashbox"}}
    ways_out = [
        {"text": words("editor.ready.bail"), "does": [fine]},
        {"text": words("editor.ready.stay"), "does": ["miss_turn"]},
    ]
    return {
        "jail": [{"choose": {"options": ways_out}}],
        "salary": [{"collect": {"amount": 2 * amount}}],
        "toll": [fine],
        "shortcut": [{"move": {"by": max(2, fields // 6)}}],
    }


def _chance_cards(words: Translator, amount: int) -> list[Data]:
    effects: dict[str, Any] = {
        "birthday": {"collect": {"amount": amount, "from": "each_player"}},
        "coat": {"collect": {"amount": 2 * amount}},
        "lift": {"move": {"by": 3}},
        "keys": {"move": {"by": -2}},
        "roof": {"pay": {"percent": 10, "to": "cashbox"}},
        "nap": "miss_turn",
    }
    return [{"text": words(f"editor.ready.card.{name}"), "does": [does]} for name, does in effects.items()]
