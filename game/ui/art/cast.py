"""A board's own people."""

from game.people.cast import persons_of
from game.rules.declaring import CastMember
from game.ui.art.guests import Mood, draw_bust
from game.ui.core.boxes import Point
from game.ui.core.canvas import Canvas


def draw_cast_member(canvas: Canvas, member: CastMember, mood: Mood, foot: Point, width: float) -> None:
    draw_bust(canvas, persons_of([member])[0].look, mood, foot, width)
