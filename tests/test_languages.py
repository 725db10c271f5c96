"""The catalogues agree with each other and with the code, and the command line speaks each language."""

import ast
import re
from fractions import Fraction
from pathlib import Path

import pytest
import yaml

from game.api import load_board
from game.cli import main
from game.storage.settings import Settings, SettingsStore
from game.text import catalogue as catalogues
from game.text.catalogue import DEFAULT, catalogue, choose_language, languages
from game.text.places import TABLE
from game.text.translator import SOFT_HYPHEN, Translator
from tests.source import modules

ROOT = Path(__file__).resolve().parent.parent


def entries(language):
    """Without the table of replacements, in which each language has its own phrases."""
    return {key: text for key, text in catalogue(language).items() if not key.startswith(TABLE)}


ENGLISH = entries(DEFAULT)
TRANSLATIONS = languages()[1:]
RECORD = "board: classic\nplayers: [Ada, Ben, Cleo]\nsetup: {turn: Ada}\nmoves: [roll, dice 1 2, buy]\n"
SENTENCE = re.compile(r"[A-Z][a-z]+,? [a-z]+|[a-z]+ [a-z]+ [a-z]+ [a-z]+")
PURCHASE = {"en": "Ada buys Reno.", "de": "Ada kauft Reno.", "nl": "Ada koopt Reno."}


def placeholders(key, template):
    found = set(re.findall(r"\{[^{}]*\}", template))
    return {one for one in found if not (key.endswith(".one") and one.startswith("{count"))}


def is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


@pytest.fixture
def record(tmp_path):
    (tmp_path / "game.yaml").write_text(RECORD, encoding="utf-8")
    return str(tmp_path / "game.yaml")


def test_three_languages_are_shipped():
    assert {"en", "de", "nl"} <= set(languages())


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_every_language_has_every_key_with_the_same_placeholders(language):
    own = entries(language)
    assert sorted(own.keys() ^ ENGLISH.keys()) == []
    for key, template in own.items():
        assert isinstance(template, str), key
        assert bool(template) == bool(ENGLISH[key]), key
        assert placeholders(key, template) == placeholders(key, ENGLISH[key]), key


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_no_sentence_is_left_in_english(language):
    def is_sentence(template):
        return len(re.findall(r"[a-z]{3,}", re.sub(r"\{.*?\}", "", template))) >= 3

    left = [key for key, text in entries(language).items() if text == ENGLISH[key] and is_sentence(text)]
    assert left == []


@pytest.mark.parametrize("language", languages())
def test_no_soft_hyphen_reaches_a_terminal(language):
    printed = ("command.", "problem.", "event.", "question.", "survey.", "term.")
    assert not any(
        SOFT_HYPHEN in text for key, text in catalogue(language).items() if key.startswith(printed)
    )


@pytest.mark.parametrize("path", sorted((ROOT / "boards").glob("*.yaml")), ids=lambda path: path.stem)
def test_shipped_boards_are_labelled_in_three_languages(path):
    board = yaml.safe_load(path.read_bytes())
    parts = [*board.get("field_types", {}).values(), *board.get("squares", {}).values()]
    for text in [
        board["name"],
        *(part["label"] for part in parts),
        *(part.get("help", "") for part in parts),
    ]:
        assert isinstance(text, str) or set(text) >= {"en", "de", "nl"}


def test_a_plain_name_of_a_shipped_board_is_translated():
    names = [Translator(code).board_name(load_board("classic")) for code in ("en", "de", "nl")]
    assert names == ["Classic", "Klassisch", "Klassiek"]
    assert Translator("de").board_name(load_board("funfair")) == "Jahrmarkt"


def test_no_sentence_is_written_into_the_window_or_the_commands():
    """Docstrings, errors for programmers and the keys of controls and pictures are not wording."""
    found = []
    for path, tree in (modules("ui") | modules("cli")).items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Raise | ast.Assert) or (
                isinstance(node, ast.Expr) and is_text(node.value)
            ):
                for part in filter(is_text, ast.walk(node)):
                    part.is_private = True
            elif is_text(node) and not hasattr(node, "is_private") and SENTENCE.match(node.value):
                found.append(f"{path.name}:{node.lineno}: {node.value}")
    assert found == []


def test_every_key_that_the_code_spells_out_exists():
    asked = {
        node.args[0].value
        for tree in modules().values()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and node.args and is_text(node.args[0])
        if ast.unparse(node.func) in ("words", "self.words", "app.words", "table.words")
    }
    sections = {key.partition(".")[0] for key in ENGLISH}
    asked |= {  # those that are handed on before they are worded
        node.value.value
        for tree in modules("ui").values()
        for node in ast.walk(tree)
        if isinstance(node, ast.Assign) and is_text(node.value) and "." in node.value.value
        if node.value.value.partition(".")[0] in sections
    }
    assert len(asked) > 100
    assert sorted(key for key in asked if not Translator().has(key)) == []


