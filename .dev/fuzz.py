"""A coverage-guided fuzzer for the board and record readers. It is no part of CI.

    pip install atheris
    nice python .dev/fuzz.py [SECONDS] [libFuzzer options]

A file must either load, and then read back the same from what the game writes, or be refused with
problems that have a place and can be worded. Anything else is a finding: the first input of each kind
goes to build/fuzz/findings with its traceback, and the exit status is 1.
"""

import os
import sys
import traceback
from pathlib import Path

import atheris
import yaml

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

with atheris.instrument_imports(include=["game"]):
    from game.formats.boards import shipped_boards
    from game.formats.records import dump
    from tests.reading import loads_or_is_located

WORK = ROOT / "build" / "fuzz"
# YAML's own signs, and what editors put in their place; libFuzzer cannot see into libyaml.
WORDS = [*"\t\u00a0\u2028\x85\ufeff“”ß²İ", "<<: ", "&a ", "*a", "? ", "!!str ", "---\n", "none", ",-", "1.5M"]
WORDS += ["{}", "[]", '""', '"\\0"', '"\\ud800"', "extends: ", "icon: ", "data:", "label: ", "any ", "0"]


def seeds() -> list[bytes]:
    found = [path.read_bytes() for path in shipped_boards().values()]
    for path in sorted((ROOT / "tests" / "cases").glob("*.yaml")):
        for document in yaml.load_all(path.read_bytes(), yaml.BaseLoader):
            for case in document if isinstance(document, list) else [document]:
                record = {key: case[key] for key in ("board", "players", "setup", "moves") if key in case}
                board = "anchor_and_sun" if "anchor" in path.stem else "classic"
                found.append(dump({"board": board, "players": list("ABC")} | record).encode())
                if isinstance(case.get("board"), dict):
                    found.append(dump(case["board"]).encode())
    return found


def attempt(data: bytes) -> None:
    try:
        loads_or_is_located(data, WORK / "input.yaml")
    except Exception as error:
        last = traceback.extract_tb(error.__traceback__)[-1]
        finding = WORK / "findings" / f"{type(error).__name__}-{Path(last.filename).stem}-{last.lineno}.yaml"
        if not finding.exists():
            finding.write_bytes(data)
            finding.with_suffix(".txt").write_text(traceback.format_exc(), "utf-8", "backslashreplace")


def main() -> int:
    for folder in ("corpus", "findings"):
        (WORK / folder).mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds()):
        (WORK / "corpus" / f"seed{number}").write_bytes(seed)
    escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in WORDS)
    (WORK / "words").write_text("".join(f'"{word}"\n' for word in escaped), "ascii")
    seconds, *more = sys.argv[1:] or ["240"]
    options = [
        f"-max_total_time={seconds}",
        "-timeout=10",
        f"-dict={WORK}/words",
        f"-artifact_prefix={WORK}/",
    ]
    if not (child := os.fork()):  # libFuzzer ends its process when it is done
        atheris.Setup([sys.argv[0], str(WORK / "corpus"), *options, *more], attempt)
        atheris.Fuzz()
    status = os.waitpid(child, 0)[1]
    findings = sorted((WORK / "findings").glob("*.yaml"))
    print(f"{len(findings)} findings", *findings, sep="\n")
    return int(bool(status or findings))


if __name__ == "__main__":
    sys.exit(main())
