"""Choosing one of the two guided games."""

from functools import partial

from game.ui.art.guests import draw_porter
from game.ui.art.inks import BLUE
from game.ui.art.shapes import draw_sunburst
from game.ui.core.boxes import Cutter, centred
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.stack import Scene
from game.ui.core.theme import Gap, Type
from game.ui.kit.cover import Cover
from game.ui.kit.page import draw_page
from game.ui.scenes.games import GAMES
from game.ui.scenes.tutorial.controller import open_tutorial


class Guides(Scene):
    def draw(self, frame: Frame) -> None:
        words = self.words
        cut = Cutter(centred(draw_page(frame, self, words("guide.learn"), BLUE).center, 1100, 420))
        for game, side in zip(GAMES, (cut.left, cut.right), strict=True):
            cover = Cover(game, words(f"title.{game}"), words(f"menu.line.{game}"))
            cover.draw(frame, ("learn", game), side(316, 50), partial(open_tutorial, self.app, game))
        plaque = cut.bottom(110)
        draw_sunburst(frame, cut.rest.center, 220, BLUE.light, 0.7)
        draw_porter(frame, cut.rest.inflate(-100, 0))
        frame.panel(plaque, frame.theme.text, radius=10, cut=True)
        frame.text(
            words("menu.which_guide"), plaque.inflate(-36, -Gap.LARGE), Type.LARGE, frame.theme.ink, CENTRE
        )
