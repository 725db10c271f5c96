"""pygame_gui's theme. Nothing in it scales, so it is built for each size of window."""

from typing import Any

from game.ui.core.canvas import Canvas
from game.ui.core.paint.colours import BRASS, INK, IVORY, RGB, WELL
from game.ui.core.text.fonts import font_file

ENTRY_TEXT = 18


def theme(canvas: Canvas) -> dict[str, Any]:
    colours = {
        "dark_bg": WELL,
        "normal_text": IVORY,
        "text_cursor": IVORY,
        "selected_bg": BRASS,
        "selected_text": INK,
    }
    return {
        "text_entry_line": {
            "colours": {name: _hex(colour) for name, colour in colours.items()},
            "font": {
                "name": "table",
                "size": str(canvas.px(ENTRY_TEXT)),
                "regular_path": str(font_file(True)),
            },
            "misc": {"shape": "rectangle", "border_width": "0", "shadow_width": "0", "padding": "2,0"},
        }
    }


def _hex(colour: RGB) -> str:
    return "#" + bytes(colour).hex()
