"""Packages: read wherever a board is, refused when they overstep, and made by `pack`."""

import io
import json
import random
import stat
import zipfile
from pathlib import Path

import pytest
from PIL import ExifTags, Image

from game.api import Refused, load_board, load_record
from game.cli import main
from game.formats.boards import board_data
from game.formats.bundles.packing import pack
from game.formats.packages import archive
from game.formats.pictures.sharing import SHARED
from tests.packages import TOWN, files_below, png, town, unzipped, written, zipped

FILES = {"town.yaml": TOWN, "market.png": png()}


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def cause_of(path):
    with pytest.raises(Refused) as caught:
        load_board(path)
    return caught.value.problems[0].cause


@pytest.mark.parametrize(
    "files",
    [
        FILES,
        {"town/": "", "town/town.yaml": TOWN, "town/market.png": png()},
        {"town\\town.yaml": TOWN, "town\\Market.PNG": png()},
        {"./town.yaml": TOWN, "./market.png": png()},
        FILES | {"__MACOSX/._town.yaml": b"\0\5\26\7", ".DS_Store": b"\0", "readme.txt": "Enjoy"},
        FILES | {"game.yaml": "board: town.yaml\nplayers: [A, B, C]"},
        {"base.yaml": TOWN, "market.png": png(), "in/town.yaml": "extends: ../base\nname: Town"},
    ],
)
def test_a_zip_as_people_make_it_holds_the_same_board(files):
    assert board_data(load_board(zipped("a.zip", files))) == board_data(load_board(town(Path("loose"))))


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Küste", "cp850"),
        ("Küste", "cp1252"),
        ("Ku\u0308ste", "utf-8"),
        ("рынок", "cp866"),
        ("Łódź", "cp852"),
        ("市場", "cp932"),
        ("시장", "cp949"),
    ],
)
def test_names_are_found_in_whatever_encoding_the_zip_has_them(name, encoding):
    raw, link = name.encode(encoding), name.replace("u\u0308", "ü")
    blank = "Q" * len(raw)
    path = zipped(
        Path("a.zip"), {f"{blank}/town.yaml": TOWN.replace("market", link), f"{blank}/{blank}.png": png()}
    )
    path.write_bytes(path.read_bytes().replace(blank.encode(), raw))
    assert load_board(path).look.cover.startswith("data:image/png")


def test_of_two_names_that_an_old_code_page_makes_alike_neither_is_guessed():
    files = {"town.yaml": TOWN.replace("market", "рынок"), "QQQQQ.png": png(), "ZZZZZ.png": png()}
    data = zipped(Path("a.zip"), files).read_bytes()
    for blank, name in ((b"QQQQQ", "рынок"), (b"ZZZZZ", "замок")):
        data = data.replace(blank, name.encode("cp866"))
    Path("a.zip").write_bytes(data)
    assert cause_of("a.zip") == "no_file"


def test_a_name_in_unicode_does_not_stand_in_for_a_similar_one():
    files = {"town.yaml": TOWN.replace("market", "Küste"), "Käste.png": png()}
    assert cause_of(zipped("a.zip", files)) == "no_file"


def test_a_package_is_accepted_wherever_a_board_is(capsys):
    zipped("town.casino", FILES)
    written(
        Path(), {"more.yaml": "extends: town.casino", "game.yaml": "board: town.casino\nplayers: [A, B, C]"}
    )
    cover = load_board("town.casino").look.cover
    assert load_board("more.yaml").look.cover == load_record("game.yaml").board.look.cover == cover
    assert main(["check", "town.casino", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["board"]["name"] == "Town"
    assert main(["render", "town.casino", "-o", "a.png", "--size", "320x180"]) == 0
    assert (
        main(["simulate", "town.casino", "--seats", "casual,casual,casual", "--games", "1", "--jobs", "1"])
        == 0
    )


def test_a_mistake_in_a_package_has_its_file_and_line(capsys):
    zipped("town.casino", FILES | {"town.yaml": TOWN + "curency: €"})
    assert main(["check", "town.casino"]) == 1
    assert f"{Path('town.casino/town.yaml')}:5:1" in capsys.readouterr().err


@pytest.mark.parametrize(
    "link", ["../market.png", "..\\market.png", "a/../../market.png", "{}/market.png", "C:/m.png"]
)
@pytest.mark.parametrize("line", ["look: {{cover: '{}'}}\nextends: classic", "extends: '{}.yaml'"])
def test_nothing_outside_a_package_is_read(tmp_path, link, line):
    written(tmp_path, {"market.png": png(), "market.png.yaml": "extends: classic"})
    assert (
        cause_of(zipped("a.casino", {"town.yaml": line.format(link.format(tmp_path))})) == "outside_package"
    )


def test_a_file_beside_a_package_does_not_stand_in_for_one_that_it_lacks():
    town(Path())
    assert cause_of(zipped("a.casino", {"town.yaml": TOWN})) == "no_file"


def symbolic_link():
    entry = zipfile.ZipInfo("link.png")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (FILES | {"../escaped.png": ""}, "outside_package"),
        (FILES | {"a\\..\\..\\escaped.png": ""}, "outside_package"),
        (FILES | {"/escaped.png": ""}, "outside_package"),
        (FILES | {symbolic_link(): "../market.png"}, "outside_package"),
        (FILES | {str(number): "" for number in range(archive.MOST_FILES)}, "package_too_many_files"),
        ({f"{number}{'x' * 60_000}": "" for number in range(20)}, "package_too_many_files"),
        (FILES | {"town.yaml": TOWN + " " * (1 << 20)}, "too_large"),
        ({"market.png": png()}, "package_without_board"),
        ({}, "package_without_board"),
        (FILES | {"other.yaml": "extends: classic"}, "package_of_several"),
        ({"a.yaml": "extends: b", "b.yaml": "extends: a"}, "extends_circle"),
    ],
)
def test_a_package_that_oversteps_is_refused(files, cause):
    assert cause_of(zipped("a.casino", files)) == cause


