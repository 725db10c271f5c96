"""A tour travels as a package, and is imported like a board."""

import pytest

from game.cli import main
from game.formats.boards import load_board
from game.formats.bundles.packing import tour_parcel
from game.formats.file_kinds import FileKind, kind_of
from game.formats.reading.problems import Refused
from game.formats.tours import load_tour
from game.storage.home import home
from game.storage.incoming import are_alike
from game.storage.incoming_tours import IncomingTour
from game.storage.tours import own_tours, tours_folder
from tests.packages import files_below, png, unzipped, written, zipped

WEEKEND = """# For Gran
name: Weekend
x-private: a secret
x-stop: &stop
  rivals: {ben: casual, eva: steady}
  twist: Calm.
  before: Welcome.
  won: Bravo.
  lost: Alas.
  goals: [win, make_set, {own: {casino: Reno}}]
stops:
  - {<<: *stop, city: Ostend, board: ../shelf/town.yaml, picture: {file: pier.png, across: 10}, x-a: secret}
  - {<<: *stop, city: Bruges, board: ../shelf/town.yaml, setup: {players: {you: {casinos: [Macau]}}}}
  - <<: *stop
    city: Ghent
    board:
      extends: ../shelf/base.yaml
      rules: {rounds: 12}   # before dinner
  - {<<: *stop, city: Knokke, board: classic}
"""


def weekend(folder, text=WEEKEND):
    files = {
        "trip/weekend.yaml": text.encode(),
        "trip/pier.png": png("red") + b"secret",
        "shelf/town.yaml": b"# secret\nextends: base.yaml\nlook: {cover: town.png}\n",
        "shelf/base.yaml": b"# secret\nextends: classic\nlook: {cover: base.png}\n"
        b"field_types: {unused: {label: secret, does: []}}\n",
        "shelf/town.png": png("blue"),
        "shelf/base.png": png("green"),
    }
    written(folder, files)
    return folder / "trip/weekend.yaml"


def packed(folder, text=WEEKEND):
    assert main(["pack", str(weekend(folder, text)), "-o", str(folder / "w.casino")]) == 0
    return folder / "w.casino"


def names():
    return {one.tour.name[""]: one.tour.key for one in own_tours()}


def test_a_package_holds_what_is_in_effect_and_nothing_else(tmp_path):
    files = unzipped(package := packed(tmp_path))
    assert sorted(name.removeprefix("weekend/") for name in files) == [
        "base.png", "boards/town/town.png", "boards/town/town.yaml", "pier.png", "weekend.yaml",
    ]  # fmt: skip
    assert not any(b"secret" in data for data in files.values())
    assert all(comment in files["weekend/weekend.yaml"] for comment in (b"# For Gran", b"# before dinner"))
    assert len(tour_parcel(package).pictures) == 3
    IncomingTour(package).keep()
    assert IncomingTour(tmp_path / "trip/weekend.yaml").same


def test_a_package_is_accepted_as_a_tour_and_not_as_a_board(tmp_path, capsys):
    package = packed(tmp_path)
    assert kind_of(package) is kind_of(tmp_path / "trip/weekend.yaml") is FileKind.TOUR
    assert main(["check", str(package)]) == 0
    assert "3. Ghent" in capsys.readouterr().out
    with pytest.raises(Refused) as refused:
        load_board(package)
    assert refused.value.problems[0].cause == "tour_not_board"


def test_replacing_keeps_the_stars_and_keeping_both_does_not_share_them(tmp_path):
    IncomingTour(packed(tmp_path)).keep()
    key = names()["Weekend"]
    second = IncomingTour(packed(tmp_path, WEEKEND.replace("Calm", "Stormy")))
    second.replace(second.other_version)
    assert names() == {"Weekend": key}
    assert own_tours()[0].tour.stops[0].twist == {"": "Stormy."}
    assert load_tour(next((home() / "removed").rglob("weekend.yaml"))).stops[0].twist == {"": "Calm."}
    IncomingTour(packed(tmp_path)).keep()
    assert names()["Weekend"] == key != names()["Weekend 2"]


def test_a_loose_tour_tells_of_every_file_outside_its_folder(tmp_path):
    incoming = IncomingTour(weekend(tmp_path))
    assert {link.path.name for link in incoming.outside} == {"town.yaml", "base.yaml", "town.png", "base.png"}
    assert are_alike(load_tour(incoming.keep()).stops[0].board, incoming.tour.stops[0].board)


@pytest.mark.parametrize(
    ("files", "cause"),
    [(["weekend.yaml"], "outside_package"), (["one.yaml", "two.yaml"], "package_of_tours")],
)
def test_a_faulty_package_is_refused_and_writes_nothing(tmp_path, files, cause):
    weekend(tmp_path)
    package = zipped(tmp_path / "trip/w.casino", dict.fromkeys(files, WEEKEND.encode()))
    assert kind_of(package) is FileKind.TOUR
    with pytest.raises(Refused) as refused:
        IncomingTour(package)
    assert refused.value.problems[0].cause == cause
    assert not files_below(tours_folder())


def test_packages_in_the_folder_are_listed_and_never_written_to(tmp_path):
    data = packed(tmp_path).read_bytes()
    written(tours_folder(), {"one.casino": data, "two.casino": data})
    assert len({one.tour.key for one in own_tours()}) == 2
    assert (tours_folder() / "two.casino").read_bytes() == data
