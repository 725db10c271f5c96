"""Saves survive kills, damage, full disks, second copies, edited boards and new releases."""

import errno
import json
import os
import random
import signal
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from game.api import Match, Record, Seat, load_board, load_record, record_text
from game.storage import disk
from game.storage.crash_log import log_error
from game.storage.saves.folder import InUse, backup_of, saved_games
from game.storage.saves.recovery import open_save
from game.storage.saves.removal import delete
from game.storage.saves.writing import Save
from tests.playing import random_move
from tests.saving import BOARDS, files_in, position, room_for, saved, under_way, up_to, whole_game

ROOT = Path(__file__).parents[1]
FIXTURES = Path(__file__).parent / "fixtures" / "format-1"
posix = pytest.mark.skipif(os.name != "posix", reason="needs fork and resource limits")
flock = pytest.mark.skipif(os.name != "posix", reason="needs flock")


@pytest.fixture
def game():
    return whole_game("anchor_and_sun").record


def sound(path):
    opened = open_save(path)
    assert opened.problem is None
    return opened.record


def after_step(record, step):
    """Twenty moves, twenty take-backs, and so on. Every seventh step changes a seat, which is a rewrite."""
    first = replace(record.seats[0], token=step // 7)
    return replace(up_to(record, 20 - abs(step % 40 - 20)), seats=(first, *record.seats[1:]))


def save_until_killed(record, first, pipe):
    try:
        save = Save(after_step(record, first))
        for step in count(first):
            save.keep(after_step(record, step))
            os.write(pipe, b"!" if save.failure else b".")
    finally:
        os._exit(1)


@posix
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_hundred_kills_lose_at_most_the_move_being_made(game, tmp_path, monkeypatch):
    rng = random.Random(1)
    for kill in range(100):
        monkeypatch.setenv("CASINO_ROYAL_HOME", str(tmp_path / str(kill)))
        first, (reading, writing) = rng.randrange(40), os.pipe()
        if not (child := os.fork()):
            save_until_killed(game, first, writing)
        os.close(writing)
        with os.fdopen(reading, "rb") as pipe:
            reports = pipe.read(rng.randrange(1, 8))
            time.sleep(rng.uniform(0, 0.003))
            os.kill(child, signal.SIGKILL)
            assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
            reports += pipe.read()
        assert b"!" not in reports
        (path,) = saved_games()
        found, making = open_save(path).record, first + len(reports)
        allowed = [after_step(game, step) for step in (making - 1, making)]
        assert (found.seats, found.moves) in [(one.seats, one.moves) for one in allowed]


def damages(data, places):
    """Cuts and changed bytes, in the head and among the moves, each with its offset."""
    rng, head = random.Random(1), data.index(b"\nmoves:")
    offsets = [0, head, head + 8, len(data) - 2, data.rindex(b"\n- ") + 1]
    offsets += rng.sample(range(head), places) + rng.sample(range(head, len(data)), places)
    for offset in offsets:
        junk = rng.choice([b"\0" * 9, b"\xff", b"7", b"#", b'"', b"\n", b"[", b" ", b"x"])
        yield offset, data[:offset]
        yield offset, data[:offset] + junk + data[offset + len(junk) :]


@pytest.mark.parametrize(("board", "places"), [("classic", 4), ("anchor_and_sun", 15)])
def test_nothing_is_lost_while_the_backup_is_whole(board, places):
    path = saved(under_way(board))
    data = path.read_bytes()
    for offset, damaged in damages(data, places):
        path.write_bytes(damaged)
        assert record_text(open_save(path).record).encode() == data, offset
        assert (path.read_bytes(), backup_of(path).read_bytes()) == (damaged, data)


@pytest.mark.parametrize("junk", [b"\xff", b"\x81"])
@pytest.mark.parametrize("name", ["Zoë", "李明"])
def test_a_stray_byte_among_the_moves_leaves_the_names_whole(name, junk):
    record = under_way("classic")
    record = replace(record, seats=(replace(record.seats[0], name=name), *record.seats[1:]))
    path = saved(record)
    backup_of(path).unlink()
    path.write_bytes(path.read_bytes()[:-3] + junk + b'"\n')
    found = open_save(path).record
    assert (found.names, found.moves) == (record.names, record.moves[:-1])


@pytest.mark.parametrize(("board", "places"), [("classic", 4), ("anchor_and_sun", 15)])
def test_without_the_backup_the_moves_before_the_damage_are_kept(board, places):
    record = under_way(board)
    path = saved(record)
    backup_of(path).unlink()
    data = path.read_bytes()
    moves_from = data.index(b"\nmoves:\n") + 8
    for offset, damaged in damages(data, places):
        path.write_bytes(damaged)
        opened = open_save(path)
        if offset >= moves_from:
            whole_lines = data.count(b"\n", moves_from, offset)
            assert opened.record.moves[:whole_lines] == record.moves[:whole_lines], damaged[moves_from:]
        assert opened.record or opened.problem
        assert path.read_bytes() == damaged


def test_part_of_a_board_does_not_pass_for_a_game(game):
    path = saved(game)
    backup_of(path).unlink()
    path.write_bytes(path.read_bytes().partition(b"    hearts:")[0])
    assert open_save(path).record is None


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data: data[:-4], id="torn line"),
        pytest.param(lambda data: data[: data.rindex(b"- ")], id="lost line"),
        pytest.param(lambda data: data.replace(b"seed: 1", b"seed: 7"), id="changed digit"),
    ],
)
def test_playing_on_leaves_a_damaged_save_and_its_backup_alone(game, home, damage):
    path = saved(up_to(game, 10))
    path.write_bytes(damage(path.read_bytes()))
    before, opened = files_in(home), open_save(path)
    assert opened.problem
    assert (opened.record.seed, opened.record.moves) == (game.seed, game.moves[:10])
    backup = backup_of(path).read_bytes()
    backup_of(path).unlink()
    as_it_reads = open_save(path).record  # what `play` would begin with
    backup_of(path).write_bytes(backup)
    for record in (opened.record, as_it_reads):
        save = Save(record, path)
        save.keep(replace(record, moves=game.moves[:12]))
        save.close()
        assert sound(save.path).moves == game.moves[:12]
    assert before.items() <= files_in(home).items()


