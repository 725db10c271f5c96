"""The settings. Each takes effect, and is saved, at once."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.storage.settings import SPEEDS
from game.text.catalogue import languages, own_name
from game.text.translator import Translator
from game.ui.art.inks import GREEN
from game.ui.core.boxes import Box, Cutter, centred, columns, rows
from game.ui.core.canvas import RIGHT
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button, Options, choice
from game.ui.kit.dialog import DESK, ReceptionDialog
from game.ui.kit.slider import slider
from game.ui.scenes.help.rulebook import Shortcuts
from game.views.pause import volume_label

_LOUDEST, _NOTCH = 100, 5

Row = Callable[[Frame, Box, str], None]
"""Draws the control for the setting of that name."""


class SettingsScene(ReceptionDialog):
    size = (DESK + 730, 680)

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._languages = Options("language", 4)
        self._rows: dict[str, Row] = {
            "language": self._draw_languages,
            "speed": self._draw_speeds,
            "computer_speed": self._draw_speeds,
            "ask_all_in": self._draw_switch,
            "guests_speak": self._draw_switch,
            "larger_text": self._draw_switch,
            "reduced_motion": self._draw_switch,
            "full_screen": self._draw_switch,
            "volume": self._draw_volume,
            "music_volume": self._draw_volume,
        }

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words = self.words
        cut = Cutter(self.draw_desk(frame, box, words("pause.settings"), words("pause.at_once")))
        self._draw_foot(frame, cut.bottom(Height.LARGE_BUTTON, Gap.LARGE))
        for (name, draw), row in zip(self._rows.items(), rows(cut.rest, len(self._rows)), strict=True):
            frame.rule(Box(row.x, row.bottom, row.w, 1), GREEN.dark)
            line = Cutter(centred(row.center, row.w, Height.BUTTON))
            frame.text(words(f"pause.{name}"), line.left(210, Gap.SMALL), Type.LARGE)
            draw(frame, line.rest, name)

    def _draw_foot(self, frame: Frame, box: Box) -> None:
        app, words, muted = self.app, self.words, self.app.settings.muted
        buttons = [
            Button("mute", words("pause.mute"), partial(self._set, "muted", not muted), chosen=muted),
            Button("keys", words("rulebook.keys.title"), lambda: app.stack.push(Shortcuts(app)), "key"),
            Button("done", words("done"), self.close, main=True),
        ]
        for button, cell in zip(buttons, columns(box, len(buttons), Gap.MEDIUM), strict=True):
            replace(button, inks=GREEN).draw(frame, cell, Type.ACTION if button.main else Type.BODY)

    def _draw_languages(self, frame: Frame, box: Box, name: str) -> None:
        names = {code: own_name(code) for code in languages()}
        buttons = choice(name, names, self.words.language, self._speak)
        self._languages.draw(frame, box, [replace(one, inks=GREEN) for one in buttons])

    def _draw_speeds(self, frame: Frame, box: Box, name: str) -> None:
        self._draw_choice(frame, box, name, {speed: self.words(f"speed.{speed}") for speed in SPEEDS})

    def _draw_switch(self, frame: Frame, box: Box, name: str) -> None:
        self._draw_choice(
            frame, box, name, {False: self.words("pause.disabled"), True: self.words("pause.enabled")}
        )

    def _draw_choice(self, frame: Frame, box: Box, name: str, labels: dict[Any, str]) -> None:
        buttons = choice(name, labels, getattr(self.app.settings, name), partial(self._set, name))
        Options(name, len(labels)).draw(frame, box, [replace(one, inks=GREEN) for one in buttons])

    def _draw_volume(self, frame: Frame, box: Box, name: str) -> None:
        settings, cut = self.app.settings, Cutter(box)
        volume = getattr(settings, name)
        level = volume_label(self.words, settings, name)
        frame.text(level, cut.right(48, Gap.TIGHT), Type.BODY, GREEN.palest, RIGHT, bold=True)
        slider(
            frame,
            name,
            cut.rest,
            volume / _LOUDEST,
            lambda share: self._set_volume(name, share * _LOUDEST),
            lambda steps: self._set_volume(name, getattr(settings, name) + steps * _NOTCH),
        )

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.apply_settings()

    def _speak(self, language: str) -> None:
        self.app.words = Translator(language)
        self._set("language", language)

    def _set_volume(self, name: str, wanted: float) -> None:
        volume = min(_LOUDEST, max(0, round(wanted / _NOTCH) * _NOTCH))
        if volume != getattr(self.app.settings, name):
            self.app.settings.muted = False
            self._set(name, volume)
            if name == "volume":  # the music is its own sample
                self.app.sounds.play("chips")
