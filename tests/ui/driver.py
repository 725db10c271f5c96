"""A player at a window that is not shown. It knows no game, and acts only through pygame events."""

import math
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pkgutil import walk_packages

import pygame

from game import progress, ui
from game.storage.settings import Settings
from game.text.translator import Translator
from game.ui.app.application import App
from game.ui.app.input import HAND_OVER
from game.ui.core.frame import Frame
from game.ui.core.picture_cache import PictureCache
from game.ui.core.stack import Scene
from game.ui.scenes.navigation import open_table
from game.ui.scenes.results.results import ResultsScene
from game.ui.table.animations.base import Animation
from game.ui.table.scene import TableScene

# Work on files is done before the next frame, however busy the machine is.
REAL_PATIENCE, progress.PATIENCE = progress.PATIENCE, None

SMALL = (640, 360)
FRAME = 1 / 60
PAUSE = HAND_OVER + 0.1
_STRIDE = 0.1
_MOST_STEPS = 3000


def left_button(kind, pixel):
    return pygame.Event(kind, pos=pixel, button=pygame.BUTTON_LEFT)


def key_event(kind, key, mod=0):
    return pygame.Event(kind, key=key, mod=mod, unicode="", scancode=0)


def plainly(commands, size):
    """The pixels that painting every stroke gives."""
    surface = pygame.Surface(size)
    for command in commands:
        command.paint(surface, *command.details)
    return pygame.image.tobytes(surface, "RGB")


@cache
def ui_modules():
    return [import_module(one.name) for one in walk_packages(ui.__path__, f"{ui.__name__}.")]


@cache
def scene_class(name):
    """A name that no scene has is an error: a misspelt one must not pass for a scene that is not shown."""
    (found,) = {getattr(module, name) for module in ui_modules() if hasattr(module, name)}
    assert issubclass(found, Scene)
    return found


class Driver:
    """Starts at the menu, or at the table of `record`. The speed is instant unless `settings` says not.

    A `target` is a control's key. Clicks and keys come `after` a pause that no double click has.
    `preloads` draw the next screen's pictures after each wait, which makes a test slow.
    The window starts out of focus, so that nothing moves while somebody is asked.
    """

    def __init__(self, record=None, size=SMALL, preloads=False, **settings):
        if not pygame.display.get_surface():
            pygame.display.set_mode((1, 1))  # pygame_gui needs a pixel format to convert to
        self.preloads = preloads
        settings = Settings(
            **{
                "speed": "instant",
                "computer_speed": settings.get("speed", "instant"),
                "ask_all_in": False,
                **settings,
            }
        )
        self.app = App(pygame.Surface(size), settings, Translator(settings.language or "en"))
        self.app.is_active = False
        if record:
            open_table(self.app, record)
        with self.unseen():
            self.wait(0)

    @property
    def frame(self):
        if not self.app.frame.commands:  # many tests resize or move on before they look
            self.app.draw()
        return self.app.frame

    @property
    def scene(self):
        return self.app.stack.top

    @property
    def table(self):
        return next((scene for scene in self.app.stack.scenes if isinstance(scene, TableScene)), None)

    @property
    def question(self):
        return self.table and self.table.question

    @property
    def moves(self):
        return list(self.table.match.record.moves)

    @property
    def asks(self):
        """Whether a question is in view, with nothing opened over it."""
        return bool(self.question) and (self.scene is self.table or self.shows("QuestionScene"))

    @property
    def finished(self):
        return isinstance(self.scene, ResultsScene)

    @property
    def usable(self):
        return [control.key for control in self.frame.controls if control.usable]

    @property
    def texts(self):
        """Those of the last frame, without what came from cached pictures."""
        return [texts_drawn.text for texts_drawn in self.frame.texts_drawn]

    def shows(self, *names):
        """Whether the top scene is of one of these classes, so that a test need not know their modules."""
        return isinstance(self.scene, tuple(map(scene_class, names)))

    def says(self, words):
        return any(words in text for text in self.texts)

    def send(self, *events, after=0.0):
        if after:
            self.wait(after)
        self.app.step(0, events)

    def wait(self, seconds=PAUSE):
        """One step of the app, in which an animation advances by a tenth of a second at most."""
        self.app.step(seconds)
        if self.preloads:
            self.app.use_spare_time()

    @contextmanager
    def unseen(self):
        """Time passes, and no frame is drawn until the first step afterwards."""
        self.app.draw = lambda: None
        try:
            yield
        finally:
            del self.app.draw

    def finish_preloading(self):
        while self.app.preloads:
            self.app.preloads.work_until(math.inf)

    def picture(self):
        return pygame.image.tobytes(self.frame.surface, "RGB")

    def picture_afresh(self):
        """The scenes drawn with an empty picture cache, and every stroke painted. Tips are left out."""
        surface, focus = self.frame.surface, self.app.input.focus
        frame = Frame(surface, PictureCache(surface.size, self.app.pictures.text_scale), focus)
        self.app.stack.draw(frame)
        self.app.notice.draw(frame)
        return plainly(frame.commands, surface.size)

    def settle(self, watch=None):
        """Let time pass until somebody is asked or the game is over. `watch` is called at every step."""
        for _ in range(_MOST_STEPS):
            if self.asks or not isinstance(self.scene, Animation | TableScene):
                return self.question
            if watch:
                watch()
            self.wait(_STRIDE)
        raise AssertionError(f"the players are stranded in {self.scene}")

    def resize(self, size=None):
        """Also forgets all cached pictures, so that the next frame's `texts_drawn` is complete."""
        self.app.resize(pygame.Surface(size or self.app.frame.surface.size))
        self.wait(0)

    def pixel(self, target, across=0.5):
        control = self.frame.find(target)
        assert control, f"{target!r} is not on the screen, which has {self.usable}"
        box, scale = control.box, self.frame.scale
        return round((box.x + box.w * across) * scale), round(box.centery * scale)

    def point(self, target):
        self.point_at(self.pixel(target))

    def point_at(self, pixel):
        self.send(pygame.Event(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0)))

    def click(self, target, across=0.5, after=PAUSE):
        self.click_at(self.pixel(target, across), after)

    def click_at(self, pixel, after=PAUSE):
        down, up = left_button(pygame.MOUSEBUTTONDOWN, pixel), left_button(pygame.MOUSEBUTTONUP, pixel)
        self.send(down, up, after=after)

    def drag(self, target, start, end):
        """From one share of the control's width to another."""
        origin, goal = self.pixel(target, start), self.pixel(target, end)
        self.send(left_button(pygame.MOUSEBUTTONDOWN, origin), after=PAUSE)
        self.point_at(goal)
        self.send(left_button(pygame.MOUSEBUTTONUP, goal))

    def wheel(self, turn):
        self.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=turn, flipped=False))

    def press(self, key, mod=0, after=PAUSE):
        self.send(key_event(pygame.KEYDOWN, key, mod), key_event(pygame.KEYUP, key, mod), after=after)

    def type(self, text):
        self.send(*(pygame.Event(pygame.TEXTINPUT, text=letter) for letter in text))

    def fill(self, target, text):
        """Replace what a text field holds, and leave it."""
        self.click(target)
        self.type(text)
        self.press(pygame.K_RETURN)
