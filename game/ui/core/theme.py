"""Colours and fonts by role. Scenes read them from their canvas, and name none of their own."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.ui.core.paint.colours import RGB

FontRole = Literal["body", "headline"]


class Typeface(NamedTuple):
    """The names of its font files."""

    regular: str
    bold: str


_NOTO = Typeface("NotoSans-Regular.ttf", "NotoSans-Bold.ttf")


@dataclass(frozen=True)
class Theme:
    # Grounds
    ground: RGB = (13, 17, 20)
    panel: RGB = (24, 31, 35)
    well: RGB = (8, 36, 28)
    rim: RGB = (34, 22, 16)
    cloth: RGB = (19, 92, 66)
    cloth_dark: RGB = (9, 48, 36)
    anchor_cloth: RGB = (20, 66, 104)
    anchor_square: RGB = (7, 26, 46)
    disabled: RGB = (34, 44, 42)
    shadow: RGB = (0, 0, 0)
    # Text
    text: RGB = (248, 241, 223)
    muted: RGB = (196, 214, 203)
    ink: RGB = (24, 25, 27)  # on paper and on the accent
    paper_dark: RGB = (226, 214, 184)
    # Signals
    accent: RGB = (217, 180, 92)
    accent_light: RGB = (246, 222, 150)
    accent_dark: RGB = (150, 113, 43)
    highlight: RGB = (255, 255, 255)
    warning: RGB = (255, 178, 160)
    gain: RGB = (166, 236, 170)
    guide: RGB = (84, 214, 255)
    guide_dark: RGB = (10, 70, 128)
    # The games of chance: dice, cards, roulette
    red: RGB = (184, 36, 34)
    zero: RGB = (16, 118, 70)
    areas: tuple[RGB, ...] = ((24, 72, 112), (116, 28, 46), (68, 42, 104))
    area_lines: tuple[RGB, ...] = ((92, 172, 240), (238, 104, 124), (176, 140, 240))
    # Charts
    chart_grid: RGB = (34, 61, 52)
    chart_band: RGB = (53, 79, 70)
    chart_axis: RGB = (93, 116, 107)
    # Fonts
    body: Typeface = _NOTO
    headline: Typeface = _NOTO

    def pocket(self, colour: str) -> RGB:
        return {"red": self.red, "black": self.ink, "green": self.zero}[colour]

    def result(self, amount: int) -> RGB:
        return self.gain if amount > 0 else self.warning if amount else self.text

    def font_name(self, role: FontRole, bold: bool) -> str:
        face: Typeface = getattr(self, role)
        return face.bold if bold else face.regular


DEFAULT_THEME = Theme()
