"""The page of keyboard shortcuts."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.text.translator import Translator
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.intents import SHORTCUTS
from game.ui.core.theme import Gap, Icon, Type
from game.ui.kit.article import Aside
from game.ui.scenes.help.figures import Prop
from game.ui.scenes.help.props import PORTER, YOU, die, guest
from game.ui.scenes.help.topic import Topic

_ARROWS = ("left", "up", "down", "right")
_FIXED = {
    "next": ("tab",),
    "previous": ("shift", "tab"),
    "arrows": _ARROWS,
    "enter": ("enter",),
    "space": ("space",),
    "escape": ("escape",),
    "page": ("page_up", "page_down"),
    "full_screen": ("f11",),
}
_COLUMN, _CAP = 176, 25


def keyboard(words: Translator) -> Topic:
    topic = Topic(words, "rulebook", "keys", "key")
    topic.text_size = 15
    topic.show("enter", _key(words, "enter"), guest(YOU, "win"))
    topic.show("space", _key(words, "space"), die("3"), die("4"))
    topic.show("hint", _key(words, "h"), PORTER)
    letters = {intent.name.lower(): (pygame.key.name(key),) for key, intent in SHORTCUTS.items()}
    for does, keys in (_FIXED | letters).items():
        caps = Aside(partial(_draw_caps, words, keys), _COLUMN, _CAP + 3)
        topic.entry(caps, topic.word(f"does.{does}"), above=4)
    return topic


def _label(words: Translator, key: str) -> str:
    entry = f"rulebook.keys.cap.{key}"
    return "" if key in _ARROWS else words(entry) if words.has(entry) else key.upper()


def _key(words: Translator, key: str) -> Prop:
    return Prop(130 if len(key) > 1 else 62, 58, partial(_draw_cap, words, key))


def _draw_caps(words: Translator, keys: Sequence[str], canvas: Canvas, box: Box) -> None:
    row = Cutter(centred(box.center, box.w, _CAP))
    row.right(10)
    widest = row.rest.w / len(keys) - 4
    for key in reversed(keys):
        width = canvas.width_of(_label(words, key), Type.NOTE, True) + 16
        _draw_cap(words, key, canvas, row.right(min(widest, max(30, width)), Gap.TIGHT))


def _draw_cap(words: Translator, key: str, canvas: Canvas, box: Box) -> None:
    theme = canvas.theme
    canvas.panel(box.move(0, box.h / 10), theme.ink, radius=box.h / 4)
    canvas.panel(box, (theme.field, theme.panel), theme.accent_dark, box.h / 4)
    if label := _label(words, key):
        canvas.text(label, inset(box, Gap.TIGHT, 1), min(24, box.h * 0.52), theme.text, CENTRE, bold=True)
    else:
        canvas.icon(key, box.center, Icon.SMALL, theme.text)
