"""An audit of what is on the screen, for any scene of any game."""

from functools import cache
from itertools import combinations, repeat

import pygame

from game.ui.core.text.lettering import LEADING
from game.ui.core.theme import Type

AT_A_DESK = ("Editor", "SurveyScene", "Gallery", "FileDialog", "RemixingGuide")
LEAST_CONTRAST = 4.5
_LEADING = 3  # a text's box has at least this much air above and below its letters
_ROUNDING = 1


def audit(driver, size=None, dimmed=tuple):
    """Draws the scene afresh, and returns what is wrong with it, in words.

    `dimmed()` gives the boxes that are shaded because they cannot be chosen. Like WCAG, the audit asks
    no contrast of those.
    """
    driver.resize(size)
    return faults_of(driver.frame, dimmed(), least_size(driver))


def least_size(driver):
    """In units: 28 pixels at 1080p, or 20 at a desk."""
    return (20 if driver.shows(*AT_A_DESK) else 28) / 1.5


def faults_of(frame, dimmed=(), least=28 / 1.5):
    """Of a frame as it is. Texts on pictures that were cached before it are not seen."""
    placed = [
        texts_drawn for texts_drawn in frame.texts_drawn if texts_drawn.text.strip() and texts_drawn.box
    ]
    assert placed, "there is no text to audit"
    faults = [f"clipped: {texts_drawn.text!r}" for texts_drawn in frame.texts_drawn if texts_drawn.clipped]
    return sorted({*faults, *_text_faults(frame, placed, dimmed, least), *_control_faults(frame, least)})


def _text_faults(frame, placed, dimmed, least):
    for text, box, _, colour, size, is_narrowed in placed:
        if not _inside(frame, box):
            yield f"outside the window: {text!r}"
        elif colour and not any(shade.collidepoint(box.center) for shade in dimmed):
            ratio = _contrast_with_ground(frame, box, colour)
            if ratio < LEAST_CONTRAST:
                yield f"contrast of {ratio:.1f}: {text!r} in {colour}"
        if size < least - 1 / frame.scale:
            yield f"too small: {text!r}"
        if is_narrowed and least >= Type.LABEL:
            yield f"squeezed: {text!r}"
    for (one, here), (other, there) in combinations([(one.text, _letters(one)) for one in placed], 2):
        if here.colliderect(there) and _overlap(here, there):
            yield f"texts overlap: {one!r} and {other!r}"


def _letters(text):
    """The air grows with the letters. Wide letters tell a large line from several small ones."""
    is_one_line = text.box.w / len(text.text) > text.box.h / 4
    air = text.box.h * (1 - 1 / LEADING) / 2 if is_one_line else 0
    return text.box.inflate(0, -2 * max(_LEADING, air))


def _control_faults(frame, least):
    golden = [control for control in frame.controls if control.main]
    if len(golden) > 1:
        yield f"several golden buttons: {[control.key for control in golden]}"
    for control in frame.controls:
        is_for_a_finger = least >= Type.LABEL and control.usable and not control.is_fine
        if is_for_a_finger and min(control.box.size) < 64 / 1.5:
            yield f"too small for a finger: {control.key!r}"
        if not _inside(frame, control.box):
            yield f"outside the window: {control.key!r}"
        if not (control.usable or control.wheel or control.drop or (control.tip and any(control.tip()))):
            yield f"disabled without a reason: {control.key!r}"
    for one, other in combinations([control for control in frame.controls if control.usable], 2):
        if _overlap(one.box, other.box):
            yield f"controls overlap: {one.key!r} and {other.key!r}"


def _inside(frame, box):
    return frame.whole.inflate(2 * _ROUNDING, 2 * _ROUNDING).contains(box)


def _overlap(one, other):
    return min(one.clip(other).size) > _ROUNDING


def _contrast_with_ground(frame, box, colour):
    """What a third of the pixels in a text's box reach: letters and their soft edges cover the rest."""
    area = frame.area(box).clip(frame.surface.get_rect())
    samples = pygame.transform.scale(frame.surface.subsurface(area), (13, 7))
    pixels = pygame.image.tobytes(samples, "RGB")
    ratios = sorted(map(contrast, repeat(colour), zip(pixels[::3], pixels[1::3], pixels[2::3], strict=True)))
    return ratios[len(ratios) * 2 // 3]


_LINEAR = [
    share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4
    for share in (level / 255 for level in range(256))
]


def _luminance(colour):
    return 0.2126 * _LINEAR[colour[0]] + 0.7152 * _LINEAR[colour[1]] + 0.0722 * _LINEAR[colour[2]]


@cache
def contrast(one, other):
    """The ratio that WCAG 2 defines, from 1 to 21."""
    dark, light = sorted((_luminance(one), _luminance(other)))
    return (light + 0.05) / (dark + 0.05)