def with_field(path, offset, value):
    """Changes what the list of files says of the last one."""
    data = bytearray(path.read_bytes())
    start = data.rindex(b"PK\1\2") + offset
    data[start : start + len(value)] = value
    path.write_bytes(data)
    return path


@pytest.mark.parametrize(
    ("offset", "value", "cause"),
    [
        (24, (archive.MOST_UNPACKED_BYTES + 1).to_bytes(4, "little"), "package_too_large"),
        (24, (10).to_bytes(4, "little"), "package_damaged"),
        (8, b"\1", "package_encrypted"),
        (10, bytes([zipfile.ZIP_BZIP2]), "package_method"),
    ],
)
def test_sizes_and_methods_are_checked_and_not_trusted(offset, value, cause):
    assert cause_of(with_field(zipped(Path("a.casino"), FILES), offset, value)) == cause


def test_a_damaged_package_is_refused_or_read_but_never_crashes():
    sound, rng, refused = pack(town(Path("loose"))), random.Random(1), 0
    assert cause_of(written(Path(), {"cut.casino": sound[:-30]})) == "package_damaged"
    assert cause_of(written(Path(), {"empty.casino": b""})) == "package_damaged"
    for number in range(150):
        data = bytearray(sound)
        for _ in range(3):
            data[rng.randrange(len(data))] = rng.randrange(256)
        try:
            assert load_board(written(Path(), {f"{number}.casino": bytes(data)})).name == {"": "Town"}
        except Refused:
            refused += 1
    assert refused > 75


def test_pack_brings_pictures_and_parents_from_anywhere_and_keeps_comments(tmp_path):
    text = f"""\
# Our town
extends: ../shared/base   # the family's rules
name: Town
look:
  cover: &crest "{(tmp_path / "far" / "crest.png").as_posix()}"  # from the attic
  backdrop: {{file: pics/crest.png, down: 10}}
field_types: {{joker: {{icon: *crest}}, tax: {{icon: ../crest.png}}}}
"""
    board = written(
        tmp_path,
        {
            "town/town.yaml": text,
            "town/pics/crest.png": png("red"),
            "town/private.png": png(),
            "far/crest.png": png("green"),
            "crest.png": png("blue"),
            "shared/base.yaml": "extends: classic  # base\nfield_types: {cashbox: {icon: crest.png}}",
            "shared/crest.png": png("black"),
        },
    )
    assert main(["pack", str(board), "-o", "town.casino"]) == 0
    assert board_data(load_board("town.casino")) == board_data(load_board(board))
    files = unzipped("town.casino")
    assert len(files) == 5 and b"# base" not in files["town/town.yaml"]
    assert all(
        f"# {note}".encode() in files["town/town.yaml"] for note in ("Our town", "the family", "from the")
    )
    assert pack(Path("town.casino")) == Path("town.casino").read_bytes()


def test_pack_turns_shrinks_and_strips_a_photo():
    exif, noise = Image.Exif(), random.Random(1).randbytes(2200 * 1000 * 3)
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Secret"
    board = town(Path(), TOWN.replace("market.png", "big.jpg, backdrop: small.jpg"))
    Image.frombytes("RGB", (2200, 1000), noise).save("big.jpg", exif=exif, quality=95)
    Image.new("RGB", (8, 8)).save("small.jpg", comment="Secret")
    files = unzipped(io.BytesIO(pack(board)))
    photo = Image.open(io.BytesIO(files["town/big.jpg"]))
    assert photo.format == "JPEG" and photo.width < photo.height <= SHARED.side
    assert 15 * len(files["town/big.jpg"]) < 10**7
    assert not any(b"Secret" in data for data in files.values())


def test_pack_writes_nothing_for_a_broken_board_and_never_over_the_board(tmp_path):
    board = town(tmp_path / "town")
    assert main(["pack", str(board), "-o", str(board)]) == 1
    assert board.read_text("utf-8") == TOWN
    (board.parent / "market.png").unlink()
    assert main(["pack", str(board), "-o", str(board.parent / "a.casino")]) == 1
    assert files_below(board.parent) == ["town.yaml"]


@pytest.fixture
def launched(monkeypatch):
    calls = []
    monkeypatch.setattr(
        "game.ui.app.launch.launch", lambda record, words, source: calls.append((record, source)) or 0
    )
    return calls


def test_a_file_in_place_of_a_command_is_recognised_by_its_content(launched, capsys):
    zipped("package.yaml", FILES)
    written(
        Path(),
        {"board": "extends: classic", "save.casino": "board: classic\nplayers: [A, B, C]", "x.yaml": "a: 1"},
    )
    for name in ("package.yaml", "board", "save.casino"):
        assert main(["--lang", "en", name]) == 0
    assert [(bool(record), source.name) for record, source in launched] == [
        (False, "package.yaml"),
        (False, "board"),
        (True, "save.casino"),
    ]
    assert main(["x.yaml"]) == main(["missing.casino"]) == 1
    assert "not a board, a package or a saved game" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="2"):
        main(["chek", "board"])
