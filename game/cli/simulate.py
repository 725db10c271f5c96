"""`simulate`: computer players only, many games, and who won them."""

from __future__ import annotations

import argparse
import json
import re
import secrets
import sys
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile

from game.analysis import simulation
from game.analysis.simulation import Plan, Results
from game.analysis.simulation.plan import level_and_guest
from game.bots.characters import CHARACTERS
from game.cli.common import COUNTS, JOBS, SEEDS, ProgressLine, each_file, plain, whole_number
from game.formats.boards import load_board
from game.formats.reading.problems import Refused, mend
from game.formats.seats import BOTS
from game.people.names import printable
from game.storage.failures import explain
from game.text.translator import Translator


def arguments(parser: argparse.ArgumentParser, words: Translator) -> None:
    parser.add_argument("board", metavar="BOARD")
    for name, kind, shown in (
        ("seats", partial(_levels, words), "LEVEL,..."),
        ("games", partial(whole_number, words, COUNTS), "N"),
        ("seed", partial(whole_number, words, SEEDS), "S"),
        ("jobs", partial(whole_number, words, JOBS), "J"),
        ("turns", partial(whole_number, words, COUNTS), "T"),
        ("records", Path, "DIR"),
    ):
        about = words(f"command.simulate.{name}", levels=BOTS)
        parser.add_argument(
            f"--{name}", type=kind, metavar=shown, required=name in ("seats", "games"), help=about
        )
    parser.add_argument("--json", action="store_true", help=words("command.simulate.json"))
    parser.set_defaults(wrong=parser.error)


def _levels(words: Translator, text: str) -> tuple[str, ...]:
    levels = tuple(level.strip().lower() for level in text.split(","))
    for level, guest in map(level_and_guest, levels):
        if level not in BOTS:
            hint = mend(level, BOTS)
            key = "meant_level" if "meant" in hint else "unknown_level"
            raise argparse.ArgumentTypeError(words(f"command.simulate.{key}", text=level, **hint))
        if guest is not None and guest not in CHARACTERS:
            raise argparse.ArgumentTypeError(
                words("command.simulate.unknown_guest", text=guest, guests=list(CHARACTERS))
            )
    return levels


def run(options: argparse.Namespace, words: Translator) -> int:
    try:
        board = load_board(options.board)
    except Refused:
        return each_file([options.board], options.json, words, load_board)  # as every command says it
    count, least, most = len(options.seats), board.rules.min_players, board.rules.max_players
    if count < least:
        options.wrong(words("command.simulate.too_few", count=count, least=least))
    if most and count > most:
        options.wrong(words("command.simulate.too_many", count=count, most=most))
    seed = secrets.randbelow(10**9) if options.seed is None else options.seed
    turns, folder = options.turns or simulation.MOST_TURNS, options.records
    plan = simulation.Plan(board, options.seats, options.games, seed, turns, folder is not None)
    if folder and (trouble := _prepare(words, folder, plan)):
        return _fail(trouble, options.json)

    results, progress, status = simulation.Results(plan), ProgressLine(words, plan.games), 0
    try:
        jobs = options.jobs or simulation.all_cores()
        with closing(progress), closing(simulation.outcomes(plan, jobs)) as games:
            for outcome in games:
                if folder:
                    path = folder / _file_name(plan, outcome.number)
                    if trouble := _write(words, path, outcome.record):
                        progress.close()
                        status = _fail(trouble, as_json=False)
                        break
                results.outcomes.append(outcome._replace(record=""))
                progress.show(results.games)
    except KeyboardInterrupt:
        status = 130
    print(json.dumps(_data(results)) if options.json else plain(_report(words, results)))
    return status


def _fail(trouble: str, as_json: bool) -> int:
    if as_json:
        print(json.dumps({"error": trouble}))
    print(trouble, file=sys.stderr)
    return 1


def _file_name(plan: Plan, number: int) -> str:
    return f"seed{plan.seed}-{number + 1:0{max(4, len(str(plan.games)))}}.yaml"


def _prepare(words: Translator, folder: Path, plan: Plan) -> str:
    """Why the records cannot go there, if so: better said now than after an hour's play."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
        for path in sorted(folder.iterdir()):
            if re.fullmatch(rf"seed{plan.seed}-[0-9]+\.yaml", path.name):
                return words("command.simulate.exists", path=path)
    except OSError as error:
        return words("command.simulate.unwritable", path=folder, why=explain(words, error))
    return ""


def _write(words: Translator, path: Path, record: str) -> str:
    try:
        with path.open("xb") as file:
            try:
                file.write(record.encode())
                file.flush()
            except BaseException:
                with suppress(OSError):
                    path.unlink()  # half a record would pass for a whole game
                raise
    except OSError as error:
        return words("command.simulate.unwritable", path=path, why=explain(words, error))
    return ""


def _data(results: Results) -> dict[str, object]:
    plan = results.plan
    figures = ("games", "finished", "decisions", "cpu_seconds", "median_turns")
    return {
        **{name: getattr(results, name) for name in (*figures, "wins", "win_rates", "intervals", "shared")},
        "seats": plan.players,
        "seed": plan.seed,
        "turn_limit": plan.most_turns,
        "interrupted": results.games < plan.games,
    }


def _report(words: Translator, results: Results) -> str:
    def say(key: str, /, **facts: object) -> str:
        return words(f"command.simulate.{key}", **facts)

    plan, games = results.plan, results.games
    lines = [say("title", board=printable(words.board_name(plan.board)), count=games, seed=plan.seed)]
    if games < plan.games:
        lines.append(say("stopped", done=games, games=plan.games))
    if not games:
        return "\n".join(lines)
    rows = [[say(f"column.{name}") for name in ("player", "wins", "rate", "interval")]]
    for place, (wins, (low, high)) in enumerate(zip(results.wins, results.intervals, strict=True)):
        between = say("between", low=low, high=high)
        rows.append(
            [f"{plan.players[place]} {place + 1}", words.number(wins), words.percent(wins / games), between]
        )
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines += ["", *("  ".join([row[0].ljust(first), *map(str.rjust, row[1:], widths)]) for row in rows), ""]
    if results.shared:
        lines.append(say("shared", count=results.shared))
    lines += [
        say("finished", finished=results.finished, games=games, limit=plan.most_turns),
        say("length", count=round(results.median_turns or 0)),
        say("work", decisions=results.decisions, seconds=results.cpu_seconds),
    ]
    return "\n".join(lines)
