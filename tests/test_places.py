"""On a board with `words: places`, no text says "casino"."""

import re
from dataclasses import replace

import pytest

from game.api import load_board
from game.cli import main
from game.text.catalogue import catalogue, languages
from game.text.places import TABLE, entry_with_places
from game.text.translator import SOFT_HYPHEN, Translator

MAY_SAY_IT = re.compile(r"\{.*?\}|`.*?`|casino[ -]royal|\.casino", re.I)


def reworded(language):
    entries = {key: text for key, text in catalogue(language).items() if not key.startswith(TABLE)}
    return {key: entry_with_places(language, key, text) for key, text in entries.items()}


def on_places(language):
    classic = load_board("classic")
    return Translator(language).on(replace(classic, look=replace(classic.look, words="places")))


@pytest.mark.parametrize("language", languages())
def test_no_entry_says_casino_and_each_keeps_its_placeholders_keys_and_title(language):
    for key, text in reworded(language).items():
        assert MAY_SAY_IT.findall(text) == MAY_SAY_IT.findall(catalogue(language)[key]), key
        if "words" not in key.split("."):
            assert "casino" not in MAY_SAY_IT.sub("", text).replace(SOFT_HYPHEN, "").lower(), key


@pytest.mark.parametrize(
    ("language", "wrong"),
    [
        ("en", r"\bin (a|the|your|this) (\S+ )?place\b(?! of)"),
        ("de", r"\b(mit|von|aus|den|bei|allen|des) (\S+ )?Grundstücke\b|\b(im|in \w+m) (\S+ )?Grundstück"),
        ("nl", r"plekje’s|\bin (het|een|je|dit) (\S+ )?plekje"),
    ],
)
def test_cases_and_prepositions_suit_the_new_noun(language, wrong):
    changed = [text for key, text in reworded(language).items() if text != catalogue(language)[key]]
    assert [text for text in changed if re.search(wrong, text, re.I)] == []


def test_names_and_an_authors_texts_stay_and_inherited_labels_do_not():
    words = replace(on_places("de"), names=("Casino-Kasse",))
    assert words("event.nothing_happened.own_casino", seat=0).startswith(
        "Casino-Kasse ist auf dem eigenen Gr"
    )
    assert words.own({"": "Casino-Kasse"}) == "Casino-Kasse"
    assert words.own({"de": "Omas Casino"}) == "Omas Casino"
    kinds = words.board.field_types
    labels = [on_places(code).own(kinds[name].label) for code in ("de", "nl") for name in ("cashbox", "tax")]
    assert labels == ["Kasse", "Steuern", "Kas", "Belasting"]
    assert Translator("de").on(load_board("classic")).own(kinds["tax"].label) == "Casino-Steuern"


@pytest.mark.parametrize("language", languages())
def test_replay_says_place(language, tmp_path, capsys):
    (tmp_path / "game.yaml").write_text(
        "board: {extends: classic, look: {words: places}}\nplayers: [Ada, Ben, Cleo]\n"
        "setup: {turn: Ada, players: {Ada: {casinos: [Reno]}}}\nmoves: [roll, dice 1 2]\n"
    )
    assert main(["replay", str(tmp_path / "game.yaml"), "--lang", language]) == 0
    told = capsys.readouterr().out.lower()
    assert re.search("place|grundstück|plekje", told)
    assert "casino" not in MAY_SAY_IT.sub("", told)
