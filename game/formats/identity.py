"""The `id` of a board or a tour, which stays with it when it is renamed or sent."""

import secrets
import socket
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from game.formats.boards import board_document
from game.formats.packages import board_in
from game.formats.reading.nodes import Node, Scalar, top_entries, walk
from game.formats.reading.problems import Place, Refused

_BYTES = 8


def new_id() -> str:
    return secrets.token_hex(_BYTES)


def id_of(path: Path) -> str:
    """Of a board's file or package. Until it has an id, its place and its name stand for one."""
    own: dict[str, Node] = {}
    with suppress(Refused):
        own = top_entries(board_document(board_in(path), Place(str(path))))
    if isinstance(given := own.get("id"), Scalar) and given.text.strip():
        return " ".join(given.text.split())
    name = [node.text for node in walk(own["name"]) if isinstance(node, Scalar)] if "name" in own else []
    place = ascii((socket.gethostname(), str(path.resolve()), name))
    return blake2b(place.encode(), digest_size=_BYTES).hexdigest()
