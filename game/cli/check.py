"""`check`: read boards or tours, and sum each up."""

import argparse
import math
from pathlib import Path

from game.analysis.survey import Section, Survey
from game.cli.common import add_json, each_file, plain
from game.formats.boards import board_data, load_source
from game.formats.options import text_data
from game.formats.tours import Tour, holds_tour, load_tour
from game.formats.visit import goal_data
from game.formats.warnings import warnings_in
from game.rules.model import Board
from game.text.phrases import goal_text
from game.text.problems import located
from game.text.translator import Translator


def arguments(parser: argparse.ArgumentParser, words: Translator) -> None:
    parser.add_argument("boards", nargs="+", metavar="BOARD")
    add_json(parser, words)


def run(options: argparse.Namespace, words: Translator) -> int:
    def answer(file: str) -> object:
        if holds_tour(Path(file)):
            tour = load_tour(file)
            warnings = [plain(located(words, warning)) for warning in tour.warnings]
            if options.json:
                return {"tour": _tour_data(tour), "warnings": warnings}
            return _tour_summary(words, file, tour, warnings)
        source = load_source(file)
        warnings = [plain(located(words, warning)) for warning in warnings_in(source)]
        if options.json:
            return {"board": board_data(source.board), "warnings": warnings}
        return _summary(words, file, source.board, warnings)

    return each_file(options.boards, options.json, words, answer)


def _summary(words: Translator, file: str, board: Board, warnings: list[str]) -> str:
    survey = Survey(board)
    survey.advance(math.inf)
    sections = survey.sections(words)
    if shares := [
        f"{number:>2} {words.percent(share):>6}  {name}"
        for number, (name, share) in enumerate(zip(survey.field_names(words), survey.visits, strict=True))
    ]:
        sections.append(Section(words("command.check.fields"), tuple(shares)))
    lines = [words("command.check.title", file=file, board=words.board_name(board))]
    lines += [words("command.check.warning", title=warning) for warning in warnings]
    for section in sections:
        title = words("command.check.warning", title=section.title) if section.warning else section.title
        lines += ["", title, *(f"  {line}" for line in section.lines)]
    return "\n".join(lines) + "\n"


def _tour_data(tour: Tour) -> dict[str, object]:
    stops = [
        {"key": stop.key, "goals": list(map(goal_data, stop.goals)), "board": board_data(stop.board)}
        for stop in tour.stops
    ]
    return {"name": text_data(tour.name), "stops": stops}


def _tour_summary(words: Translator, file: str, tour: Tour, warnings: list[str]) -> str:
    lines = [words("command.check.title", file=file, board=words.line(tour.name))]
    lines += [words("command.check.warning", title=warning) for warning in warnings]
    for number, stop in enumerate(tour.stops, 1):
        lines += ["", f"{number}. {words.line(stop.city)}: {words.line(stop.twist)}"]
        lines += [f"  * {goal_text(words.on(stop.board), goal)}" for goal in stop.goals]
    return "\n".join(lines) + "\n"
