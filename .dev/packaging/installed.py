"""Play off the screen in a copy that pip installed. Needs that copy's Python and a new player's folder."""

import os
import random
import sys
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT))  # for the tests' players; last, so that `game` is the installed one

from contents import lacking_in  # noqa: E402

import game  # noqa: E402
from game.storage.tour_progress import ProgressStore  # noqa: E402
from tests.ui.driver import Driver  # noqa: E402
from tests.ui.editing import Editing  # noqa: E402
from tests.ui.royal import choose, give, record  # noqa: E402

PACKAGE = Path(game.__file__).parent
PICTURES = ROOT / "tests" / "fixtures" / "pictures"


def play_to_the_end(driver: Driver, rng: random.Random) -> None:
    while question := driver.settle():
        played, move = len(driver.moves), choose(question, rng)
        give(driver, move)
        assert driver.moves[played] == move


def play_a_game() -> None:
    driver = Driver(record(names=("Ada", "Ben", "Cleo"), seed=5))
    play_to_the_end(driver, random.Random(5))
    assert driver.finished


def play_a_stop() -> None:
    driver = Driver(reduced_motion=True)
    for key in ("solo", "tour", "sail", "begin"):
        driver.click(key)
        driver.wait(0)
    play_to_the_end(driver, random.Random(5))
    assert driver.shows("StopFarewell")
    (traveller,) = ProgressStore().read().travellers.values()
    assert [len(stop.attempts) for stop in traveller.stops.values()] == [1]


def edit_a_board() -> None:
    driver = Editing()
    driver.click(("field", 1))
    driver.fill("name", "Zwolle")
    driver.drop(PICTURES / "photo.jpg", ("field", 1))
    driver.drop(PICTURES / "text.svg", "title")
    board = driver.board
    assert board.track[1].what.name == "Zwolle"
    assert board.track[1].picture.startswith("data:") and board.look.backdrop.startswith("data:")


def main() -> None:
    if not PACKAGE.is_relative_to(sys.prefix):
        sys.exit(f"The game in {PACKAGE} is no installed copy.")
    if lacking := lacking_in(PACKAGE):
        sys.exit(f"The installed copy lacks {', '.join(lacking)}.")
    play_a_game()
    play_a_stop()
    edit_a_board()


if __name__ == "__main__":
    main()