@pytest.mark.parametrize("backup", [b"", b"\0" * 5000, b"format: 1\npla"], ids=["empty", "zeroed", "cut"])
def test_a_damaged_backup_is_made_anew(game, backup):
    path = saved(up_to(game, 10))
    backup_of(path).write_bytes(backup)
    draft = path.with_name(f".{path.name}.123.tmp")
    draft.touch()
    Save(sound(path), path).close()
    assert saved_games() == [path]
    assert backup_of(path).read_bytes() == path.read_bytes()
    assert not draft.exists()


def test_a_save_that_is_cut_during_play_is_left_for_a_new_one(game):
    save = Save(up_to(game, 5))
    first = save.path
    first.write_bytes(b"form")
    save.keep(up_to(game, 6))
    save.close()
    assert first.read_bytes() == b"form"
    assert sound(save.path).moves == game.moves[:6]


@posix
@pytest.mark.parametrize("moves_on", [True, False], ids=["at the next move", "on leaving"])
def test_a_full_disk_spoils_nothing_and_saving_recovers(game, home, moves_on):
    save = Save(up_to(game, 5))
    before = files_in(home)
    with room_for(save.path.stat().st_size + 4):
        save.keep(up_to(game, 6))
        save.keep(up_to(game, 7))
    assert save.failure.errno == errno.EFBIG
    assert files_in(home) == before
    if moves_on:
        save.keep(up_to(game, 8))
        assert save.failure is None
    save.close()
    assert sound(save.path).moves == game.moves[: 7 + moves_on]


def test_a_backup_that_could_not_be_written_does_not_bring_back_a_move(game, monkeypatch):
    save, rename = Save(up_to(game, 6)), Path.replace

    def no_room_for_backups(draft, path):
        if path.parent.name == "backups":
            raise OSError(errno.ENOSPC, "No space left on device")
        return rename(draft, path)

    monkeypatch.setattr(Path, "replace", no_room_for_backups)
    save.keep(replace(up_to(game, 5), seats=(Seat("Zoe"), *game.seats[1:])))
    save.close()
    assert save.backup_failure
    assert save.failure is None
    assert sound(save.path).moves == game.moves[:5]


