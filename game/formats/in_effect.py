"""The parts of a board that no game on it can use or show."""

from collections.abc import Iterable
from typing import Any

from game.formats.pictures.addresses import is_address
from game.formats.reading.reader import Reader
from game.formats.writing.data import GONE, Data, FileText, Steps, at, put
from game.rules.model import Board
from game.rules.royal.board import RoyalBoard
from game.rules.royal.effects import AnchorRound, DrawEvent
from game.rules.royal.pieces import Effect, FieldType, reachable
from game.rules.spelling import keyword

PICTURE_KEYS = ("picture", "icon", "cover", "backdrop", "file")


def decks_of(effects: Iterable[Effect]) -> set[str]:
    return {keyword(effect.deck) for effect in reachable(effects, {}) if isinstance(effect, DrawEvent)}


def unused_parts(board: Board) -> list[Steps]:
    if not isinstance(board, RoyalBoard):
        return []
    effects = [effect for field in board.track for effect in field.does]
    laid = {field.what.name for field in board.track if isinstance(field.what, FieldType)}
    unused: list[Steps] = [("decks", name) for name in board.decks.keys() - decks_of(effects)]
    for name, kind in board.field_types.items():
        if name not in laid:
            unused.append(("field_types", name))
        elif kind.picture and is_address(kind.icon or ""):
            unused.append(("field_types", name, "icon"))
    if not any(isinstance(effect, AnchorRound) for effect in reachable(effects, board.decks)):
        unused.append(("squares",))
    return unused


def without_unused_parts(data: Data, board: Board) -> Data:
    for steps in unused_parts(board):
        if at(data, steps) is not None:
            data = put(data, steps, GONE)
    return data


def with_faces_alone(data: Data, board: Board, reader: Reader) -> Data:
    """Put each face in the place of its photo. The board's `reader` then has it as written in place."""
    for number, member in enumerate(board.people):
        steps: Steps = ("people", number, "picture")
        photo = at(data, steps)
        link = photo["file"] if isinstance(photo, dict) else photo
        if member.picture and isinstance(link, FileText) and link.place:
            place = link.place._replace(file=f"{link.place.file}#{number}")  # an alias may share the link
            reader.pictures[place] = None
            data = put(data, steps, FileText(member.picture, steps, place))
    return data


def without_unseen_pictures(data: Data, board: Board) -> Data:
    """`data` is the board written out whole."""
    for steps in unused_parts(board):
        if (part := at(data, steps)) is not None:
            data = put(data, steps, _without_pictures(part, steps[-1]))
    return data


def _without_pictures(tree: Any, key: str | int) -> Any:
    if isinstance(tree, list):
        return [_without_pictures(item, 0) for item in tree]
    if isinstance(tree, dict):
        inner = {name: _without_pictures(value, name) for name, value in tree.items()}
        return {name: value for name, value in inner.items() if value is not GONE}
    return GONE if key in PICTURE_KEYS and is_address(tree) else tree
