"""The rulebook as data."""

from game.play.friendly import friendly
from game.text.translator import Translator
from game.views.rulebook import anchor, royal
from game.views.rulebook.devices import device_topics
from game.views.rulebook.topic import YOU, StackProp
from tests.records import record_of


def book(author, name):
    board = record_of(format=1, board=name, players=["Ada", "Ben", "Cleo"], seed=1).board
    return board, {topic.key: topic for topic in author.topics(board, Translator().on(board))}


def test_the_auction_shows_the_least_bid_and_one_chip_more():
    board, topics = book(royal, "classic")
    money, least = Translator().on(board).money, board.rules.minimum_bid
    opens, raised, _ = topics["auction"].figures
    assert money(least) in opens.caption
    assert money(least + board.rules.chip) in raised.caption
    assert [one.margin for one in topics["auction"].paragraphs] == ["theirs", "ours", "ours", "ours"]


def test_the_ladder_climbs_to_its_tallest_stack():
    stacks = book(royal, "classic")[1]["ladder"].figures[1].props
    assert [one.chips for one in stacks] == sorted(one.chips for one in stacks)
    assert stacks[-1] == StackProp(YOU, 14, stacks[-1].tag)


def test_a_cloth_shows_as_many_dice_as_it_throws():
    board, topics = book(anchor, "crown_and_anchor")
    assert len(topics["goal"].figures[1].props[2:]) == board.rules.dice
    assert "7.9%" in topics["payouts"].paragraphs[1].text


def test_keys_have_labels_but_arrows_none():
    caps = [one.margin for one in device_topics(Translator(), {"hint": ("h",)})[0].paragraphs]
    assert caps[-1] == [("h", "H")]
    assert [("left", ""), ("up", ""), ("down", ""), ("right", "")] in caps


def test_the_friendly_rules_are_worded_from_the_board_and_only_where_they_hold():
    assert not {"trading", "comeback"} & set(book(royal, "classic")[1])
    rules = {"allowance": 150_000, "cash_challenge": 250_000, "trading": True, "dealt": 2, "fair_deal": True}
    topics = book(royal, {"extends": "classic", "rules": rules})[1]
    said = {key: " ".join(one.text for one in topic.paragraphs) for key, topic in topics.items()}
    assert "up to DM\xa0150,000" in said["comeback"] and "DM\xa0250,000" in said["challenge"]
    assert "You may trade" in said["turn"] and "cannot trade" not in said["turn"]
    assert "dealt up to 2" in said["evening"] and len(topics["trading"].figures) == 3


def test_the_friendly_payouts_are_marked_as_ours():
    board = friendly(book(anchor, "anchor_and_sun")[0])
    payouts = next(one for one in anchor.topics(board, Translator().on(board)) if one.key == "payouts")
    assert "+4 with 3" in payouts.paragraphs[2].text
    assert payouts.paragraphs[3].margin == "ours" and "Friendly" in payouts.paragraphs[3].text
