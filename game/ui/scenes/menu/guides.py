"""Choosing one of the two guided games."""

from functools import partial

from game.ui.art.guests import draw_porter
from game.ui.art.inks import BLUE
from game.ui.art.lobby import cornice_corners, draw_room
from game.ui.art.shapes import draw_sunburst
from game.ui.core.boxes import Cutter, centred
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.stack import Scene
from game.ui.scenes.games import GAMES
from game.ui.scenes.tutorial.controller import open_tutorial
from game.ui.widgets.buttons import Button
from game.ui.widgets.cover import Cover


class Guides(Scene):
    def draw(self, frame: Frame) -> None:
        words, (back, _) = self.words, cornice_corners(frame)
        cut = Cutter(centred(draw_room(frame, words("guide.learn"), BLUE).center, 1100, 420))
        for game, side in zip(GAMES, (cut.left, cut.right), strict=True):
            cover = Cover(game, words(f"title.{game}"), words(f"menu.line.{game}"))
            cover.draw(frame, ("learn", game), side(316, 50), partial(open_tutorial, self.app, game))
        plaque = cut.bottom(110)
        draw_sunburst(frame, cut.rest.center, 220, BLUE.light, 0.7)
        draw_porter(frame, cut.rest.inflate(-100, 0))
        frame.panel(plaque, frame.theme.text, radius=10, cut=True)
        frame.text(words("menu.which_guide"), plaque.inflate(-36, -16), 19, frame.theme.ink, CENTRE)
        Button("back", words("back"), self.close, "left", inks=BLUE).draw(frame, back, 13.5)
