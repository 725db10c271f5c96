"""The large pictures of the winner's poster."""

from collections.abc import Iterator

from game.play.match import Match, guests_of
from game.rules.royal.state import RoyalState
from game.ui.core.canvas import Canvas
from game.ui.scenes.results.layout import poster_layout
from game.ui.scenes.results.paper import draw_band
from game.ui.scenes.results.sky import draw_sky
from game.ui.scenes.results.victories import likely_sunset
from game.ui.scenes.results.winners import draw_winners


def large_pictures(canvas: Canvas, match: Match) -> Iterator[None]:
    if sunset := likely_sunset(match):
        layout = poster_layout(canvas, 0)
        yield
        draw_sky(canvas, layout, sunset)
        yield
        draw_band(canvas, layout.band)
        if isinstance(match.state, RoyalState) and (runner := match.state.lap) is not None:
            yield
            draw_winners(canvas, layout.sky, (guests_of(match.record)[runner],))
