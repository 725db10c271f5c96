"""Windows' pipes, imitated so that any system can test them."""

import errno
import io
import sys

import pytest

from game import cli


@pytest.fixture(autouse=True)
def windows(monkeypatch):
    class WindowsSys:
        def __getattr__(self, name):
            return "win32" if name == "platform" else getattr(sys, name)

    monkeypatch.setattr(cli, "sys", WindowsSys())
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)


@pytest.mark.parametrize(
    ("chosen", "expected"), [(None, "Jürgen, 李明".encode()), ("cp1252", b"J\xfcrgen, ??")]
)
def test_a_pipe_gets_utf_8_unless_the_user_chose_otherwise(chosen, expected, tmp_path, monkeypatch):
    record, pipe = tmp_path / "game.yaml", io.BytesIO()
    record.write_text("format: 1\nboard: classic\nplayers: [Jürgen, 李明, Zoe]\nmoves: []\n", "utf-8")
    if chosen:
        monkeypatch.setenv("PYTHONIOENCODING", chosen)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(pipe, "cp1252"))
    assert cli.main(["replay", str(record)]) == 0
    assert expected in pipe.getvalue()


@pytest.mark.parametrize("file", [None, "what?.yaml"], ids=["closed pipe", "bad file name"])
def test_a_reader_that_has_seen_enough_is_no_crash(file, tmp_path, monkeypatch, capsys):
    def run(options, words):
        raise OSError(errno.EINVAL, "Invalid argument", file)

    monkeypatch.setattr(cli.check, "run", run)
    with (tmp_path / "pipe").open("w") as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        assert cli.main(["check", "classic"]) == 1
    assert bool(capsys.readouterr().err) == bool(file)
