"""Which sound an outcome has. It takes the side of the people at the table."""

from collections.abc import Iterable
from typing import Any

from game.ui.table.animations.base import SoundCue
from game.ui.table.scene import TableScene
from game.views.sums import GREAT, MIDDLING


def outcome_cues(
    table: TableScene[Any], t: float, winner: int | None, loser: int | None, size: float = 0
) -> Iterable[SoundCue]:
    """`size` is a verdict's. Between computers, only the room is heard, and only for a fortune."""
    is_middling, is_great = size >= MIDDLING, size >= GREAT
    if table.has_person([winner]):
        fanfare = "win-large" if is_great else "win-medium" if is_middling else "win-small"
        sounds, seat = [fanfare, *["applause"] * is_great], winner
    elif table.has_person([loser]):
        sounds, seat = ["loss", *["groan"] * is_middling], loser
    else:
        sounds, seat = ["gasp"] * is_great, winner
    return [SoundCue(t, sound, table.pan_of(seat) if sound == sounds[0] else 0) for sound in sounds]
