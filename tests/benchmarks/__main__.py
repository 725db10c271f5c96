"""Run the named benchmarks, or all of them. The exit status is 1 if an aim is missed."""

import argparse
import os
import platform
import sys
from importlib import import_module
from tempfile import TemporaryDirectory

from tests.benchmarks.figures import table

# A benchmark is a module of this package with a `measure()` that yields figures.
BENCHMARKS = ("window", "files", "self_play", "chances", "guest_book", "friendly")


def main():
    parser = argparse.ArgumentParser(prog="python .dev/run.py bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or BENCHMARKS
    if unknown := [name for name in names if name not in BENCHMARKS]:
        parser.error(f"there is no benchmark {unknown[0]!r}; choose from {', '.join(BENCHMARKS)}")
    print(f"{platform.platform()}, Python {platform.python_version()}, {os.cpu_count()} cores")
    missed = False
    with TemporaryDirectory() as home:
        # The player's own settings and saves are neither used nor touched.
        os.environ.update(CASINO_ROYAL_HOME=home, LANGUAGE="en", PYGAME_HIDE_SUPPORT_PROMPT="1")
        for name in names:
            print(f"\n{name}", flush=True)
            figures = list(import_module(f"tests.benchmarks.{name}").measure())
            print(table(figures))
            missed |= not all(figure.met for figure in figures)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
