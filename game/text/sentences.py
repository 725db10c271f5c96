"""Events, questions and answers in words, for any game.

Each is worded from its catalogue entry and its fields, and a game registers those that need more.
One without an entry gets a default wording, so that a new rule can be played before its texts exist.
"""

from contextlib import suppress
from functools import singledispatch
from typing import Any

from game.people.names import printable
from game.rules.declaring import facts_of, key_of
from game.rules.model import Detail, Event, GameOver, Move, Question, State, Word
from game.text.catalogue import DEFAULT, catalogue, entry_key
from game.text.translator import Translator, term


@singledispatch
def event_detail(event: Event, words: Translator) -> Detail:
    return Detail()


@event_detail.register
def _(event: GameOver, words: Translator) -> Detail:
    return Detail(facts={"count": len(event.winners)})


@singledispatch
def question_detail(question: object, state: Any, words: Translator) -> Detail:
    return Detail()


@singledispatch
def answer_facts(move: Move, words: Translator) -> dict[str, object]:
    """What a button's label needs beyond the fields of the move and of its question."""
    return {}


def is_told(event: Event) -> bool:
    """Whether it has a line in the log, without the cost of wording it."""
    return catalogue(DEFAULT).get(f"event.{key_of(event)}") != ""


def tell(words: Translator, event: Event) -> str:
    """A line for the log; empty for an event that another one already tells."""
    variant, facts = event_detail(event, words)
    key = entry_key("event", key_of(event), variant)
    if words.has(key):
        return words(key, **{**facts_of(event), **facts})
    own = facts_of(event)
    seat = own.pop("seat", None)
    what = " ".join([key_of(event).replace("_", " "), *(term(value, words) for value in own.values())])
    if seat is None:
        return words("default.event", what=_capitalised(what))
    return words("default.player_event", seat=seat, what=what)


def ask(
    words: Translator, question: Question[Any], state: State, *, briefly: bool = False
) -> tuple[str, str]:
    """The question, which names its player, and why they are asked.

    `briefly` leaves out what the stage shows anyway.
    """
    variant, more = question_detail(question, state, words)
    key, facts = entry_key("question", key_of(question), variant), {**facts_of(question), **more}

    def sentence(part: str) -> str:
        return words(f"{key}.{part}" if words.has(f"{key}.{part}") else f"default.{part}", **facts)

    return sentence("brief" if briefly and words.has(f"{key}.brief") else "ask"), sentence("why")


def move_key(move: Move) -> str:
    """A move's key under `answer` and `hint.move` in the catalogue."""
    return str(move) if isinstance(move, Word) else key_of(move)


def answer_label(words: Translator, question: Question[Any], move: Move) -> str:
    """The label of a button for one of the question's `choices`."""
    facts = {**facts_of(question), **facts_of(move), **answer_facts(move, words)}
    # There may be no entry, or one that needs a fact which this question lacks, as `collect` does.
    with suppress(KeyError):
        return words(f"answer.{move_key(move)}", **facts)
    return _capitalised(printable(str(move)).replace("_", " "))


def _capitalised(text: str) -> str:
    """Unlike `str.capitalize`, this keeps the capitals of names."""
    return text[:1].upper() + text[1:]
