"""The page of keyboard shortcuts."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.text.translator import Translator
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.shortcuts import SHORTCUTS
from game.ui.scenes.help.topic import Topic
from game.ui.widgets.article import Aside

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
_COLUMN, _CAP = 210, 28


def keyboard(words: Translator) -> Topic:
    topic = Topic(words, "rulebook", "keys", "key")
    letters = {control.replace(" ", "_"): (pygame.key.name(key),) for key, control in SHORTCUTS.items()}
    for does, keys in (_FIXED | letters).items():
        caps = Aside(partial(_draw_caps, words, keys), _COLUMN, _CAP + 3)
        topic.entry(caps, topic.word(f"does.{does}"), above=8)
    return topic


def _draw_caps(words: Translator, keys: Sequence[str], canvas: Canvas, box: Box) -> None:
    theme = canvas.theme
    row = Cutter(centred(box.center, box.w, _CAP))
    row.right(16)
    widest = row.rest.w / len(keys) - 5
    for key in reversed(keys):
        entry = f"rulebook.keys.cap.{key}"
        label = "" if key in _ARROWS else words(entry) if words.has(entry) else key.upper()
        cap = row.right(min(widest, max(32, canvas.measure(label, 400, 14, True)[0] + 20)), 5)
        canvas.panel(cap.move(0, 3), theme.accent_dark, radius=6)
        canvas.panel(cap, (theme.text, theme.paper_dark), radius=6)
        if label:
            canvas.text(label, inset(cap, 3, 1), 14, theme.ink, CENTRE, bold=True)
        else:
            canvas.icon(key, cap.center, 14, theme.ink)
