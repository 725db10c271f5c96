"""The parts of a summary that both games have: whether games end, and how long they take."""

from statistics import median
from typing import NamedTuple

from game.analysis.survey.trials import MOST_TURNS, Trial, Trials
from game.text.translator import Translator

SECONDS_A_DECISION = 10
WORRYING = 0.05  # the share of unfinished games that draws a warning


class Section(NamedTuple):
    title: str
    lines: tuple[str, ...]
    warning: bool = False


def usual_minutes(games: list[Trial]) -> int:
    """The median, because a few very long games would drag a mean up."""
    minutes = median(game.decisions for game in games) * SECONDS_A_DECISION / 60
    return max(1, round(minutes)) if minutes < 20 else 5 * round(minutes / 5)


def endless(words: Translator, trials: Trials) -> list[Section]:
    lines = []
    for players in trials.tables:
        games = [game for game in trials.games if game.players == players]
        if (count := sum(not game.finished for game in games)) > WORRYING * len(games):
            limit = _turns(words, trials, MOST_TURNS)
            lines.append(
                words("survey.endless.line", players=players, count=count, games=len(games), limit=limit)
            )
    advice = words(f"survey.endless.advice.{trials.board.game}")
    return [Section(words("survey.endless.title"), (*lines, advice), warning=True)] if lines else []


def length(words: Translator, trials: Trials) -> Section:
    tables = ([game for game in trials.games if game.players == players] for players in trials.tables)
    lines = [_length_line(words, trials, games) for games in tables if games]
    basis = words("survey.length.basis", count=len(trials.games), seconds=SECONDS_A_DECISION)
    return Section(words("survey.length.title"), (*lines, basis) if lines else (words("survey.waiting"),))


def _length_line(words: Translator, trials: Trials, games: list[Trial]) -> str:
    """Games that were given up count as the longest: leaving them out would flatter the board."""
    ranked = sorted(games, key=lambda game: (not game.finished, game.turns))
    tenth, players = len(ranked) // 10, games[0].players
    short, middle, long = ranked[tenth], ranked[(len(ranked) - 1) // 2], ranked[-1 - tenth]
    if not middle.finished:
        return words("survey.length.endless", players=players)
    return words(
        "survey.length.line" if long.finished else "survey.length.open",
        players=players,
        turns=_turns(words, trials, middle.turns),
        least=short.turns,
        most=long.turns,
        minutes=usual_minutes(games),
    )


def _turns(words: Translator, trials: Trials, count: int) -> str:
    return words(f"survey.turns.{trials.board.game}", count=count)
