"""Print: a large picture of a board with nobody on it."""

import io
from functools import partial
from pathlib import Path

import pygame

from game.formats.bundles.file_names import safe_name
from game.rules.model import Board
from game.text.translator import Translator
from game.ui.core.canvas import Canvas
from game.ui.core.paint.renderer import Renderer
from game.ui.core.picture_cache import PictureCache
from game.ui.core.stack import AppContext
from game.ui.kit.files.dialog import FileDialog
from game.ui.scenes.games import GAMES
from game.ui.scenes.workshop.exporting import export

PAGE = (4961, 3508)  # A3, at 300 dots an inch

_DOTS_AN_INCH = 300


def print_board(app: AppContext, board: Board) -> None:
    def write(target: Path) -> None:
        page = _page(app.words.on(board), board)  # here, as fonts must not be used by two threads
        export(app, "sharing.print", partial(_png, page), target)

    name = safe_name(app.words.board_name(board), ".png")
    app.stack.push(FileDialog(app, app.words("sharing.print.title"), (".png",), write, name))


def _page(words: Translator, board: Board) -> pygame.Surface:
    page = pygame.Surface(PAGE, depth=32)
    canvas = Canvas(page, PictureCache(PAGE))
    GAMES[board.game].draw_for_print(canvas, words, board)
    Renderer(page).show(canvas.commands)
    return page


def _png(page: pygame.Surface) -> bytes:
    from PIL import Image

    file, picture = io.BytesIO(), Image.frombytes("RGB", page.size, pygame.image.tobytes(page, "RGB"))
    picture.save(file, "PNG", dpi=(_DOTS_AN_INCH, _DOTS_AN_INCH), compress_level=3)
    return file.getvalue()
