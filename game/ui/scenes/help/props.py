"""The props that both games' pictures use."""

from collections.abc import Callable

import pygame

from game.ui.art.anchor import quay
from game.ui.art.dice.faces import die_face
from game.ui.art.drawings import draw_art
from game.ui.art.guests import Mood, drawing_of
from game.ui.core.boxes import Box, centred
from game.ui.core.canvas import Canvas
from game.ui.scenes.help.figures import Prop

YOU, RIVAL, THIRD = range(3)  # the guests who act the rules out


def picture(width: float, height: float, render: Callable[[int], pygame.Surface]) -> Prop:
    """`render` takes the height in pixels."""
    return Prop(width, height, lambda canvas, box: canvas.image(render(canvas.px(box.h)), box.center))


def drawn(name: str, width: float, height: float, behind: bool = False) -> Prop:
    return Prop(width, height, lambda canvas, box: draw_art(canvas, name, box), behind)


def tagged(prop: Prop, text: str) -> Prop:
    return prop._replace(tag=text)


def guest(who: int, mood: Mood = "calm") -> Prop:
    return drawn(drawing_of(who, mood), 130, 143, behind=True)


def winner(who: int) -> Prop:
    def paint(canvas: Canvas, box: Box) -> None:
        draw_art(canvas, drawing_of(who, "winner"), box, crop=(0, 0, 320, 240))

    return Prop(200, 150, paint, behind=True)


def piece(who: int) -> Prop:
    return drawn(drawing_of(who, "token"), 70, 77)


def die(face: str, size: float = 62) -> Prop:
    return picture(size, size, lambda pixels: die_face(face, pixels))


def stack(who: int, count: int) -> Prop:
    def paint(canvas: Canvas, box: Box) -> None:
        canvas.stand(quay.stack(who, count, canvas.px(box.w)), (box.centerx, box.bottom + 4))

    return Prop(52, 30 + 7 * count, paint)


def _arrow(canvas: Canvas, box: Box) -> None:
    canvas.panel(centred(box.midtop, box.w, box.w), canvas.theme.text, canvas.theme.ink, box.w / 2, 1.4)
    canvas.icon("right", box.midtop, box.w * 0.6, canvas.theme.ink)


ARROW = Prop(26, 40, _arrow, behind=True)
PORTER = drawn("guests/porter", 130, 143, behind=True)
