"""Streams the music in assets/music, and fades from one track to the next."""

from enum import Enum

import pygame

from game.formats.shipped import ASSETS
from game.ui.core.sound import Device

_FOLDER = ASSETS / "music"
# Seconds that a fade takes. Only one file can be streamed, so a short dip joins a piece's tracks.
_DIP, _BETWEEN_PIECES = 0.15, 0.7
_LONGEST_STEP = 0.05  # a slow frame must not turn a fade into a cut


class Piece(Enum):
    """The value is its length in seconds, which pygame cannot tell of a stream."""

    SWING = 211.2
    WALTZ = 141.429


class Track(Enum):
    """The tracks of one piece share its tempo and its chords, bar for bar."""

    SWING = "swing.ogg", Piece.SWING
    DICE = "dice.ogg", Piece.SWING
    CARDS = "cards.ogg", Piece.SWING
    ROULETTE = "roulette.ogg", Piece.SWING
    LAP = "swing-lap.ogg", Piece.SWING
    WALTZ = "waltz.ogg", Piece.WALTZ
    SILENCE = "", None  # what was playing goes on unheard

    def __init__(self, file: str, piece: Piece | None) -> None:
        self.path = _FOLDER / file
        self.piece = piece


class Music:
    def __init__(self, device: Device, volume: float = 1.0) -> None:
        self.volume = volume
        self.track: Track | None = None
        self.is_fading = False
        self._device = device
        self._level = 1.0  # of the fade
        self._began_at = 0.0
        self._unplayable: set[Track] = set()

    @property
    def position(self) -> float:
        """Seconds into the piece."""
        if not (self.track and self.track.piece):
            return 0.0
        return (self._began_at + pygame.mixer.music.get_pos() / 1000) % self.track.piece.value

    def update(self, seconds: float, wish: Track) -> None:
        if self.volume <= 0 or wish in self._unplayable or not self._device.open():
            self.stop()
            return
        stays = wish is Track.SILENCE or (self.track is not None and wish.piece is self.track.piece)
        fade = _DIP if stays else _BETWEEN_PIECES
        goal, step = float(wish is self.track), min(seconds, _LONGEST_STEP) / fade
        self._level = min(max(goal, self._level - step), self._level + step)
        self.is_fading = self._level != goal
        if wish not in (self.track, Track.SILENCE) and not (self.track and self._level):
            self._start(wish, self.position if stays else 0.0, fade)
        pygame.mixer.music.set_volume(self.volume * self._level)

    def stop(self) -> None:
        if self.track and pygame.mixer.get_init():
            pygame.mixer.music.unload()
        self.track, self.is_fading = None, False

    def _start(self, track: Track, position: float, fade: float) -> None:
        """SDL does the fading in, so that a slow frame cannot stretch the gap."""
        try:
            pygame.mixer.music.load(track.path)
            pygame.mixer.music.play(loops=-1, start=position, fade_ms=round(1000 * fade))
        except (pygame.error, OSError):
            self._unplayable.add(track)
            self.stop()
        else:
            self.track, self._began_at, self._level = track, position, 1.0
