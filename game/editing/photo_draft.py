"""A board of photos while it is being put together. Nothing is on the disk until it is installed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from game.editing.photo_board import FEWEST_PLACES, MOST_PLACES, PACES, NamedPlace, board_yaml
from game.editing.place_names import suggested_name
from game.formats.boards import new_id
from game.formats.bundles.bundle import Bundle
from game.formats.bundles.file_names import free_name, plain_name
from game.formats.pictures.sharing import ending_of
from game.people.names import tidied
from game.storage.library import SCHEMA
from game.storage.photo_files import Photo


@dataclass(eq=False)
class DraftPlace:
    photo: Photo
    name: str  # as typed, so perhaps empty, or the same as another's


@dataclass
class PhotoDraft:
    places: list[DraftPlace] = field(default_factory=list)
    name: str = ""
    dedication: str = ""
    giver: str = ""
    pace: str = "medium"
    id: str = field(default_factory=new_id)
    _cover: DraftPlace | None = None

    @property
    def missing(self) -> int:
        return max(0, FEWEST_PLACES - len(self.places))

    @property
    def room(self) -> int:
        return MOST_PLACES - len(self.places)

    @property
    def cover(self) -> DraftPlace:
        return self._cover if self._cover and self._cover in self.places else self.places[0]

    def turn_cover(self, step: int) -> None:
        self._cover = self.places[(self.places.index(self.cover) + step) % len(self.places)]

    def add(self, photos: Iterable[Photo]) -> None:
        self.places += [DraftPlace(photo, suggested_name(photo.file.stem)) for photo in photos][: self.room]

    def bundle(self, title: str, names: Sequence[str]) -> Bundle:
        """Return the board's file and its photos. `names` has one for each place, and no two alike."""
        files: dict[str, bytes] = {}
        for place, name in zip(self.places, names, strict=True):
            data = place.photo.data
            files[free_name(plain_name(name, ending_of(data)), files.__contains__)] = data
        places = list(map(NamedPlace, names, files))
        heading = {
            "id": self.id,
            "name": title,
            "dedication": tidied(self.dedication),
            "from": tidied(self.giver),
        }
        text = board_yaml(heading, places[self.places.index(self.cover)].picture, places, PACES[self.pace])
        text = f"# yaml-language-server: $schema=../{SCHEMA}\n\n{text}"
        return Bundle(plain_name(title, ".yaml"), text.encode(), files)