@pytest.mark.parametrize(("code", "warns"), [(errno.EINVAL, False), (errno.EIO, True)])
def test_a_disk_that_fails_to_flush_is_told_from_one_that_never_does(game, monkeypatch, code, warns):
    def refuse(handle):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", refuse)
    save = Save(up_to(game, 5))
    save.keep(replace(game, seats=game.seats[::-1]))
    save.close()
    assert bool(save.failure) == warns


def test_a_save_is_not_replaced_while_it_is_open_for_flushing(game, monkeypatch):
    """Windows would refuse."""
    flushing, rename = threading.Event(), Path.replace

    def slow_disk(handle):
        if threading.current_thread() is not threading.main_thread():
            flushing.set()
            time.sleep(0.1)
            flushing.clear()

    def as_on_windows(draft, path):
        if flushing.is_set():
            raise OSError(errno.EBUSY, "The file is in use")
        return rename(draft, path)

    monkeypatch.setattr(os, "fsync", slow_disk)
    monkeypatch.setattr(Path, "replace", as_on_windows)
    save = Save(up_to(game, 5))
    assert flushing.wait(10)
    save.keep(replace(up_to(game, 5), seats=game.seats[::-1]))
    assert save.failure is None
    save.close()


@pytest.mark.parametrize(("refusals", "warns"), [(2, False), (1000, True)])
def test_a_virus_scanner_is_waited_for_but_not_for_ever(game, monkeypatch, refusals, warns):
    save, rename, tries = Save(up_to(game, 5)), Path.replace, count()

    def scanned(draft, path):
        if next(tries) < refusals:
            raise PermissionError(errno.EACCES, "Access is denied")
        return rename(draft, path)

    monkeypatch.setattr(disk, "_PAUSES", (0, 0, 0))
    monkeypatch.setattr(Path, "replace", scanned)
    save.keep(replace(up_to(game, 5), seats=game.seats[::-1]))
    assert bool(save.failure) == warns
    save.close()
    assert sound(save.path).seats == (game.seats if warns else game.seats[::-1])


def test_two_copies_cannot_spoil_or_delete_each_others_save(game):
    one = Save(up_to(game, 5))
    other = Save(sound(one.path), one.path)
    assert other.was_in_use
    one.keep(up_to(game, 7))
    other.keep(up_to(game, 4))
    with pytest.raises(InUse):
        delete(one.path)
    one.close()
    other.close()
    assert [len(sound(save.path).moves) for save in (one, other)] == [7, 4]
    delete(one.path)
    assert saved_games() == [other.path]
    assert not backup_of(one.path).exists()


HOLD = """
import pathlib, sys
from game.storage.saves.folder import SaveLock
lock = SaveLock(pathlib.Path(sys.argv[1]))
print("held", flush=True)
input()
lock.release()
print("released", flush=True)
input()
"""


@pytest.mark.parametrize("killed", [False, True], ids=["released", "killed"])
def test_another_process_holds_a_save_until_it_lets_go_or_dies(game, tmp_path, monkeypatch, killed):
    home = tmp_path / "Zoë's café games"
    monkeypatch.setenv("CASINO_ROYAL_HOME", str(home))
    path = saved(game)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", HOLD, path], cwd=ROOT, **pipes) as other:
        try:
            assert other.stdout.readline() == "held\n"
            with pytest.raises(InUse):
                delete(path)
            assert saved_games() == [path]
            if killed:
                other.kill()
                other.wait()
            else:
                print(file=other.stdin, flush=True)
                assert other.stdout.readline() == "released\n"
            delete(path)
            assert files_in(home) == {}
        finally:
            other.kill()


@flock
def test_the_lock_of_an_earlier_release_is_respected(game, home):
    import fcntl

    path = saved(game)
    with (home / "locks" / f"{path.stem}.lock").open("ab") as file:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        with pytest.raises(InUse):
            delete(path)


@flock
@pytest.mark.parametrize("code", ["ENOSYS", "ENOLCK", "EOPNOTSUPP"])
def test_a_file_system_without_locks_still_saves(game, home, monkeypatch, code):
    def refuse(handle, operation):
        raise OSError(getattr(errno, code), code)

    monkeypatch.setattr("fcntl.flock", refuse)
    path = saved(up_to(game, 5))
    save = Save(sound(path), path)
    save.keep(up_to(game, 6))
    save.close()
    assert (save.path, save.failure) == (path, None)
    assert sound(path).moves == game.moves[:6]
    delete(path)
    assert files_in(home) == {}


