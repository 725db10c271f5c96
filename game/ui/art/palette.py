"""The paints of the drawn props. A scene's colours come from the theme."""

LACQUER = (13, 17, 20)
FELT = (19, 92, 66)
BRASS = (217, 180, 92)
BRASS_LIGHT = (246, 222, 150)
IVORY = (248, 241, 223)
IVORY_DARK = (226, 214, 184)
INK = (24, 25, 27)
RED = (184, 36, 34)
