"""What the player has chosen. A setting that is damaged falls back to its default, and costs no other."""

import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from game.formats.reading.decoding import decode, read_bytes
from game.formats.reading.nodes import Node, Scalar, parse
from game.formats.reading.problems import Place, Problem, Refused
from game.formats.reading.reader import FORMAT, Reader
from game.formats.records import dump
from game.formats.seats import Seat, read_seat
from game.storage.disk import flush_to_disk, write_whole
from game.storage.home import home

SPEEDS = ("relaxed", "normal", "fast", "instant")
_MOST_BYTES = 1 << 20
_MOST_SALVAGED = 200
_FARTHEST = 1 << 16
_TOP_LEVEL_KEY = re.compile(r"(?<=[\r\n])(?=[^\s#-])")


@dataclass
class Settings:
    speed: str = "normal"
    reduced_motion: bool = False
    volume: int = 70
    muted: bool = False
    full_screen: bool = False
    width: int | None = None  # of the window when it is neither maximised nor full screen
    height: int | None = None
    language: str = ""  # empty: the system's
    larger_text: bool = False
    music_volume: int = 50
    seats: dict[str, tuple[Seat, ...]] = field(default_factory=dict)  # of the last table, by game
    boards: dict[str, str] = field(default_factory=dict)  # the last one's `BoardFile.label`, by game
    durations: dict[str, str] = field(default_factory=dict)  # the last one's, by game
    computer_speed: str = "fast"
    ask_all_in: bool = True
    guests_speak: bool = True
    left: int | None = None
    top: int | None = None
    maximised: bool = False


def settings_file() -> Path:
    return home() / "settings.yaml"


def damaged_settings_folder() -> Path:
    return home() / "removed"


def load_settings() -> Settings:
    return read_settings()[0]


def read_settings() -> tuple[Settings, list[Problem]]:
    """All that can be read, and what is wrong with the rest."""
    file, data = str(settings_file()), b""
    try:
        data = read_bytes(settings_file(), _MOST_BYTES, Place(file))
        values, problems = _read(data, file)
    except Refused as refused:
        values = dict(_salvage(data, file))
        problems = [one for one in refused.problems if one.cause not in ("no_file", "empty_file")]
    if values.get("speed") == "instant":  # as it was before the computers had their own
        values.setdefault("computer_speed", "instant")
    return Settings(**values), problems


def _read(data: bytes, file: str) -> tuple[dict[str, Any], list[Problem]]:
    reader, values = Reader(file), {}
    root = parse(decode(data, file), file)
    with reader.part():
        reader.check_format(root)
    for key, node in reader.entries(root, ("format", *asdict(Settings()))).items():
        if key != "format":
            with reader.part():
                values[key] = _value(reader, key, node)
    return values, reader.problems


def _salvage(data: bytes, file: str) -> Iterator[tuple[str, Any]]:
    """One bad line makes YAML refuse the whole file, so each setting is read as a file of its own."""
    try:
        text = decode(data, file)
    except Refused:
        text = data.decode(errors="replace")
    for setting in _TOP_LEVEL_KEY.split(text, _MOST_SALVAGED):
        with suppress(Refused):
            yield from _read(setting.encode(), file)[0].items()


def _value(reader: Reader, key: str, node: Node) -> Any:
    match key:
        case "speed" | "computer_speed":
            return reader.choice(node, SPEEDS)
        case "language":
            return _line_or_nothing(reader, node)
        case "boards" | "durations":
            return {game: _line_or_nothing(reader, label) for game, label in reader.entries(node).items()}
        case "seats":
            return {
                game: tuple(read_seat(reader, seat, nameless=True) for seat in reader.items(seats))
                for game, seats in reader.entries(node).items()
            }
        case "volume" | "music_volume":
            return reader.whole(node, 0, 100)
        case "width" | "height":
            return reader.whole(node, 320, 16384)
        case "left" | "top":
            return reader.whole(node, -_FARTHEST, _FARTHEST)
    return reader.flag(node)


def _line_or_nothing(reader: Reader, node: Node) -> str:
    return "" if isinstance(node, Scalar) and (node.empty or not node.text) else reader.line(node)


def save_settings(settings: Settings) -> None:
    """A damaged file is copied first, or else left alone. Raises OSError."""
    if read_settings()[1]:
        copy = damaged_settings_folder() / f"settings-{secrets.token_hex(4)}.yaml"
        copy.parent.mkdir(parents=True, exist_ok=True)
        flush_to_disk(shutil.copyfile(settings_file(), copy))
    chosen = {key: value for key, value in asdict(settings).items() if value is not None}
    write_whole(settings_file(), dump({"format": FORMAT, **chosen}, flow=False).encode())
