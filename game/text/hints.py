"""The computer's advice in words."""

from typing import Any

from game.bots.advice import Advice
from game.rules.anchor.moves import Stake
from game.rules.declaring import facts_of
from game.rules.model import Move, State, Word
from game.rules.royal.moves import Bet, Choose
from game.rules.royal.steps.auction import MakeBid
from game.rules.royal.steps.choices import ChooseOption
from game.text.anchor.wording import each_stake
from game.text.sentences import answer_facts, answer_label, move_key
from game.text.translator import Translator


def hint(words: Translator, advice: Advice, state: State) -> tuple[str, str]:
    """The move, and the reason for it. `state` is the position in which the advice was asked."""
    if advice.is_withheld:
        return words("hint.withheld"), _reason(words, advice, state)
    return move_in_words(words, advice.move, state), _reason(words, advice, state)


def move_in_words(words: Translator, move: Move, state: State) -> str:
    key, facts = move_key(move), {**facts_of(move), **answer_facts(move, words)}
    if not words.has(f"hint.move.{key}"):
        assert state.question is not None
        return words("default.hint", label=answer_label(words, state.question, move))
    if isinstance(move, Bet) and move.stake is None:
        key = "pick"
    elif move is Word.PASS and isinstance(state.question, MakeBid):
        key = "drop_out"
    elif isinstance(move, Choose) and isinstance(state.question, ChooseOption):
        facts["option"] = state.question.options[move.number - 1]
    elif isinstance(move, Stake):
        facts["stakes"] = each_stake(words, move.stakes)
    return words(f"hint.move.{key}", **facts)


def _reason(words: Translator, advice: Advice, state: State) -> str:
    facts: dict[str, Any] = dict(advice.facts)
    sentences = [words(f"hint.why.{advice.reason}", **facts)]
    if "chance" in facts:
        sentences.append(words("hint.chance", **facts))
    if "alternative" in facts:
        estimate, alternative = (words.percent(facts[key], 0) for key in ("estimate", "alternative"))
        other = move_in_words(words, facts["other"], state).rstrip(".") if "other" in facts else ""
        key = "hint.close" if estimate == alternative else "hint.estimate"
        sentences.append(words(f"{key}_to" if other else key, other=other, own=estimate, others=alternative))
    return " ".join(sentences)
