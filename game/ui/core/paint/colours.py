"""The colours of a 1920s casino."""

from functools import lru_cache

RGB = tuple[int, int, int]

LACQUER = (13, 17, 20)
PANEL = (24, 31, 35)
FELT = (19, 92, 66)
FELT_DARK = (9, 48, 36)
SEA = (20, 66, 104)
WELL = (8, 36, 28)
BRASS = (217, 180, 92)
BRASS_LIGHT = (246, 222, 150)
BRASS_DARK = (150, 113, 43)
IVORY = (248, 241, 223)
IVORY_DARK = (226, 214, 184)
INK = (24, 25, 27)
MIST = (196, 214, 203)
RED = (184, 36, 34)
ALARM = (255, 178, 160)
GAIN = (166, 236, 170)
WHITE = (255, 255, 255)
BLACK = (0, 0, 0)


@lru_cache(maxsize=512)
def mix(first: RGB, second: RGB, share: float) -> RGB:
    """`first`, moved `share` of the way to `second`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def from_hex(text: str) -> RGB:
    red, green, blue = bytes.fromhex(text.removeprefix("#"))
    return red, green, blue


def contrast(first: RGB, second: RGB) -> float:
    """The WCAG contrast ratio; text needs 4.5."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=64)
def ink_on(ground: RGB) -> RGB:
    """Black or white, whichever reads better: one of them always reaches 4.5:1."""
    return max(BLACK, WHITE, key=lambda ink: contrast(ink, ground))


def _luminance(colour: RGB) -> float:
    red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
