"""A face from a photo, between a costume's body and its hat. It acts by tilting, and by hands and marks.

All measures are in the frame of a guest's small drawing, which is 200 by 220.
"""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.people.portrait import FacePhoto
from game.rules.declaring import Costume
from game.ui.art.drawings import Crop, rendered, shapes_of
from game.ui.art.inks import BLUE, GREEN, PURPLE, RED
from game.ui.art.own_pictures import cropped, decoded
from game.ui.art.palette import INK, IVORY, SLATE
from game.ui.art.props import moved, reinked, shape
from game.ui.core.paint.colours import RGB, WHITE, from_hex
from game.ui.core.paint.svg import paint

BUST: Crop = (0, 0, 200, 220)
WITH_ARMS: Crop = (-60, -50, 320, 270)
_OVAL = Vector2(84, 104)
_MIDDLE, _PIVOT = Vector2(100, 104), Vector2(100, 150)  # of the oval, and of its tilt
_RIM = 1.6
_SLEEVE_INKS = ("#4A1026", "#9C1F2E")  # in the drawings of hands

SLEEVES: dict[Costume, tuple[RGB, RGB]] = {  # the shade, and the cloth
    "captain": (INK, SLATE),
    "chef": (from_hex("#BDB6A8"), WHITE),
    "dancer": (GREEN.darkest, GREEN.dark),
    "gardener": (from_hex("#DCC9A2"), IVORY),
    "jester": (RED.dark, RED.main),
    "king": (RED.darkest, RED.dark),
    "magician": (SLATE, INK),
    "painter": (BLUE.main, BLUE.light),
    "pilot": (from_hex("#4E2A1A"), from_hex("#7A4426")),
    "queen": (PURPLE.darkest, PURPLE.main),
}


class _Pose(NamedTuple):
    tilt: float = 0  # degrees, clockwise
    hands: str = ""
    cheeks: str = ""  # a mark that tilts with the face
    mark: str = ""


_POSES = {  # by mood or by gesture; any other is upright and plain
    "win": _Pose(-6, "", "blush", "sparkle"),
    "lose": _Pose(8, "", "tear", "cloud"),
    "winner": _Pose(-6, "cheer", "blush"),
    "cheer": _Pose(-7, "cheer", "blush", "sparkle"),
    "carry": _Pose(-5, "", "blush", "sparkle"),
    "keen": _Pose(3),
    "point": _Pose(5, mark="surprise"),
    "ponder": _Pose(7, "think", mark="question"),
    "tense": _Pose(-3, "dismay", mark="sweat"),
    "shock": _Pose(-9, "dismay", "tear", "surprise"),
}


class Outfit(NamedTuple):
    """The shapes around a photo, from back to front. The photo lies between `body` and `hat`."""

    arms_behind: str
    body: str
    hat: str
    arms_in_front: str
    tilt: float

    @property
    def middle(self) -> Vector2:
        return _PIVOT + (_MIDDLE - _PIVOT).rotate(self.tilt)


def figure_of(costume: Costume, acting: str) -> Outfit:
    pose, hands = _POSES.get(acting, _Pose()), ""
    if pose.hands:
        sleeves = dict(zip(_SLEEVE_INKS, SLEEVES[costume], strict=True))
        hands = moved(reinked(shapes_of(f"costumes/hands-{pose.hands}"), sleeves), *WITH_ARMS[:2])
    body = shapes_of(f"costumes/{costume}-body")
    shade, cloth = SLEEVES[costume]
    to_the_waist = shape("M12 219H188V340H12Z", cloth) + shape("M44 219H156L150 340H50Z", shade, 0.5)
    head = _mark(pose.cheeks) + shapes_of(f"costumes/{costume}-hat")
    hat = f'<g transform="rotate({pose.tilt} {_PIVOT.x} {_PIVOT.y})">{head}</g>{_mark(pose.mark)}'
    behind, in_front = (hands, "") if pose.hands == "cheer" else ("", hands)
    return Outfit(behind, to_the_waist + body, hat, in_front, pose.tilt)


def _mark(name: str) -> str:
    return shapes_of(f"costumes/mark-{name}") if name else ""


@lru_cache(maxsize=16)
def pixels_of(portrait: FacePhoto) -> Surface:
    return decoded(portrait.picture)


def blit_face(onto: Surface, pixels: Surface, middle: Vector2, scale: float, tilt: float = 0) -> None:
    """Draw the oval with its ivory rim. `middle` is in pixels, and `scale` in pixels to a unit."""
    size = max(1, round(_OVAL.x * scale)), max(1, round(_OVAL.y * scale))
    photo = cropped(pixels, size)
    photo.blit(
        rendered(_oval(0, WHITE), (-_OVAL.x / 2, -_OVAL.y / 2, _OVAL.x, _OVAL.y), size),
        special_flags=pygame.BLEND_RGBA_MULT,
    )
    margin = round(3 * _RIM * scale) + 1
    whole = size[0] + 2 * margin, size[1] + 2 * margin
    view = -whole[0] / scale / 2, -whole[1] / scale / 2, whole[0] / scale, whole[1] / scale
    face = rendered(_oval(_RIM + 0.8, INK) + _oval(_RIM, IVORY), view, whole)
    face.blit(photo, (margin, margin))
    face = pygame.transform.rotozoom(face, -tilt, 1) if tilt else face
    onto.blit(face, face.get_rect(center=middle))


def _oval(wider: float, colour: RGB) -> str:
    return f'<ellipse rx="{_OVAL.x / 2 + wider}" ry="{_OVAL.y / 2 + wider}" fill="{paint(colour)}"/>'


def blit_cameo(onto: Surface, portrait: FacePhoto, mood: str) -> None:
    """Draw the face on a disc. It goes without its costume, as the face is all that can be read there."""
    tilt = _POSES.get(mood, _Pose()).tilt
    blit_face(onto, pixels_of(portrait), Vector2(onto.size) / 2, onto.height / 128, 1.5 * tilt)


def dressed(face: Surface, costume: Costume, acting: str, view: Crop, size: tuple[int, int]) -> Surface:
    """The part `view` of the figure, filling `size`."""
    figure, scale = figure_of(costume, acting), size[0] / view[2]
    picture = rendered(figure.arms_behind + figure.body, view, size)
    blit_face(picture, face, (figure.middle - view[:2]) * scale, scale, figure.tilt)
    picture.blit(rendered(figure.hat + figure.arms_in_front, view, size))
    return picture
