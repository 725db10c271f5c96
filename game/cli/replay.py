"""`replay`: tell a game as text, or print where it ends."""

import argparse

from game.cli.common import add_json, each_file
from game.formats.records import load_record, position_data
from game.play.match import Match
from game.text.sentences import ask, tell
from game.text.translator import Translator


def arguments(parser: argparse.ArgumentParser, words: Translator) -> None:
    parser.add_argument("records", nargs="+", metavar="RECORD")
    add_json(parser, words)


def run(options: argparse.Namespace, words: Translator) -> int:
    def answer(file: str) -> object:
        match = Match(load_record(file))
        return (
            position_data(match.record, match.state)
            if options.json
            else _story(words.at(match.record), match)
        )

    return each_file(options.records, options.json, words, answer)


def _story(words: Translator, match: Match) -> str:
    state, question = match.state, match.state.question
    lines = [
        words("command.replay.title", board=words.board_name(match.record.board), players=words.names),
        "",
    ]
    lines += filter(None, (tell(words, event) for event in match.events))
    lines += [
        "",
        *(words("command.replay.cash", seat=seat, cash=cash) for seat, cash in enumerate(state.cash)),
    ]
    if question and question.by_chance:
        lines.append(words("command.replay.throw_due"))
    elif question:
        lines.append(ask(words, question, state)[0])
    return "\n".join(lines) + "\n"
