"""What the player has chosen. A setting that is damaged or unknown falls back to its default."""

import contextlib
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from game.formats.decoding import decode, read_bytes
from game.formats.nodes import Node, parse
from game.formats.problems import Place, Refused
from game.formats.reader import FORMAT, Reader
from game.formats.records import dump
from game.formats.seats import Seat, read_seat
from game.storage.disk import write_whole
from game.storage.home import home

SPEEDS = ("relaxed", "normal", "fast", "instant")
_MOST_BYTES = 1 << 20


@dataclass
class Settings:
    speed: str = "normal"
    reduced_motion: bool = False
    volume: int = 70
    muted: bool = False
    full_screen: bool = False
    width: int = 1280
    height: int = 720
    language: str = ""  # empty: the system's
    larger_text: bool = False
    music_volume: int = 50
    seats: dict[str, tuple[Seat, ...]] = field(default_factory=dict)  # of the last table, by game
    boards: dict[str, str] = field(default_factory=dict)  # the last one's `BoardFile.label`, by game
    durations: dict[str, str] = field(default_factory=dict)  # the last one's, by game
    computer_speed: str = "fast"
    ask_all_in: bool = True
    guests_speak: bool = True


def settings_file() -> Path:
    return home() / "settings.yaml"


def load_settings() -> Settings:
    settings, file = Settings(), str(settings_file())
    reader = Reader(file)
    with contextlib.suppress(Refused):
        text = decode(read_bytes(settings_file(), _MOST_BYTES, Place(file)), file)
        entries = reader.entries(parse(text, file), asdict(settings))
        for key, node in entries.items():
            with contextlib.suppress(Refused):
                setattr(settings, key, _value(reader, key, node))
        if (
            "computer_speed" not in entries and settings.speed == "instant"
        ):  # as it was before they had their own
            settings.computer_speed = "instant"
    return settings


def _value(reader: Reader, key: str, node: Node) -> Any:
    match key:
        case "speed" | "computer_speed":
            return reader.choice(node, SPEEDS)
        case "language":
            return reader.line(node)
        case "boards" | "durations":
            return {game: reader.line(label) for game, label in reader.entries(node).items()}
        case "seats":
            return {
                game: tuple(read_seat(reader, seat, nameless=True) for seat in reader.items(seats))
                for game, seats in reader.entries(node).items()
            }
        case "volume" | "music_volume":
            return reader.whole(node, 0, 100)
        case "width" | "height":
            return reader.whole(node, 320, 16384)
    return reader.choice(node, ("true", "false")) == "true"


def save_settings(settings: Settings) -> None:
    """Raises OSError."""
    write_whole(settings_file(), dump({"format": FORMAT, **asdict(settings)}, flow=False).encode())
