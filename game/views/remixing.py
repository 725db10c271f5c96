"""The remixing guide: pages of the docs as chapters of paragraphs, code and tables."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from game.formats.shipped import ASSETS
from game.text.translator import Translator

DOCS = ASSETS.parent / "docs" / "remixing"
PAGES = ("guide.md", "boards.md")


class Span(NamedTuple):
    text: str
    style: Literal["plain", "strong", "code", "link"] = "plain"
    target: str = ""  # of a link: a page, with or without an anchor


Spans = tuple[Span, ...]


class Prose(NamedTuple):
    spans: Spans
    marker: str = ""  # of an item of a list


class Listing(NamedTuple):
    text: str


class Grid(NamedTuple):
    rows: tuple[tuple[Spans, ...], ...]


Block = Prose | Listing | Grid


@dataclass(eq=False)
class Chapter:
    """A heading, and what stands below it up to the next."""

    page: str
    title: str
    parent: "Chapter | None" = None
    blocks: list[Block] = field(default_factory=list)

    @property
    def address(self) -> str:
        """The heading's anchor, as a link on GitHub spells it."""
        return f"{self.page}#" + re.sub(r"[^\w -]", "", self.title.lower()).replace(" ", "-")


@cache
def chapters(page: str) -> list[Chapter]:
    tokens = MarkdownIt().enable("table").parse((DOCS / page).read_text("utf-8"))
    found: list[Chapter] = []
    for node in SyntaxTreeNode(tokens).children:
        if node.type != "heading":
            found[-1].blocks += _blocks(node, page)
            continue
        parent = (found[-1].parent or found[-1]) if node.tag > "h2" else None
        found.append(Chapter(page, "".join(span.text for span in _spans(node, page)), parent))
    for chapter in found:
        if chapter.parent:
            chapter.parent.blocks.append(Prose((Span(chapter.title, "link", chapter.address),), "•"))
    return found


def chapter_at(address: str) -> Chapter:
    among = chapters(address.partition("#")[0])
    return next((chapter for chapter in among if chapter.address == address), among[0])


def chapter_beside(chapter: Chapter, step: int) -> Chapter:
    """Return the chapter before or after. The last of one page leads on to the first of the other."""
    book = [one for page in PAGES for one in chapters(page)]
    return book[(book.index(chapter) + step) % len(book)]


def contents_at(words: Translator, opened: Chapter) -> dict[Chapter, str]:
    """Return the chapters to list, with their titles. Only the open part shows its lesser headings."""
    first, *others = chapters(opened.page)
    listed = {one: one.title for one in others if one.parent in (None, opened.parent or opened)}
    return {first: words("remixing.introduction"), **listed}


def _blocks(node: SyntaxTreeNode, page: str, marker: str = "") -> Iterator[Block]:
    if node.type in ("fence", "code_block"):
        yield Listing(node.content)
    elif node.type == "table":
        rows = (row for part in node.children for row in part.children)
        yield Grid(tuple(tuple(tuple(_spans(cell, page)) for cell in row.children) for row in rows))
    elif node.type == "paragraph":
        yield Prose(tuple(_spans(node, page)), marker)
    else:
        for number, child in enumerate(node.children, 1):
            markers = {"ordered_list": f"{number}.", "bullet_list": "•"}
            yield from _blocks(child, page, markers.get(node.type, marker if number == 1 else ""))


def _spans(node: SyntaxTreeNode, page: str) -> Iterator[Span]:
    for child in node.children:
        inner = _spans(child, page)
        if child.type == "code_inline":
            yield Span(child.content, "code")
        elif child.type in ("text", "softbreak", "hardbreak"):
            yield Span(child.content if child.type == "text" else " ")
        elif child.type in ("strong", "em"):
            yield from (span._replace(style="strong") if span.style == "plain" else span for span in inner)
        elif child.type == "link" and (target := _target(str(child.attrs["href"]), page)):
            yield Span("".join(span.text for span in inner), "link", target)
        elif child.type != "image":
            yield from inner


def _target(link: str, page: str) -> str:
    """Empty for a link that leads out of the pages that are shipped."""
    address = page + link if link.startswith("#") else link
    return address if address.partition("#")[0] in PAGES else ""
