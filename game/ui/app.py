"""The app: time and input go in, frames come out. It needs no window, only a surface."""

import contextlib
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import pygame

from game.files.settings import Settings, save_settings
from game.text.words import Words
from game.ui.art.palette import WHITE
from game.ui.art.sprites import Sprites
from game.ui.canvas import Canvas
from game.ui.input import Input
from game.ui.page import Control, Page
from game.ui.rehearsal import rehearsal
from game.ui.scenes.dropping import dropped
from game.ui.scenes.menu import Menu
from game.ui.sound import Sounds
from game.ui.stack import Chore, Scene, Stack
from game.ui.still import Still
from game.ui.widgets.notice import Notice
from game.ui.widgets.tooltip import draw_tip

_CHORE_SECONDS = 0.006
_AIMED = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL, pygame.KEYDOWN, pygame.TEXTINPUT)
_LARGER_TEXT = 1.25
_LONGEST_STEP = 0.1
_CHANGES_A_FRAME = 40


class App:
    def __init__(self, surface: pygame.Surface, settings: Settings, words: Words) -> None:
        pygame.font.init()
        self.settings = settings
        self.words = words
        self.sounds = Sounds(0 if settings.muted else settings.volume / 100)
        self.stack = Stack()
        self.input = Input(self.stack, self.sounds)
        self.notice = Notice()
        self.running = True
        self._chores: list[Chore] = []
        self._work: list[Iterator[None]] = []
        self._tip: Control | None = None
        self._drawn_at = -1
        self._still = Still(self.stack)
        self.resize(surface)
        self.home()

    def resize(self, surface: pygame.Surface) -> None:
        self.sprites = Sprites(surface.size, self._text_scale)
        self.page = Page(surface, self.sprites, self.input.attention)
        self._work = [chore(self._scratch()) for chore in self._chores]
        self._work.append(self.sprites.stocking(surface))
        self._rehearsed_at = -1
        self._still.forget()
        self._stale = True

    def home(self) -> None:
        self.stack.reset(Menu(self))

    def start_afresh(self, scene: Scene) -> None:
        """After an error: nothing that may have caused it is kept."""
        self.stack.reset(scene)
        self._chores, self._work, self.input.attention.typing = [], [], None
        self.page.surface.set_clip(None)

    def quit(self) -> None:
        self.running = False

    @property
    def _text_scale(self) -> float:
        return _LARGER_TEXT if self.settings.larger_text else 1.0

    def apply_settings(self) -> None:
        if self.sprites.text_scale != self._text_scale:
            self.resize(self.page.surface)
        self.sounds.volume = 0 if self.settings.muted else self.settings.volume / 100
        with contextlib.suppress(OSError):  # they still hold until the game is closed
            save_settings(self.settings)

    def notify(self, text: str, warning: bool = False) -> None:
        self.notice.say(text, warning)

    def prepare(self, chore: Chore) -> None:
        """The newest chores are remembered, to be done again after a resize."""
        self._chores = [*self._chores[-1:], chore]
        self._work.insert(0, chore(self._scratch()))  # the newest is needed soonest

    @property
    def has_chores(self) -> bool:
        return bool(self._work)

    def step(self, seconds: float, events: Iterable[pygame.Event] = ()) -> bool:
        """Returns whether there is a new frame to show."""
        self.input.now += seconds
        drawn = False
        for event in events:
            if self._stale and event.type in _AIMED:
                drawn = self._settle(0)  # input acts on what is on the screen, never on an outdated frame
            self._handle(event)
        self._stale |= self.input.entry.update(seconds, self.page)
        self._stale |= self.notice.update(seconds)
        drawn |= self._settle(min(seconds, _LONGEST_STEP))
        if not drawn:
            self._do_chores()
        return drawn

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.settings.full_screen = not self.settings.full_screen
            self.apply_settings()
        elif event.type == pygame.DROPFILE:
            dropped(self, Path(event.file))
        else:
            self.input.handle(event, self.page)
        if event.type != pygame.MOUSEMOTION or self.input.attention.pressed is not None:
            self._stale = True
            self._still.forget()

    def _settle(self, seconds: float) -> bool:
        """Let scenes hand over to each other until one has something to show, and draw it."""
        for _ in range(_CHANGES_A_FRAME):
            changes = self.stack.changes
            self._stale |= self.stack.top.update(seconds)
            if changes == self.stack.changes:
                break
            seconds = 0
        self._stale |= self.input.follow(self.page) or self._drawn_at != self.stack.changes
        tip = self.input.explained(self.page)
        if not self._stale and (tip and tip.key) == (self._tip and self._tip.key):
            return False
        self.draw()
        return True

    def draw(self) -> None:
        page = self.page = Page(self.page.surface, self.sprites, self.input.attention)
        self._still.draw(page)
        for overlay in page.overlays:
            overlay(page)
        self.input.entry.draw(page)
        if focused := page.find(self.input.attention.focused):
            page.panel(focused.box.inflate(8, 8), None, WHITE, 12, 2.5)
        self.notice.draw(page)
        self._stale, self._drawn_at = self.input.follow(page), self.stack.changes
        self._tip = self.input.explained(page)
        if self._tip and self._tip.tip:
            draw_tip(page, self._tip.box, self._tip.tip())

    def _scratch(self) -> Canvas:
        """Has the window's scale and sprites, but what is drawn on it goes nowhere."""
        canvas = Canvas(self.page.surface, self.sprites)
        canvas.surface = pygame.Surface((1, 1), 0, self.page.surface)
        return canvas

    def _do_chores(self) -> None:
        if self._rehearsed_at != self.stack.changes:
            self._rehearsed_at = self.stack.changes
            self._work.insert(0, rehearsal(self, self.stack.top, self._scratch()))
        deadline = time.perf_counter() + _CHORE_SECONDS
        while self._work and time.perf_counter() < deadline:
            try:
                next(self._work[0])
            except StopIteration:
                del self._work[0]
