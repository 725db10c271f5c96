"""What a save costs at each move, and how long it takes to open, in a usual game and a far longer one."""

import os
import random
import time
from dataclasses import replace
from statistics import median

import pygame

from game.api import Match, Record, Seat, Word, load_board
from game.storage.saves.recovery import open_save
from game.storage.saves.writing import Save
from game.ui.scenes.saves.saved_games import continue_latest
from tests.benchmarks.figures import Figure, percentile
from tests.benchmarks.meters import clock
from tests.benchmarks.player import FRAME, NAMES, SIZE, Player
from tests.playing import random_move

USUAL = 1000  # moves, with those of chance


def long_game(moves):
    """Nobody announces the last lap, so the game goes on."""
    match, rng = Match(Record(load_board("classic"), tuple(map(Seat, NAMES)), 1)), random.Random(1)
    while (question := match.state.question).by_chance or len(match.history) < moves:
        move = match.due() if question.by_chance else random_move(question, rng)
        if move is not Word.ANNOUNCE:
            match.play(move)
    return match.record


def seconds(action, *arguments):
    """Wall time, since waiting for the disk is what would cost a frame."""
    start = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - start


def loading_time(path):
    start = clock()
    Match(open_save(path).record)
    return clock() - start


def saved_move_by_move(whole):
    record = replace(whole, moves=[])
    save, costs = Save(record), []
    for move in whole.moves:
        record.moves.append(move)
        costs.append(seconds(save.keep, record))
        time.sleep(0.001)  # moves never come back to back
    save.close()
    assert save.failure is None
    return save.path, costs


def measure():
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    screen, picture, loading = pygame.Surface(SIZE), pygame.Surface(SIZE), []
    picture.fill("darkgreen")
    blit = median(seconds(screen.blit, picture) for _ in range(30))
    for moves in (10 * USUAL, USUAL):
        path, costs = saved_move_by_move(long_game(moves))
        for title, cost in (("99th percentile", percentile(costs, 0.99)), ("worst", max(costs))):
            remark = f"{cost / blit:.1f} blits; median {median(costs) * 1000:.2f} ms"
            yield Figure(f"a save, {moves} moves, {title}", cost * 1000, round(FRAME * 1000, 1), "ms", remark)
        loading.append(min(loading_time(path) for _ in range(3)))
    long, usual = loading
    remark = f"{long * 1000:.0f} ms against {usual * 1000:.0f} ms"
    yield Figure("loading ten times the moves", long / usual, 12, "times", remark)
    player = Player(screen)
    player.tick()
    player.pause()
    start = clock()
    opening = seconds(player.tick, (), lambda: continue_latest(player.app))
    remark = f"{(clock() - start) * 1000:.0f} ms of CPU time"
    assert player.app.stack.scenes[0].match.history
    player.app.stack.clear()
    pygame.quit()
    yield Figure("from Continue to the table's first frame", opening * 1000, 500, "ms", remark)
