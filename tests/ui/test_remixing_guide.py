"""The remixing guide shows the docs whole, and works by mouse and by keyboard."""

import pygame
import pytest

from game.ui.scenes.help.guide import RemixingGuide
from game.views.remixing import DOCS, PAGES, Grid, Listing, Prose, chapter_at, chapters
from tests.ui.driver import Driver
from tests.ui.legibility import audit

BOOK = [chapter for page in PAGES for chapter in chapters(page)]


def opened(address=PAGES[0], **settings):
    driver = Driver(**settings)
    driver.app.stack.push(RemixingGuide(driver.app))
    driver.scene.turn_to(address)
    driver.wait()
    return driver


def spans_of(chapter):
    for block in chapter.blocks:
        if isinstance(block, Prose):
            yield from block.spans
        elif isinstance(block, Grid):
            yield from (span for row in block.rows for cell in row for span in cell)


def test_every_link_leads_to_its_heading():
    targets = {span.target for chapter in BOOK for span in spans_of(chapter) if "#" in span.target}
    assert "boards.md#effects" in targets
    assert [target for target in targets if chapter_at(target).address != target] == []
    assert len({chapter.address for chapter in BOOK}) == len(BOOK)


def test_a_recipe_is_copied_as_the_docs_have_it(monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    driver = opened()
    driver.click(("chapter", "guide.md#recipes"))
    driver.click(("chapter", "guide.md#a-salary"))
    driver.click(next(key for key in driver.usable if key[0] == "copy"))
    assert copied[0].startswith("when:\n  passing_start")
    assert f"```yaml\n{copied[0]}```" in (DOCS / "guide.md").read_text("utf-8")
    assert driver.says("Copied")


def test_the_keyboard_follows_a_link_pages_through_it_and_closes():
    driver = opened("guide.md#a-photo-of-a-place")
    for _ in driver.usable:
        driver.press(pygame.K_TAB)
        if driver.app.focus.focused[0] == "link":
            break
    driver.press(pygame.K_RETURN)
    assert driver.scene.chapter.address == "boards.md#pictures"
    driver.scene.turn_to("boards.md#effects")
    driver.wait()
    seen = set(driver.texts)
    for _ in range(8):
        driver.press(pygame.K_PAGEDOWN)
        seen.update(driver.texts)
    shown = "".join(seen)
    assert all(word in shown for span in spans_of(driver.scene.chapter) for word in span.text.split())
    listing = driver.scene.chapter.blocks[-1]
    assert isinstance(listing, Listing) and driver.says(listing.text.split()[-1])
    driver.press(pygame.K_ESCAPE)
    assert not driver.shows("RemixingGuide")


@pytest.mark.parametrize("address", ["guide.md#recipes", "guide.md#3-invent-a-space", "boards.md#effects"])
def test_it_is_legible_in_german_and_says_that_it_is_english(address):
    driver = opened(address, language="de", larger_text=True)
    assert audit(driver, (1280, 720)) == []
    assert driver.says("nur auf Englisch")