def test_no_key_is_dead():
    """Keys are put together at run time, so this only finds one with a part that nothing could supply."""
    sources = [*(ROOT / "game").rglob("*.py"), *ROOT.glob("assets/**/*.yaml"), *ROOT.glob("boards/*.yaml")]
    text = " ".join(path.read_text("utf-8") for path in sources if path.parent != catalogues.FOLDER)
    snake_case = re.sub("(?<=[a-z])(?=[A-Z])", "_", text)
    known = {"one", "other", *re.findall("[a-z]+", f"{text} {snake_case}".lower())}
    assert [key for key in ENGLISH if not known.issuperset(re.findall("[a-z]+", key.lower()))] == []


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["DM 1,500,000", "−DM 50,000", "32.4%", "50k", "1.5M", "1, 2 and 3", "JQKA"]),
        ("de", ["DM 1.500.000", "−DM 50.000", "32,4 %", "50k", "1,5 Mio", "1, 2 und 3", "BDKA"]),
        ("nl", ["DM 1.500.000", "−DM 50.000", "32,4%", "50k", "1,5 mln", "1, 2 en 3", "BVHA"]),
    ],
)
def test_formats(language, expected):
    words = Translator(language, "DM")
    said = [words.money(1_500_000), words.money(-50_000), words.percent(Fraction(12, 37))]
    said += [words.short(50_000), words.short(1_500_000), words.listing([1, 2, 3], "and")]
    said.append("".join(words(f"rank_letter.{rank}") for rank in "JQKA"))
    assert [text.replace("\u00a0", " ") for text in said] == expected


@pytest.mark.parametrize("language", PURCHASE)
def test_lang_stands_before_or_after_the_command(language, record, capsys):
    for arguments in (["--lang", language, "replay", record], ["replay", record, "--lang", language]):
        assert main(arguments) == 0
        told = capsys.readouterr().out
        assert PURCHASE[language] in told
        assert ("DM 1,400,000" if language == "en" else "DM 1.400.000") in told


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("command", ["", "play", "replay", "check", "render", "simulate"])
def test_help_in_each_language(language, command, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "300")
    with pytest.raises(SystemExit):
        main([*command.split(), "--lang", language, "--help"])
    assert Translator(language)("command.lang") in capsys.readouterr().out


@pytest.mark.parametrize(
    ("system", "language"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "nl_BE"}, "nl"),
        ({"LANGUAGE": "fy:nl:en", "LANG": "de_DE"}, "nl"),
    ],
)
def test_the_language_follows_the_system(system, language, record, capsys, monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, system.get(name, ""))
    main(["replay", record])
    assert PURCHASE[language] in capsys.readouterr().out


def test_the_settings_outrank_the_system_and_lang_outranks_both(record, capsys):
    SettingsStore().merge(Settings(), Settings(language="nl"))
    main(["replay", record])
    assert PURCHASE["nl"] in capsys.readouterr().out
    main(["replay", record, "--lang", "de"])
    assert PURCHASE["de"] in capsys.readouterr().out


def test_a_language_has_its_own_plural_forms(tmp_path, monkeypatch, request):
    (tmp_path / "en.yaml").write_text("fields: {one: a field, other: '{count} fields'}", "utf-8")
    polish = "fields: {one: pole, few: '{count} pola', other: '{count} pól'}"
    (tmp_path / "pl.yaml").write_text(polish, "utf-8")
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    catalogue.cache_clear()
    request.addfinalizer(catalogue.cache_clear)
    said = [Translator("pl")("fields", count=count) for count in (1, 2, 5, 22)]
    assert said == ["pole", "2 pola", "5 pól", "22 pola"]


def test_a_further_language_is_one_file(record, tmp_path, capsys, monkeypatch, request):
    folder = tmp_path / "text"
    folder.mkdir()
    (folder / "en.yaml").write_bytes((catalogues.FOLDER / "en.yaml").read_bytes())
    frisian = 'language: Frysk\nevent: {casino_passed: {purchase: "{taker:name} keapet {casino}."}}\n'
    (folder / "fy.yaml").write_text(frisian, encoding="utf-8")
    monkeypatch.setattr(catalogues, "FOLDER", folder)
    request.addfinalizer(catalogue.cache_clear)
    assert choose_language("fy_NL.UTF-8") == "fy"
    assert list(map(catalogues.own_name, languages())) == ["English", "Frysk"]
    assert main(["replay", record, "--lang", "fy"]) == 0
    told = capsys.readouterr().out
    assert "Ada keapet Reno." in told
    assert "Ada throws 3" in told, "what the file lacks is said in English"
