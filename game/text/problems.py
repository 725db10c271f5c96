"""What is wrong with a file, in words: `file:line:column`, the cause, and the likely mend."""

from dataclasses import replace

from game.formats.reading.problems import Problem, Refused
from game.people.names import printable
from game.text.translator import Translator


def cause(words: Translator, problem: Problem) -> str:
    facts = {key: _brief(value) for key, value in problem.facts.items()}
    words = replace(words, currency=str(facts.get("currency", "")))
    said = words(f"problem.{problem.cause}", **facts)
    for hint in ("meant", "known"):
        if hint in facts:
            said = words(f"problem.mend.{hint}", cause=said, **facts)
    return said if problem.move is None else words("problem.in_move", move=problem.move, cause=said)


def report(words: Translator, refused: Refused) -> str:
    return "\n".join(located(words, one) for one in refused.problems)


def located(words: Translator, problem: Problem) -> str:
    return f"{printable(str(problem.place))}: {cause(words, problem)}"


def _brief(value: object) -> object:
    return f"{value[:100]}…{value[-60:]}" if type(value) is str and len(value) > 200 else value
