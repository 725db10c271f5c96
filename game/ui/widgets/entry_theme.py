"""pygame_gui's theme. Nothing in it scales, so it is built for each size of window."""

from typing import Any

from game.ui.core.canvas import Canvas
from game.ui.core.paint.svg import paint
from game.ui.core.text.fonts import font_file

ENTRY_TEXT = 18


def entry_theme(canvas: Canvas) -> dict[str, Any]:
    theme = canvas.theme
    colours = {
        "dark_bg": theme.well,
        "normal_text": theme.text,
        "text_cursor": theme.text,
        "selected_bg": theme.accent,
        "selected_text": theme.ink,
    }
    return {
        "text_entry_line": {
            "colours": {name: paint(colour) for name, colour in colours.items()},
            "font": {
                "name": "table",
                "size": str(canvas.px(ENTRY_TEXT)),
                "regular_path": str(font_file(canvas.theme.body.bold)),
            },
            "misc": {"shape": "rectangle", "border_width": "0", "shadow_width": "0", "padding": "2,0"},
        }
    }
