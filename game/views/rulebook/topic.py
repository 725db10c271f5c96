"""A topic of the rulebook as data: its rules, and its pictures as captions and lists of props."""

from typing import Any, Literal, NamedTuple

from game.rules.anchor.cloth import Cloth, Square
from game.rules.model import Board
from game.rules.royal.board import RoyalBoard
from game.rules.royal.pieces import Casino, Joker
from game.rules.royal.throws import Game
from game.text.phrases import how_it_ends
from game.text.translator import Translator

YOU, RIVAL, THIRD = range(3)  # the guests who act the rules out


class GuestProp(NamedTuple):
    who: int
    pose: Literal["calm", "win", "lose", "winner", "token", "paddle"] = "calm"


class StackProp(NamedTuple):
    """A guest's chips, or without a guest the bank's heap."""

    who: int | None
    chips: int
    tag: str = ""


class DieProp(NamedTuple):
    face: str | int  # its pips, or an index into the cloth's emblems


class CardProp(NamedTuple):
    rank: str
    suit: str


class JokerProp(NamedTuple):
    kind: Joker
    tag: str


class FieldProp(NamedTuple):
    field: int


class DeedProp(NamedTuple):
    casino: Casino
    owner: int | None = None


class SquareProp(NamedTuple):
    """With the guests' `stakes` on it, or a throw in which `hits` dice show its picture."""

    cloth: Cloth
    square: Square
    stakes: tuple[tuple[int, int], ...] = ()
    hits: int | None = None


class KeyProp(NamedTuple):
    """A key or a pad's button. Without a label, `key` names its icon."""

    key: str
    label: str


FixedProp = Literal["arrow", "clock", "cup", "gavel", "joker", "pad", "porter", "tablet", "wheel"]
AnyProp = (
    FixedProp
    | GuestProp
    | StackProp
    | DieProp
    | CardProp
    | JokerProp
    | FieldProp
    | DeedProp
    | SquareProp
    | KeyProp
)
Backdrop = Literal["bay", "quay", "saleroom"]
Margin = Literal["theirs", "ours", "card"] | Game | FieldProp | list[KeyProp]
"""What stands to the left of a rule."""


class RuleText(NamedTuple):
    text: str
    margin: Margin
    title: str = ""


class RulePicture(NamedTuple):
    caption: str
    props: tuple[AnyProp, ...]
    backdrop: Backdrop | None


class Topic:
    """Pictures, and the rules to the letter. Its wording is under `section`.`key` in the catalogue."""

    def __init__(self, words: Translator, section: str, key: str, icon: str) -> None:
        self.key, self.icon = key, icon
        self._words, self.section = words, f"{section}.{key}"
        self.title = self.word("title")
        self.figures: list[RulePicture] = []
        self.paragraphs: list[RuleText] = []
        self.is_list = False  # its pictures say too little to stand alone

    def word(self, name: str, /, **facts: Any) -> str:
        return self._words(f"{self.section}.{name}", **facts)

    def show(self, name: str, /, *props: AnyProp, at: Backdrop | None = None, **facts: Any) -> None:
        """Add a picture, whose caption is `picture.name`. A page has room for three."""
        self.figures.append(RulePicture(self.word(f"picture.{name}", **facts), props, at))

    def say(self, name: str, /, **facts: Any) -> None:
        """Add a rule of the publisher's."""
        self.entry("theirs", self.word(name, **facts))

    def rule(self, name: str, /, **facts: Any) -> None:
        """Add a rule that this version had to decide: "Ours" in docs/playing/rules.md."""
        self.entry("ours", self.word(name, **facts))

    def entry(self, margin: Margin, text: str, title: str = "") -> None:
        self.paragraphs.append(RuleText(text, margin, title))


def evening_topic(board: Board, words: Translator) -> Topic:
    """Return the topic on ending early and on people who come and go, for either game."""
    topic, game = Topic(words, "rulebook", "evening", "hourglass"), board.game
    if board.rules.rounds:
        topic.rule("rounds", count=board.rules.rounds)
    topic.rule(f"last.{how_it_ends(board)}")
    for name in ("count", "leave"):
        topic.rule(f"{name}.{game}")
    dealt = board.rules.dealt if isinstance(board, RoyalBoard) and board.rules.fair_deal else 0
    topic.rule("join.dealt" if dealt else f"join.{game}", amount=board.rules.starting_cash, count=dealt)
    topic.rule("when")
    topic.show("clock", "clock", "arrow", GuestProp(YOU, "winner"))
    topic.show("join", GuestProp(THIRD, "win"), StackProp(THIRD, 5))
    topic.show("leave", GuestProp(RIVAL), "arrow")
    return topic
