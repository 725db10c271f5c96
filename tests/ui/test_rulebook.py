"""The rulebook: its ways in, its figures, and that every page can be read."""

import random
from dataclasses import replace

import pygame
import pytest

from game.api import CollectOffer, Match, Question
from game.rules.model import Chance
from game.text.catalogue import languages
from game.text.translator import Translator
from game.ui.core.intents import SHORTCUTS, Intent
from game.ui.scenes.games import GAMES
from game.ui.scenes.help.rulebook import Rulebook, Shortcuts, devices
from game.ui.scenes.navigation import open_table
from tests.playing import random_move
from tests.records import record_of
from tests.ui import royal
from tests.ui.driver import Driver
from tests.ui.legibility import audit

FITTING = {
    "RollOrAnnounce": "turn",
    "OfferCasino": "casinos",
    "CasinoBet": "bets",
    **dict.fromkeys(("OfferChallenge", "ChallengeBet", "TakeCasino"), "challenge"),
    **dict.fromkeys(("OfferPile", "JokerTrap", "OfferJoker"), "jokers"),
    "CashboxBet": "cashbox",
    "LadderBet": "ladder",
    **dict.fromkeys(("OfferFreeMove", "OfferRoll", "CollectOffer"), "fields"),
    "ChooseOption": "cards",
    "NameRival": "fields",
    "GambleBet": "fields",
    "ChooseLot": "debts",
    "MakeBid": "auction",
    "PlaceStakes": "stakes",
    "BankerThrows": "bank",
}


def record(board, seed=1, moves=()):
    data = {"format": 1, "board": board, "players": ["Ada", "Ben"], "seed": seed, "moves": moves}
    if board == "classic":
        data["players"].append("Cleo")
    return record_of(**data)


def book_of(name, **rules):
    board = record(name).board
    board = replace(board, rules=replace(board.rules, **rules))
    topics = GAMES[board.game].topics(board, Translator().on(board))
    return {one.key: " ".join(f"{part.title} {part.text}" for part in one.paragraphs) for one in topics}


def kinds_below(kind):
    for child in kind.__subclasses__():
        if child.__module__.startswith("game.rules.") and not issubclass(child, Chance):
            yield from list(kinds_below(child)) or [child.__name__]


def positions():
    """A record that ends at each kind of question."""
    found = {"PlaceStakes": record("anchor_and_sun")}
    found["BankerThrows"] = record("anchor_and_sun", moves=["stake hearts 10"])
    for seed in range(40):
        match, rng = (
            Match(record(("funfair", "harbour_fair", "home_town")[seed % 3], seed)),
            random.Random(seed),
        )
        while (question := match.state.question) and len(match.record.moves) < 300:
            if not (question.by_chance or question.is_forced) and type(question).__name__ not in found:
                found[type(question).__name__] = replace(match.record, moves=list(match.record.moves))
            match.play(match.due() if question.by_chance else random_move(question, rng))
        if len(found) == len(FITTING) - 1:
            break
    return found


def test_every_question_has_a_why_that_opens_its_rule():
    assert set(kinds_below(Question)) - {"PlaceBet"} == set(FITTING)
    found, driver = positions(), Driver(size=(320, 180))
    assert set(FITTING) - set(found) == {"CollectOffer"}  # no shipped board asks it
    assert CollectOffer(0, 1).topic == FITTING["CollectOffer"]
    for kind, position in found.items():
        open_table(driver.app, position)
        question = driver.settle()
        asking = driver.scene
        driver.press(pygame.K_w)
        assert driver.scene.topic.key == FITTING[kind]
        driver.scene.escape()
        assert driver.scene is asking
        assert driver.question is question


def test_an_announcement_is_explained_by_the_lap():
    driver = Driver(royal.record({"casinos": [one.name for one in record("classic").board.families[0]]}))
    driver.settle()
    driver.click("why")
    assert driver.scene.topic.key == "lap"


def test_a_bet_survives_the_book_and_the_bet_card_is_one_key_away():
    driver = Driver(royal.at_bet())
    driver.settle()
    driver.click("most")
    bet = driver.scene.draft.bet
    driver.press(pygame.K_F1)
    assert driver.shows("Rulebook")
    driver.click(("topic", "bets"))
    driver.click("wording")
    driver.press(pygame.K_PAGEDOWN)
    assert driver.scene.page == 1
    driver.press(pygame.K_F1)
    driver.press(pygame.K_b)
    assert driver.shows("BetCard")
    driver.click("bet card")
    assert driver.scene.draft.bet == bet


