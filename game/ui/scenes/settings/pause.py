"""The pause menu, with the settings."""

from collections.abc import Callable
from functools import partial

from game.storage.settings import SPEEDS
from game.text.catalogue import languages, own_name
from game.text.translator import Translator
from game.ui.core.boxes import Box, Cutter, columns
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext
from game.ui.scenes.help.rulebook import Shortcuts
from game.ui.widgets.buttons import Button, Options, choice
from game.ui.widgets.confirm import Confirm
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.ornament import heading
from game.ui.widgets.slider import slider


class Pause(Dialog):
    size = (760, 540)
    parting = "pause.kept"

    def __init__(
        self,
        app: AppContext,
        in_game: bool = True,
        kept: bool = True,
        more: Callable[[], list[Button]] = list,
    ) -> None:
        super().__init__(app)
        self.in_game = in_game
        self._languages = Options("language", 4)
        self.kept, self.more = kept, more

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words, settings, cut = self.words, self.app.settings, Cutter(box)
        heading(frame, words("pause.title" if self.in_game else "pause.settings"), cut.top(50, 14), 32)

        def row(name: str) -> Box:
            line = Cutter(cut.top(42, 14))
            frame.text(words(f"pause.{name}"), line.left(190, 10), 18, frame.theme.text)
            return line.rest

        names = {code: own_name(code) for code in languages()}
        self._languages.draw(
            frame, row("language"), choice("language", names, words.language, self._speak), 15
        )
        speeds = {speed: words(f"speed.{speed}") for speed in SPEEDS}
        Options("speed", 4).draw(
            frame, row("speed"), choice("speed", speeds, settings.speed, partial(self._set, "speed")), 15
        )
        for name in ("larger_text", "reduced_motion", "full_screen"):
            states = {False: words("pause.disabled"), True: words("pause.enabled")}
            Options(name, 2).draw(
                frame, row(name), choice(name, states, getattr(settings, name), partial(self._set, name)), 15
            )
        line = Cutter(row("volume"))
        mute = partial(self._set, "muted", not settings.muted)
        Button("mute", words("pause.mute"), mute, chosen=settings.muted).draw(frame, line.right(108, 10), 15)
        slider(frame, "volume", line.rest, settings.volume / 100, self._volume, self._nudge)
        self._ways_out(frame, cut.bottom(50))

    def _ways_out(self, frame: Frame, box: Box) -> None:
        words = self.words
        buttons = [Button("resume", words("pause.resume" if self.in_game else "done"), self.close, main=True)]
        buttons.insert(0, Button("keys", words("rulebook.keys.title"), self._show_keys))
        if self.in_game:
            tip = words(self.parting) if self.kept else ""
            buttons[:0] = [Button("leave", words("pause.leave"), self._leave_game, tip=tip), *self.more()]
        for button, cell in zip(buttons[::-1], columns(box, max(2, len(buttons)), 12)[::-1], strict=False):
            button.draw(frame, cell)

    def _show_keys(self) -> None:
        self.app.stack.push(Shortcuts(self.app))

    def _leave_game(self) -> None:
        if self.kept:
            self.app.home()
        else:
            words = self.words
            self.app.stack.push(
                Confirm(self.app, words("pause.leave"), words("pause.not_kept"), self.app.home)
            )

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.apply_settings()

    def _speak(self, language: str) -> None:
        self.app.words = Translator(language)
        self._set("language", language)

    def _volume(self, share: float) -> None:
        if (volume := round(share * 20) * 5) != self.app.settings.volume:
            self.app.settings.muted = False
            self._set("volume", volume)
            self.app.sounds.play("chips")

    def _nudge(self, steps: int) -> None:
        self._volume(min(1.0, max(0.0, self.app.settings.volume / 100 + steps * 0.05)))
