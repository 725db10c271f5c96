"""Games to save, and a look at what saving has left on the disk."""

from contextlib import contextmanager
from dataclasses import replace
from functools import cache

from game.api import Match, load_board
from game.formats.records import position_data
from game.storage.saves.writing import Save
from tests.playing import random_game

BOARDS = ("classic", "anchor_and_sun")


@cache
def whole_game(board, seed=None):
    """Short unless a seed says otherwise. It is shared, so it must not be played on."""
    return random_game(load_board(board), 4, {"classic": 133}.get(board, 1) if seed is None else seed)


def up_to(record, moves):
    return replace(record, moves=record.moves[:moves])


def under_way(board, decision=12):
    """A record that ends where a player is asked."""
    match = whole_game(board)
    return up_to(match.record, match.decisions[decision])


def saved(record):
    save = Save(record)
    save.close()
    return save.path


def position(record):
    return position_data(record, Match(record).state)


def files_in(folder):
    files = (
        path for path in folder.rglob("*") if path.is_file() and not path.is_relative_to(folder / "cache")
    )
    return {path: path.read_bytes() for path in files}


@contextmanager
def room_for(size):
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
