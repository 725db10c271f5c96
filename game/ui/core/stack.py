"""The scene stack. The top scene gets time and input; those below may show through."""

from __future__ import annotations

from pathlib import Path
from typing import Protocol

from game.storage.settings import Settings
from game.text.translator import Translator
from game.ui.core.book_keeper import BookKeeper
from game.ui.core.frame import Focus, Frame
from game.ui.core.music import Track
from game.ui.core.preload import Preload
from game.ui.core.sound import Sounds
from game.ui.core.theme import Type


class AppContext(Protocol):
    """What the app offers its scenes."""

    stack: Stack
    focus: Focus
    keeper: BookKeeper
    is_active: bool  # whether the window has the keyboard
    settings: Settings
    sounds: Sounds
    words: Translator

    def apply_settings(self) -> None: ...
    def notify(self, text: str, warning: bool = False) -> None: ...
    def prepare(self, preload: Preload) -> None: ...
    def open_file(self, path: Path) -> None: ...
    def send_tour(self, path: Path, title: str) -> None: ...
    def open_on_desktop(self, path: Path) -> None: ...

    def expect_home(self) -> None: ...
    def home(self) -> None: ...
    def quit(self) -> None: ...


class Scene:
    opaque = True
    least_type = Type.LABEL  # no text is smaller; only a screen for a desk has less

    def __init__(self, app: AppContext) -> None:
        self.app = app

    @property
    def words(self) -> Translator:
        return self.app.words

    @property
    def music(self) -> Track | None:
        """What should be playing. None leaves that to the scenes below."""
        return None

    @property
    def is_asking(self) -> bool:
        """Whether its controls, except the steady ones, answer a question."""
        return False

    def draw(self, frame: Frame) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether the picture has changed."""
        return False

    def skip(self) -> bool:
        """A click on nothing, or Space. Returns whether that meant anything here."""
        return False

    def take_file(self, path: Path) -> bool:
        """A file was dropped on the window. Returns whether this scene has dealt with it."""
        return False

    def escape(self) -> None:
        self.close()

    def close(self) -> None:
        self.app.stack.pop(self)

    def leave(self) -> None:
        """The scene has been taken off the stack."""


class Stack:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self.changes = 0  # input that was meant for what came before a change is not for what follows
        self.hand_overs = 0  # changes after which another person is asked

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def music(self) -> Track:
        return next((wish for scene in reversed(self.scenes) if (wish := scene.music)), Track.SWING)

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self.changes += 1

    def pop(self, scene: Scene) -> None:
        """Take off `scene` and all above it."""
        while scene in self.scenes:
            self.scenes.pop().leave()
        self.changes += 1

    def clear_above(self, scene: Scene) -> None:
        while self.top is not scene:
            self.pop(self.top)
        self.changes += 1

    def clear(self) -> None:
        if self.scenes:
            self.pop(self.scenes[0])

    def reset(self, scene: Scene) -> None:
        self.clear()
        self.push(scene)

    def draw(self, frame: Frame, below: Scene | None = None) -> None:
        scenes = self.scenes[: self.scenes.index(below)] if below else self.scenes
        first = max(index for index, scene in enumerate(scenes) if scene.opaque)
        for scene in scenes[first:]:
            frame.least = scene.least_type
            scene.draw(frame)
