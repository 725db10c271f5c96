"""Every scene of .dev/scenes.yaml fits in every language, and says nothing but the catalogue's words."""

import re

import pygame
import pytest

from game.storage.library import own_boards
from game.storage.removed_boards import removed_boards
from game.storage.settings import load_settings
from game.text.catalogue import DEFAULT, catalogue, languages
from game.text.translator import Translator
from game.ui.art.guests import GUESTS, guest_name
from tests.ui.driver import Driver
from tests.ui.legibility import audit
from tests.ui.royal import at_auction, at_bet
from tests.ui.scenes import SCENES, TINY, staged

SIZE = (1280, 720)
FILMS = {"film", "spin", "anchor-throw", "joker-played"}  # caught in motion; others show them at rest
BANNERS = {"spun", "card", "lap-broken", "set"}  # a banner is meant to cover what lies below it
PSEUDO, MARK = "xx", "¤"
VARIANTS = [(code, larger) for larger in (False, True) for code in languages()]


def speak(driver, language):
    driver.app.words = Translator(language)


@pytest.fixture
def pseudo_language(monkeypatch):
    """English with a mark on every entry, and on every label that a board brings."""
    marked = {key: MARK + text for key, text in catalogue(DEFAULT).items()}
    marked |= {key: catalogue(DEFAULT)[key] for key in ("format.thousands", "format.decimal")}
    monkeypatch.setattr(
        "game.text.translator.catalogue", lambda code: marked if code == PSEUDO else catalogue(code)
    )
    own = Translator.own
    monkeypatch.setattr(
        Translator, "own", lambda words, *args: MARK * (words.language == PSEUDO) + own(words, *args)
    )


def unmarked(driver):
    """Texts with words that come from neither the catalogue, nor a board, nor a player."""
    names = {
        "DM",
        *(one.title for one in (*own_boards(), *removed_boards())),
        *map(guest_name, range(len(GUESTS))),
        *(Translator(code)("language") for code in languages()),
    }
    if driver.table:
        record = driver.table.match.record
        names |= {*record.names, *(casino.name for casino in getattr(record.board, "casinos", ()))}
    given = "|".join([*map(re.escape, sorted(names, key=len, reverse=True)), r"\b[IVXL]+\b"])
    return {
        text
        for text in driver.texts
        if MARK not in text and re.search("[A-Za-z]{2}", re.sub(given, "", text))
    }


@pytest.mark.parametrize("name", [name for name in SCENES if name not in FILMS])
def test_a_scene(name, pseudo_language):
    driver, faults = staged(name), []
    driver.resize = lambda size: None  # the audit is to take the frame as it is
    for language, larger in VARIANTS:
        speak(driver, language)
        if language == DEFAULT:  # the next languages keep its pictures, save those with words on them
            driver.app.settings.larger_text = larger
            Driver.resize(driver, SIZE)
        else:
            driver.app.draw()
        found = audit(driver, dimmed=lambda: [driver.frame.whole])  # contrast has no language
        faults += [f"{language}{', larger' * larger}: {fault}" for fault in found]
    if name in BANNERS:
        faults = [fault for fault in faults if "texts overlap" not in fault]
    speak(driver, PSEUDO)
    Driver.resize(driver, TINY)
    assert (faults, unmarked(driver)) == ([], set())


@pytest.mark.parametrize("position", [at_bet, at_auction])
def test_changing_the_language_in_a_question_loses_nothing(position):
    driver = Driver(position())
    driver.click("more")
    scene, question, moves = driver.scene, driver.question, driver.moves
    driver.resize()
    english = driver.texts
    for language in ("de", "nl", "en"):
        driver.press(pygame.K_ESCAPE)
        for key in ("settings", ("language", language), "done", "resume"):
            driver.click(key)
        driver.resize()
        assert (driver.scene, driver.question, driver.moves) == (scene, question, moves)
        assert (driver.texts == english) == (language == "en")
        assert load_settings().language == language


def test_changing_the_language_rewords_the_log():
    driver = Driver(at_bet(moves=["bet 1:1 even 100000", "die 1"]))
    lines = {"de": "Ada zahlt DM\u00a0100.000 an Ben.", "nl": "Ada betaalt DM\u00a0100.000 aan Ben."}
    for language, line in lines.items():
        driver.press(pygame.K_ESCAPE)
        for key in ("settings", ("language", language), "done", "resume"):
            driver.click(key)
        driver.resize()
        assert driver.says(line)


def test_the_log_stays_at_its_newest_line_when_the_lines_grow():
    driver = staged("board")
    driver.resize(SIZE)
    speak(driver, "de")
    driver.app.settings.larger_text = True
    driver.resize()
    assert driver.says(driver.table.playback.latest(driver.table.words))
