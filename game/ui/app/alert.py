"""A last message when the game's own window cannot be had. Even pygame may be what is broken."""

import subprocess
import sys
from contextlib import suppress

from game.ui.app.desktop import outside_environment


def alert(title: str, text: str) -> None:
    with suppress(Exception):
        import pygame

        pygame.display.message_box(title, text, message_type="error")
        return
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, title, 0x10)
        return
    script = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv)\nend run"
    for command in (
        ["osascript", "-e", script, title, text],
        ["zenity", "--error", "--no-markup", "--title", title, "--text", text],
        ["kdialog", "--title", title, "--error", text],
        ["xmessage", "-center", text],
    ):
        with suppress(OSError):
            subprocess.run(command, env=outside_environment(), capture_output=True, check=False)
            return
