"""Plays the effects in assets/sounds. Until there is an audio device the game goes on in silence."""

import os
import sys

import pygame

from game import clock
from game.formats.shipped import ASSETS

_CHANNELS = 16
_FIRST_PAUSE, _LONGEST_PAUSE = 4.0, 30.0  # seconds between attempts to open the device
_FOLDER = ASSETS / "sounds"


class Device:
    """The audio device, which the effects share with the music."""

    def __init__(self) -> None:
        self._opened = False
        self._next_attempt, self._pause = 0.0, _FIRST_PAUSE

    @property
    def is_open(self) -> bool:
        return self._opened and bool(pygame.mixer.get_init())

    def open(self) -> bool:
        """Opening can be slow, so it waits for the first sound, and pauses after a failure."""
        if not self.is_open and clock.steady() >= self._next_attempt and not self._try_to_open():
            self._next_attempt = clock.steady() + self._pause
            self._pause = min(2 * self._pause, _LONGEST_PAUSE)
        return self.is_open

    def _try_to_open(self) -> bool:
        if _windows_has_no_device():
            return False
        try:
            pygame.mixer.init(buffer=512)
        except (pygame.error, NotImplementedError):  # the latter: pygame built without a mixer
            return False
        pygame.mixer.set_num_channels(_CHANNELS)
        self._opened = True
        return True

    def close(self) -> None:
        if self._opened:
            pygame.mixer.quit()
            self._opened = False


class Sounds:
    def __init__(self, volume: float = 1.0) -> None:
        self.volume = volume
        self.device = Device()
        self._loaded: dict[str, pygame.mixer.Sound] = {}

    def play(self, name: str) -> None:
        if not self.device.is_open:
            self._loaded.clear()
        if self.volume <= 0 or not self.device.open():
            return
        sound = self._sound(name)
        sound.set_volume(min(self.volume, 1))
        sound.play()

    def stop(self) -> None:
        if self.device.is_open:
            pygame.mixer.stop()

    def close(self) -> None:
        self._loaded.clear()
        self.device.close()

    def _sound(self, name: str) -> pygame.mixer.Sound:
        if name not in self._loaded:
            self._loaded[name] = pygame.mixer.Sound(_FOLDER / f"{name}.wav")
        return self._loaded[name]


def _windows_has_no_device() -> bool:
    """SDL would wait eight seconds for one to appear, with the window frozen."""
    if sys.platform == "win32" and "SDL_AUDIODRIVER" not in os.environ:
        import ctypes

        return not ctypes.windll.winmm.waveOutGetNumDevs()
    return False
