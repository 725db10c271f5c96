"""A board that is laid out round a folder of photos, without a window."""

import pytest

from game.analysis.survey.sections import usual_minutes
from game.analysis.survey.trials import Trials
from game.editing.document import BoardDocument
from game.editing.photo_board import FEWEST_PLACES, MOST_PLACES, PACES, NamedPlace, board_yaml
from game.editing.photo_draft import PhotoDraft
from game.editing.place_names import distinct, suggested_name
from game.formats.boards import load_board
from game.storage.library import install
from game.storage.photo_files import are_photos, read_photos
from tests.photo_folders import photo_folder


def written(folder, count, pace):
    places = [NamedPlace(f"Place {number}", "park") for number in range(count)]
    (path := folder / "board.yaml").write_text(board_yaml({"name": "Ours"}, "park", places, pace), "utf-8")
    return path


@pytest.mark.parametrize(
    ("stem", "name"),
    [
        ("03_our_house (2)", "Our house"),
        ("the-old-mill", "The old mill"),
        ("Baden-Baden", "Baden-Baden"),
        ("2019-07-14 Texel", "Texel"),
        ("Paris 1974", "Paris 1974"),
        ("IMG_2041 beach", "Beach"),
        ("Cafe\u0301", "Café"),
        ("the garden behind the house on the canal", "The garden behind the house"),
        ("IMG_2041", ""),
        ("IMG_E2041", ""),
        ("DSC00012", ""),
        ("P1010023", ""),
        ("PXL_20230714_101112345.MP", ""),
        ("20190714_101112", ""),
        ("IMG-20190714-WA0003", ""),
        ("WhatsApp Image 2021-03-04 at 10.11.12", ""),
        ("Screenshot 2021-03-04 at 10.11.12", ""),
        ("3F2504E0-4F89-11D3-9A0C-0305E82C3301", ""),
    ],
)
def test_a_file_s_name_is_tidied(stem, name):
    assert suggested_name(stem) == name


def test_every_count_of_places_makes_a_board_without_a_warning(tmp_path):
    for count in range(FEWEST_PLACES, MOST_PLACES + 1):
        document = BoardDocument(written(tmp_path, count, [*PACES.values()][count % len(PACES)]))
        assert not document.warnings
        assert [casino.name for casino in document.board.casinos] == [f"Place {one}" for one in range(count)]


@pytest.mark.parametrize("count", [FEWEST_PLACES, 13, MOST_PLACES])
@pytest.mark.parametrize("pace", PACES)
def test_a_game_ends_in_about_the_time_that_is_promised(tmp_path, count, pace):
    trials = Trials(load_board(written(tmp_path, count, PACES[pace])), lambda events: (), 3000)
    list(trials.moves())
    assert all(game.finished for game in trials.games)
    assert usual_minutes([game for game in trials.games if game.players == 6]) <= 1.15 * PACES[pace].minutes


def test_any_names_are_read_back(tmp_path):
    typed = ["No", "Route #66", "a, b: {c}", "Old mill", "old-mill", "Start", "../..", "?", "007", "con"]
    draft = PhotoDraft(dedication='For "you": & me', giver="*Ann")
    draft.add(read_photos([photo_folder(tmp_path / "ours", len(typed))], draft.room, ()).photos)
    document = BoardDocument(install(draft.bundle("1974", names := distinct(typed))))
    assert [casino.name for casino in document.board.casinos] == names
    assert names[4] == "old-mill 2"
    assert len([*document.path.parent.glob("*.jpg")]) == len(typed)
    assert not document.warnings


def test_a_board_s_own_folder_is_not_taken_for_photos(tmp_path):
    folder = photo_folder(tmp_path / "ours", 1)
    assert are_photos([folder])
    (folder / "board.yaml").write_text("extends: classic", "utf-8")
    assert not are_photos([folder])
