"""The remixing guide: guide.md and boards.md of docs/remixing, bound as the rulebook is."""

from functools import partial

from game.ui.art.inks import BLUE, GREEN, PURPLE, RED, YELLOW
from game.ui.art.pictures import draw_picture
from game.ui.art.porter import draw_niche
from game.ui.core.boxes import Box, Cutter, columns, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext
from game.ui.core.theme import Gap, Type
from game.ui.kit.buttons import Button, button_row
from game.ui.kit.dialog import Dialog
from game.ui.kit.ornament import heading, paper
from game.ui.scenes.help.remixing.chapter_view import ChapterView
from game.ui.scenes.help.remixing.markdown import PAGES, Chapter, chapter_at, chapters
from game.ui.scenes.help.tabs import draw_tab

_NICHE = 180
_TOWN = (
    (("market", RED), ("windmill", YELLOW), ("park", GREEN), ("harbour", BLUE)),
    (("lighthouse", BLUE), ("town_hall", PURPLE), ("station", RED), ("bridge", YELLOW)),
)
_PAGE_NAMES = dict(zip(PAGES, ("remixing.steps", "remixing.reference"), strict=True))


class RemixingGuide(Dialog):
    size = (1248, 700)
    margin = (10, 10)
    fill = RED.dark

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.turn_to(PAGES[0])

    @property
    def chapter(self) -> Chapter:
        return self.view.chapter

    def turn_to(self, address: str) -> None:
        self.view = ChapterView(chapter_at(address), self.turn_to)

    def draw_inside(self, frame: Frame, box: Box) -> None:
        cut = Cutter(box)
        contents = cut.left(282)
        self._draw_page(frame, cut.rest)
        self._draw_contents(frame, contents)

    def _draw_page(self, frame: Frame, box: Box) -> None:
        paper(frame, box)
        cut = Cutter(inset(box, Gap.MARGIN, Gap.LARGE))
        heading(frame, self.chapter.title, cut.top(52, Gap.SMALL), Type.TITLE, RED.dark)
        foot = Cutter(cut.bottom(42, Gap.SMALL))
        if self.chapter is chapters(PAGES[0])[0]:
            self._draw_town(frame, cut.bottom(372, Gap.SMALL))
        self.view.draw(frame, self.words, cut.rest)
        close = foot.right(170, Gap.LARGE)
        for step, arrow in ((-1, "left"), (1, "right")):
            self._turning(step, arrow).draw(frame, foot.left(42, Gap.SMALL))
        if self.words.language != "en":
            frame.text(
                self.words("remixing.english"),
                inset(foot.rest, Gap.SMALL, 0),
                Type.SMALL,
                frame.theme.ink_muted,
            )
        Button("close", self.words("close"), self.close, main=True).draw(frame, close, Type.LARGE)

    def _draw_town(self, frame: Frame, box: Box) -> None:
        cut = Cutter(box)
        for row in _TOWN:
            cells = columns(cut.top(box.h / 2 - 12, Gap.MEDIUM), len(row), Gap.MEDIUM)
            for (picture, inks), cell in zip(row, cells, strict=True):
                frame.panel(cell, inks.darkest, radius=2)
                draw_picture(frame, picture, inset(cell, Gap.TIGHT), inks)

    def _turning(self, step: int, arrow: str) -> Button:
        """The last chapter of one page leads on to the first of the other."""
        book = [chapter for page in PAGES for chapter in chapters(page)]
        to = book[(book.index(self.chapter) + step) % len(book)]
        return Button(("turn", step), "", partial(self.turn_to, to.address), arrow, tip=to.title, steady=True)

    def _draw_contents(self, frame: Frame, box: Box) -> None:
        """Only the open part shows its lesser headings. The porter takes the room that is left."""
        cut = Cutter(inset(box, 0, Gap.SMALL))
        title = inset(cut.top(44, Gap.TIGHT), Gap.MEDIUM, 0)
        frame.text(
            self.words("remixing.title"), title, Type.HEADING, frame.theme.text, CENTRE, role="headline"
        )
        pages = [
            Button(
                ("page", page),
                self.words(name),
                partial(self.turn_to, page),
                chosen=page == self.chapter.page,
                steady=True,
                inks=RED,
            )
            for page, name in _PAGE_NAMES.items()
        ]
        button_row(frame, inset(cut.top(36, Gap.SMALL), Gap.MEDIUM, 0), pages, Type.SMALL, 8, CENTRE)
        part = self.chapter.parent or self.chapter
        listed = [chapter for chapter in chapters(part.page) if chapter.parent in (None, part)]
        pitch = min(38.0, cut.rest.h / len(listed))
        for chapter in listed:
            self._draw_tab(frame, cut.top(pitch).move_to(w=box.w - Gap.SMALL, x=box.x + Gap.SMALL), chapter)
        if cut.rest.h > _NICHE:
            draw_niche(frame, cut.bottom(_NICHE - 10).move_to(w=(_NICHE - 10) * 1.14, centerx=box.centerx))

    def _draw_tab(self, frame: Frame, box: Box, chapter: Chapter) -> None:
        theme, chosen = frame.theme, chapter is self.chapter
        draw_tab(frame, ("chapter", chapter.address), box, partial(self.turn_to, chapter.address), chosen)
        cut = Cutter(inset(box, Gap.CLOSE, 0))
        cut.left(30 if chapter.parent else 12)
        ink = RED.darkest if chosen else RED.palest if chapter.parent else theme.text
        is_first = chapter is chapters(chapter.page)[0]
        title = self.words("remixing.introduction") if is_first else chapter.title
        frame.text(title, cut.rest, Type.SMALL if chapter.parent else Type.BODY, ink, bold=chosen)