def test_set_up_shows_the_house_rules_and_settings_the_keys():
    driver = Driver()
    driver.click("settings")
    driver.click("keys")
    assert type(driver.scene) is Shortcuts
    driver.press(pygame.K_ESCAPE)
    driver.press(pygame.K_ESCAPE)
    driver.click(("play", "casino_royal"))
    for key in ("house", ("house.starting_cash", "right"), "done"):
        driver.click(key)
    cash = driver.scene.house.applied().rules.starting_cash
    for key in ("rules", ("topic", "goal"), "wording"):
        driver.click(key)
    assert cash != 1_500_000
    assert driver.says(f"{cash:,}")


def test_a_remix_has_its_own_figures_and_topics():
    classic, funfair, duel = book_of("classic"), book_of("funfair"), book_of("duel")
    assert "DM\u00a01,500,000" in classic["goal"]
    assert "€\u00a01,000,000" in funfair["goal"]
    assert "€\u00a02,000,000" in funfair["cashbox"]
    assert "candyfloss" in funfair["fields"]
    assert not any(word in " ".join(funfair.values()) for word in ("DM", "1,500,000", "Grand Slam"))
    assert "detours" in funfair.keys() - classic.keys()
    assert "ladder" in classic.keys() - duel.keys()
    assert "4 casinos" in duel["goal"]
    assert "$\u00a0300,000" in duel["bets"]
    assert "Only the bettor" in duel["jokers"]
    assert "blank" not in duel["jokers"]


def test_the_pictures_take_their_figures_from_the_board():
    board = record("funfair").board
    board = replace(board, rules=replace(board.rules, casino_price=350_000))
    topics = {one.key: one for one in GAMES[board.game].topics(board, Translator().on(board))}
    assert topics["casinos"].figures[0].caption == "Buy it for €\u00a0350,000"
    assert [key for key, topic in topics.items() if not topic.figures] == ["fields"]


def test_a_cloth_has_its_own_figures():
    assert "needs 2 times" in book_of("anchor_and_sun")["stakes"]
    assert "needs" not in book_of("crown_and_anchor")["stakes"]
    assert "7.9%" in book_of("crown_and_anchor")["payouts"]
    assert "3 times" in book_of("anchor_and_sun", circuits=3)["end"]


@pytest.mark.parametrize("intent", SHORTCUTS.values())
def test_the_keyboard_page_has_every_shortcut(intent):
    pygame.display.init()
    said = Translator()(f"rulebook.keyboard.does.{intent.name.lower()}")
    assert said in [one.text for one in devices(Translator())[0].paragraphs]


@pytest.mark.parametrize("larger", [False, True])
@pytest.mark.parametrize("language", languages())
def test_every_rule_is_on_a_page_that_is_legible(language, larger):
    driver = Driver(size=(1280, 720), larger_text=larger)
    driver.app.words = Translator(language)
    driver.resize = lambda size: driver.app.draw()  # the felt is too costly to make anew for every page
    faults = []
    for name in ("funfair", "anchor_and_sun"):
        board = record(name).board
        driver.app.stack.push(book := Rulebook(driver.app, board, GAMES[board.game].topics))
        faults += audit(driver)
        for topic in book.topics:
            book.turn_to(topic.key)
            faults += [(topic.key, fault) for fault in audit(driver)]
            book.turn_to(topic.key, 0)
            read = []
            while book.topic is topic:
                faults += [(topic.key, fault) for fault in audit(driver)]
                read += driver.texts
                driver.frame.find(("turn", 1)).action()
            assert [one.text for one in topic.paragraphs if one.text not in read] == []
        book.close()
    assert not faults


def test_a_pad_turns_the_pages_and_finds_its_own():
    driver = Driver(record("classic"), size=(320, 180))
    driver.settle()
    driver.press(pygame.K_F1)
    book, seen = driver.scene, []
    for intent in (Intent.NEXT_TAB, Intent.NEXT_TAB, Intent.OTHER, Intent.EXTRA):
        driver.app.input.act(intent, driver.frame)
        driver.app.draw()
        seen.append((book.opened, book.page))
    assert seen == [("goal", None), ("turn", None), ("turn", 0), ("", None)]
    driver.app.focus.device = "pad"
    assert Shortcuts(driver.app).topic.key == "pad"
