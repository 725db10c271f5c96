"""Events and questions in words, for any game. A game registers what needs more than its fields."""

from collections.abc import Mapping
from functools import singledispatch
from typing import Any, NamedTuple

from game.rules.model import Event, GameOver, Question, State
from game.text.catalogue import DEFAULT, catalogue
from game.text.translator import Translator, facts_of, key_of


class Detail(NamedTuple):
    """Which wording below a catalogue entry applies, and facts beyond the thing's own fields."""

    variant: str = ""
    facts: Mapping[str, Any] = {}


@singledispatch
def event_detail(event: Event, words: Translator) -> Detail:
    return Detail()


@event_detail.register
def _(event: GameOver, words: Translator) -> Detail:
    return Detail(facts={"count": len(event.winners)})


@singledispatch
def question_detail(question: object, state: Any, words: Translator) -> Detail:
    return Detail()


def is_told(event: Event) -> bool:
    """Whether it has a line in the log, without the cost of wording it."""
    return catalogue(DEFAULT).get(f"event.{key_of(event)}") != ""


def tell(words: Translator, event: Event) -> str:
    """A line for the log; empty for an event that another one already tells."""
    variant, facts = event_detail(event, words)
    return words(".".join(filter(None, ("event", key_of(event), variant))), **{**facts_of(event), **facts})


def ask(words: Translator, question: Question[Any], state: State) -> tuple[str, str]:
    """The question, which names its player, and why they are asked."""
    variant, more = question_detail(question, state, words)
    key, facts = (
        ".".join(filter(None, ("question", key_of(question), variant))),
        {**facts_of(question), **more},
    )
    return words(f"{key}.ask", **facts), words(f"{key}.why", **facts)
