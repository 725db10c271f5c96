"""Plays the effects in assets/sounds. Without an audio device the game goes on in silence."""

import os
import sys

import pygame

from game.formats.shipped import ASSETS

_CHANNELS = 16
_FOLDER = ASSETS / "sounds"


class Sounds:
    def __init__(self, volume: float = 1.0) -> None:
        self.volume = volume
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._open = False
        self._unavailable = False

    def play(self, name: str) -> None:
        if self.volume <= 0 or not self._ready():
            return
        sound = self._sound(name)
        sound.set_volume(min(self.volume, 1))
        sound.play()

    def stop(self) -> None:
        if self._open and pygame.mixer.get_init():
            pygame.mixer.stop()

    def close(self) -> None:
        self._loaded.clear()
        if self._open:
            pygame.mixer.quit()
            self._open = False

    def _sound(self, name: str) -> pygame.mixer.Sound:
        if name not in self._loaded:
            self._loaded[name] = pygame.mixer.Sound(_FOLDER / f"{name}.wav")
        return self._loaded[name]

    def _ready(self) -> bool:
        """Opening the device can be slow, so it waits for the first sound and fails only once."""
        if self._unavailable:
            return False
        if not (self._open and pygame.mixer.get_init()):
            self._loaded.clear()
            if _windows_has_no_device():
                self._unavailable = True
                return False
            try:
                pygame.mixer.init(buffer=512)
            except (pygame.error, NotImplementedError):  # the latter: pygame built without a mixer
                self._unavailable = True
                return False
            pygame.mixer.set_num_channels(_CHANNELS)
            self._open = True
        return True


def _windows_has_no_device() -> bool:
    """SDL would wait eight seconds for one to appear, with the window frozen."""
    if sys.platform == "win32" and "SDL_AUDIODRIVER" not in os.environ:
        import ctypes

        return not ctypes.windll.winmm.waveOutGetNumDevs()
    return False
