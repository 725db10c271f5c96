"""`check`: read boards, and sum each up."""

import argparse
import math

from game.analysis.survey import Section, Survey
from game.cli.each_file import add_json, each_file, plain
from game.formats.boards import board_data, load_source
from game.formats.warnings import warnings_in
from game.rules.model import Board
from game.text.problems import located
from game.text.translator import Translator


def arguments(parser: argparse.ArgumentParser, words: Translator) -> None:
    parser.add_argument("boards", nargs="+", metavar="BOARD")
    add_json(parser, words)


def run(options: argparse.Namespace, words: Translator) -> int:
    def answer(file: str) -> object:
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