def test_a_save_that_has_moved_on_is_not_set_back(game):
    path = saved(up_to(game, 9))
    Save(up_to(game, 5), path).close()
    assert sound(path).moves == game.moves[:9]


def test_a_resumed_game_is_the_latest_even_without_a_move(game):
    paths = [saved(up_to(game, moves)) for moves in (3, 5)]
    for age, path in enumerate(paths):
        os.utime(path, (age, age))
    Save(sound(paths[0]), paths[0]).close()
    assert saved_games() == paths


@pytest.mark.parametrize("edit", [lambda file: file.write_text("nonsense"), Path.unlink])
def test_a_save_needs_neither_its_board_file_nor_its_icon(tmp_path, edit):
    icon, board = tmp_path / "own.svg", tmp_path / "own.yaml"
    icon.write_text('<svg xmlns="http://www.w3.org/2000/svg"><circle r="4"/></svg>')
    plain = record_text(under_way("classic"))
    text = plain[plain.index("board:\n") + 7 : plain.index("\nmoves:")]
    board.write_text(text.replace("icon: start", "icon: own.svg", 1), encoding="utf-8")
    record = replace(under_way("classic"), board=load_board(board))
    path = saved(record)
    edit(icon)
    edit(board)
    assert "data:image/webp" in record_text(sound(path))
    assert record_text(sound(path)) == record_text(record)


@pytest.mark.parametrize("name", ["casino_royal", "mid_auction", "anchor_and_sun"])
def test_a_save_of_format_1_opens(name):
    """These files are never written again: every release must open them as they are."""
    expected = json.loads((FIXTURES / f"{name}.json").read_bytes())
    record = sound(FIXTURES / f"{name}.yaml")
    match = Match(record)
    assert json.loads(json.dumps(position(record))).items() >= expected["position"].items()
    for move in expected["goes_on"]:
        if match.state.question.by_chance:
            assert str(match.due()) == move
        match.play(match.state.read(move))


@pytest.mark.parametrize(("board", "moves"), [("classic", 40), ("anchor_and_sun", 40)])
def test_saving_and_loading_at_every_step_changes_neither_position_nor_throws(board, moves):
    whole = whole_game(board).record
    straight, path = Match(up_to(whole, 0)), saved(up_to(whole, 0))
    for move in whole.moves[:moves]:
        loaded = Match(sound(path))
        assert position(loaded.record) == position(straight.record)
        assert repr(loaded.state.question) == repr(straight.state.question)
        assert loaded.taker_back == straight.taker_back
        save = Save(loaded.record, path)
        events = loaded.throw() if loaded.state.question.by_chance else loaded.play(move)
        assert events == straight.play(move)
        save.keep(loaded.record)
        save.close()
    assert saved_games() == [path]
    assert load_record(path).moves == whole.moves[:moves]


@pytest.mark.parametrize("board", BOARDS)
def test_take_back_reaches_to_the_last_throw_or_other_player_and_changes_no_throw(board):
    whole, rng = whole_game(board).record, random.Random(2)
    match, run, taken = Match(up_to(whole, 0)), [], 0
    save = Save(match.record)
    for number, move in enumerate(whole.moves[:300], 1):
        question = match.state.question
        if question.by_chance:
            assert match.due() == move
            run = []
        else:
            run = [*(run if run[:1] == [question.seat] else []), question.seat]
            trial = Match(match.record)
            trial.play(random_move(question, rng))
            trial.take_back()
            match = trial
        match.play(move)
        save.keep(match.record)
        for _ in run:
            assert match.taker_back == question.seat
            match.take_back()
            save.keep(match.record)
            taken += 1
        assert match.taker_back is None
        with pytest.raises(ValueError, match="nothing"):
            match.take_back()
        for again in whole.moves[number - len(run) : number]:
            match.play(again)
            save.keep(match.record)
    save.close()
    assert taken > 10
    assert sound(save.path).moves == whole.moves[:300]


def test_a_game_without_a_seed_is_saved_with_the_one_it_drew(game):
    match = Match(Record(game.board, game.seats))
    assert sound(saved(match.record)).seed == match.seed


def test_the_log_goes_elsewhere_if_the_folder_cannot_be_written(home, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    home.write_text("in the way")
    assert "ValueError: oops" in log_error(ValueError("oops")).read_text()
