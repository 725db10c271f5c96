"""The first screen."""

from functools import partial

from game.storage.saves.folder import saved_games
from game.ui.art.logos import crest, logo
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Control, Frame
from game.ui.core.stack import AppContext, Scene
from game.ui.scenes.games import GAMES
from game.ui.scenes.saves.saved_games import SavedGames, continue_latest
from game.ui.scenes.settings.pause import Pause
from game.ui.scenes.setup.setup import SetupScene
from game.ui.scenes.tutorial.controller import open_tutorial
from game.ui.widgets.buttons import Button
from game.ui.widgets.ornament import draw_ground, framed_panel


class Menu(Scene):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.has_saves = bool(saved_games())

    def escape(self) -> None:
        self.app.stack.push(Pause(self.app, in_game=False))

    def draw(self, frame: Frame) -> None:
        theme = frame.theme
        words, cut = self.words, Cutter(centred(frame.content.center, 1200, 680))
        small_print, bar = cut.bottom(22, 6), cut.top(48, 16)
        tables = dict(
            zip(
                GAMES,
                columns(centred(cut.rest.center, 600 * len(GAMES), cut.rest.h), len(GAMES), 24),
                strict=True,
            )
        )
        self._hall(frame, tables)
        self._draw_bar(frame, bar)
        for game, box in tables.items():
            begin = partial(self._set_up, game)
            if frame.add(Control(("table", game), Box(box.topleft, (box.w, box.h - 90)), begin)):
                frame.panel(box, None, theme.accent_light, 16, 4)
            button = Button(
                ("play", game), words("menu.play", title=words(f"title.{game}")), begin, "play", main=True
            )
            row = Cutter(centred((box.centerx, box.bottom - 56), box.w - 56, 56))
            button.draw(frame, row.left(310, 12), 20)
            learn, tip = partial(self._learn, game), words("guide.learn_tip")
            Button(("learn", game), words("guide.learn"), learn, "bulb", tip=tip).draw(frame, row.rest, 18)
        frame.text(words("menu.small_print"), small_print, 13, theme.muted, CENTRE)

    def _draw_bar(self, frame: Frame, box: Box) -> None:
        words, app = self.words, self.app
        none = "" if self.has_saves else words("saves.none")
        buttons = [
            Button(
                "continue",
                words("menu.continue"),
                lambda: continue_latest(app),
                "play",
                refusal=none,
                main=True,
            ),
            Button(
                "saves", words("saves.title"), lambda: app.stack.push(SavedGames(app)), "book", refusal=none
            ),
            Button("settings", words("pause.settings"), self.escape, "gear"),
            Button("quit", words("menu.quit"), app.quit, "close"),
        ]
        for button, cell in zip(buttons, columns(box, len(buttons), 24), strict=True):
            button.draw(frame, cell, 18)

    def _hall(self, canvas: Canvas, tables: dict[str, Box]) -> None:
        theme = canvas.theme
        draw_ground(canvas)
        for game, box in tables.items():
            framed_panel(canvas, box, theme.cloth if game == "casino_royal" else theme.anchor_cloth)
        for game, box in tables.items():
            cut = Cutter(inset(box, 30, 22))
            canvas.image(crest(game, canvas.px(420)), cut.top(318).center)
            canvas.image(logo(game, canvas.px(480)), cut.top(68, 4).center)
            canvas.text(self.words(f"menu.about.{game}"), cut.top(64), 18, theme.text, CENTRE)

    def _learn(self, game: str) -> None:
        open_tutorial(self.app, game)

    def _set_up(self, game: str) -> None:
        self.app.stack.push(SetupScene(self.app, game))
