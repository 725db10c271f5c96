"""The `id` of a board or a tour, which stays with it when it is renamed or sent."""

import secrets
import socket
from hashlib import blake2b
from pathlib import Path

from game.formats.writing.data import Data

_BYTES = 8


def new_id() -> str:
    return secrets.token_hex(_BYTES)


def id_of(own: Data, path: Path) -> str:
    """`own` is what the file says. Until that has an id, the file's place and its name stand for one."""
    if isinstance(given := own.get("id"), str) and given.strip():
        return " ".join(given.split())
    place = ascii((socket.gethostname(), str(path.resolve()), own.get("name")))
    return blake2b(place.encode(), digest_size=_BYTES).hexdigest()
