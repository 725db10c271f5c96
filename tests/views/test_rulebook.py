"""The rulebook as data."""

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
