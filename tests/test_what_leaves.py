"""Only what a game can show leaves the machine, in a package or in a save."""

import base64
import io
import re
import shutil
from pathlib import Path

import pytest
from PIL import Image

from game.api import load_board, load_record
from game.formats.boards import board_data, shipped_boards
from game.formats.bundles.packing import pack, save_parcel
from game.formats.records import record_text
from game.storage.incoming import are_alike
from tests.packages import png, unzipped, written, zipped

INPUTS = Path(__file__).parent / "fixtures" / "inputs"
SECRET = re.compile(rb"(?i)secret|exif|xmp|inkscape|GPS|<svg")


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(INPUTS, tmp_path / "inputs"))


def packed(text):
    return unzipped(io.BytesIO(pack(written(Path(), {"a.yaml": text}))))


def game_on(text):
    return load_record(written(Path(), {"game.yaml": "board: a.yaml\nplayers: [A, B, C]", "a.yaml": text}))


def pictures_in(save):
    return [base64.b64decode(data) for data in re.findall(r"base64,([\w+/=]+)", save)]


def test_a_parents_comments_and_replaced_photo_stay_at_home():
    Path("child.casino").write_bytes(pack(Path("child.yaml")))
    (text,) = unzipped("child.casino").values()
    assert not re.search(rb"Secret|Family|plain", text)
    assert board_data(load_board("child.casino")) == board_data(load_board("child.yaml"))


@pytest.mark.parametrize(
    "hidden",
    [
        "field_types: {attic: {picture: plain.jpg, text: Secret}}",
        "field_types: {tax: {picture: station, icon: plain.jpg}}",
        "decks: {spare: [{text: Secret, picture: plain.jpg}]}",
        "x-notes: Secret",
        "x-spare: &spare {cover: plain.jpg}\nlook: {<<: *spare, cover: town}",
        "look: {<<: {cover: plain.jpg}, cover: town}",
        "spare: &unused [Secret, plain.jpg]",
        f"# look: {{cover: 'data:image/png;base64,{base64.b64encode(png()).decode()}'}}",
    ],
)
def test_what_no_game_can_show_does_not_travel(hidden):
    (text,) = packed(f"extends: classic  # mine\n{hidden}\n").values()
    assert b"# mine" in text and not re.search(rb"Secret|plain|base64", text)
    assert pictures_in(record_text(game_on(f"extends: classic\n{hidden}\n"))) == []


def with_trailer(data):
    return f"data:image/png;base64,{base64.b64encode(data + b'Secret').decode()}"


@pytest.mark.parametrize(
    "picture",
    ["embedded.svg", "trailer.webp", "plain.jpg", (INPUTS / "plain.jpg").read_bytes(), png()],
    ids=lambda one: one if isinstance(one, str) else one[:4].hex(),
)
def test_a_picture_travels_as_pixels_alone(picture):
    link = picture if isinstance(picture, str) else with_trailer(picture)
    text = f"extends: classic\nlook: {{cover: '{link}'}}"
    board, *pictures = packed(text).values()
    record = game_on(text)
    pictures += pictures_in(record_text(record)) + pictures_in(save_parcel(record, "a.yaml").data.decode())
    assert len(pictures) == 3 and b"base64" not in board
    for data in pictures:
        assert not SECRET.search(data)
        with Image.open(io.BytesIO(data)) as image:
            assert not image.getexif() and not {"comment", "icc_profile"} & image.info.keys()


def test_a_crop_of_a_picture_that_is_written_in_place_is_kept():
    address = f"data:image/png;crop=10x90;base64,{base64.b64encode(png()).decode()}"
    board = written(Path(), {"a.yaml": f"extends: classic\nlook: {{cover: '{address}'}}"})
    assert load_board(written(Path(), {"a.casino": pack(board)})).look.cover == address


@pytest.mark.parametrize(
    "board", [*shipped_boards().values(), Path("village.yaml")], ids=lambda path: path.stem
)
def test_a_package_plays_as_its_board_does_and_keeps_its_comments(board):
    package = written(Path(), {"a.casino": pack(board)})
    assert are_alike(load_board(package), load_board(board))
    text = next(iter(unzipped(package).values())).decode()
    assert all(line.strip() in text for line in re.findall(r"(?m)(?:^| )# .*", board.read_text("utf-8")))


def test_boards_with_other_photos_or_sums_are_not_alike():
    village, text = load_board("village.yaml"), Path("village.yaml").read_text("utf-8")
    for old, new in (("plain.jpg", "pier.jpg"), ("50000", "100000")):
        assert not are_alike(village, load_board(written(Path(), {"b.yaml": text.replace(old, new)})))


def test_a_package_that_was_zipped_once_more_opens():
    outer = zipped(Path("mail.zip"), {"village.casino": pack(Path("village.yaml")), "__MACOSX/._a": ""})
    assert are_alike(load_board(outer), load_board("village.yaml"))
