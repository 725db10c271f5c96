"""Faces from photos: in a board, in the player's folder, and in what is sent."""

import io

import pytest
from PIL import Image

from game.formats.boards import load_board
from game.formats.bundles.packing import board_parcel, save_parcel
from game.formats.pictures.addresses import crop_of, picture_bytes
from game.formats.pictures.faces import FACE
from game.formats.reading.problems import Refused
from game.formats.records import Record, read_record, record_text
from game.formats.seats import Seat
from game.people.cast import persons_of
from game.people.portrait import FacePhoto, pictured, portrait_of
from game.play.match import guests_of
from game.storage.guest_book import BookFiles
from game.storage.people import PeopleStore

MUM = "{name: Mum, picture: {file: two.png, across: 0, down: 0, zoom: 200}, costume: queen}"


@pytest.fixture
def board_with(tmp_path):
    """In two.png the face is red, and the rest is blue."""
    photo = Image.new("RGB", (200, 200), "blue")
    photo.paste("red", (0, 0, 110, 110))
    photo.save(tmp_path / "two.png")

    def write(*people, more=""):
        (path := tmp_path / "ours.yaml").write_text(
            f"extends: classic\npeople: [{', '.join(people)}]\n{more}"
        )
        return path

    return write


def is_the_face_alone(data):
    picture = Image.open(io.BytesIO(data)).convert("RGB")
    return picture.size == FACE and picture.getextrema()[2][1] < 40


@pytest.mark.parametrize(
    ("people", "cause"),
    [
        ([f"{{name: P{number}}}" for number in range(13)], "too_many_people"),
        (["{name: Mum}", "{name: MUM}"], "twice"),
        (["{name: Mum, guest: zorro}"], "unknown_word"),
        (["{name: Mum, guest: ben, picture: two.png}"], "photo_and_guest"),
        (["{name: Mum, costume: queen}"], "costume_without_photo"),
        (["{name: Mum, picture: crown}"], "face_not_a_photo"),
    ],
)
def test_faulty_people_are_refused(board_with, people, cause):
    with pytest.raises(Refused) as refused:
        load_board(board_with(*people))
    assert [problem.cause for problem in refused.value.problems] == [cause]


def test_a_package_holds_the_face_without_the_rest_of_its_photo(board_with, tmp_path):
    parcel = board_parcel(board_with(MUM, "{name: Dad, guest: ben}"))
    assert list(map(is_the_face_alone, parcel.pictures)) == [True]
    (sent := tmp_path / "sent.casino").write_bytes(parcel.data)
    mum, dad = load_board(sent).people
    assert is_the_face_alone(picture_bytes(mum.picture)) and (mum.costume, dad.guest) == ("queen", "ben")


def test_the_zoom_of_any_photo_travels(board_with, tmp_path):
    path = board_with(more="look: {cover: {file: two.png, down: 5, zoom: 250}}")
    (sent := tmp_path / "sent.casino").write_bytes(board_parcel(path).data)
    assert crop_of(load_board(sent).look.cover) == (50, 5, 250)


def test_a_save_keeps_its_faces_and_send_lists_them(board_with):
    mum = persons_of(load_board(board_with(MUM)).people)[0]
    record = Record(load_board("classic"), (Seat("Mum").showing(mum.portrait), Seat("Dad"), Seat("Jo")), 1)
    opened = read_record(record_text(record).encode(), "save.yaml")
    assert list(map(portrait_of, guests_of(opened))) == [mum.portrait, None, None]
    assert list(map(is_the_face_alone, save_parcel(opened, "save.yaml").pictures)) == [True]


def test_a_photo_stays_with_a_person_who_is_renamed():
    portrait = FacePhoto("data:image/png;base64,AAAA", "king")
    with PeopleStore().changing() as people:
        people.set_portrait(people.person_for("Dad", 3), portrait)
        people.rename(people.named("Dad"), "Grandad")
    assert PeopleStore().read().named("Grandad").look == pictured(3, portrait) != 3


def test_a_sent_save_holds_nobody_who_is_not_seated_and_no_dedication(board_with):
    board = load_board(board_with(MUM, more="dedication: Darling\nfrom: Yours truly"))
    parcel = save_parcel(Record(board, (Seat("Dad"), Seat("Jo"), Seat("Tom")), 1), "save.yaml")
    assert not parcel.pictures and not any(word in parcel.data for word in (b"Mum", b"Darling", b"truly"))


def test_removing_a_person_forgets_their_photo_and_nobody_elses():
    with BookFiles().book.changing() as book:
        for name in ("Mum", "Dad"):
            book.people.set_portrait(book.people.person_for(name, 0), FacePhoto(f"data:{name}", "chef"))
    with BookFiles().book.changing() as book:
        book.remove(book.people.named("Dad").id)
    for file in (PeopleStore().path, PeopleStore().backup):
        assert b"data:Mum" in file.read_bytes() and b"data:Dad" not in file.read_bytes()
