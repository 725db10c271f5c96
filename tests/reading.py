"""What must hold for any bytes at all, as a board and as a record. The fuzzer asks the same."""

from game.api import Refused, load_board, load_record, record_text
from game.formats.boards import board_data
from game.formats.records import dump
from game.text.problems import report
from game.text.translator import Translator


def loads_or_is_located(data, path):
    """Whether `data` loads. If it does, it reads back from a save; if not, each problem has a place."""
    loaded = False
    for load, write in ((load_board, lambda board: dump(board_data(board))), (load_record, record_text)):
        path.write_bytes(data)
        try:
            written = write(load(path))
        except Refused as refused:
            lines = report(Translator(), refused).split("\n")
            assert len(lines) == len(refused.problems) > 0
            for file, line, column in (problem.place for problem in refused.problems):
                assert line >= 1 and column >= 1
                assert file != str(path) or line <= data.count(b"\n") + data.count(b"\r") + 1
        else:
            path.write_bytes(written.encode())
            assert write(load(path)) == written
            loaded = True
    return loaded
