"""A question about some files: each picture as a thumbnail, and each file by its name."""

from collections.abc import Sequence
from math import ceil

from game.text.translator import printable
from game.ui.art.own_pictures import fitting
from game.ui.core.boxes import Box, Cutter, columns, inset, rows
from game.ui.core.canvas import CENTRE, RIGHT
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button, button_row
from game.ui.kit.dialog import Dialog
from game.ui.kit.lists import Scroll
from game.ui.kit.ornament import heading, well

_GRIDS = ((2, 1), (3, 2), (4, 3), (5, 3))  # across and down; the first that holds them all
_LINE = 26


class FileContents(Dialog):
    """`files` has a name and a remark for each. `pictures` are `data:` addresses."""

    size = (1100, 620)

    def __init__(
        self,
        app: AppContext,
        title: str,
        about: str,
        files: Sequence[tuple[str, str]],
        pictures: Sequence[str],
    ) -> None:
        super().__init__(app)
        self.title, self.about, self.files, self.pictures = title, about, files, pictures
        self._file_scroll, self._picture_scroll = Scroll("files"), Scroll("pictures")

    @property
    def is_asking(self) -> bool:
        return True

    def buttons(self) -> list[Button]:
        raise NotImplementedError

    def draw_inside(self, frame: Frame, box: Box) -> None:
        cut = Cutter(box)
        heading(frame, self.title, cut.top(Height.HEADING))
        frame.text(self.about, cut.top(52, Gap.SMALL), Type.LARGE, align=CENTRE)
        button_row(
            frame, cut.bottom(Height.LARGE_BUTTON, Gap.LARGE), self.buttons(), Type.LARGE, align=CENTRE
        )
        self._draw_files(frame, cut.right(350, Gap.MEDIUM))
        self._draw_pictures(frame, cut.rest)

    def _draw_pictures(self, frame: Frame, box: Box) -> None:
        well(frame, box)
        if not self.pictures:
            frame.text(
                self.words("sharing.no_pictures"),
                inset(box, Gap.MARGIN),
                Type.LARGE,
                frame.theme.muted,
                CENTRE,
            )
            return
        across, down = next((one for one in _GRIDS if one[0] * one[1] >= len(self.pictures)), _GRIDS[-1])
        shown = self._picture_scroll.draw(
            frame, inset(box, Gap.TIGHT, Gap.SMALL), ceil(len(self.pictures) / across), down
        )
        cells = (
            cell
            for row in rows(inset(box, Gap.WIDE, Gap.MEDIUM), down, Gap.SMALL)
            for cell in columns(row, across, Gap.SMALL)
        )
        for address, cell in zip(self.pictures[shown.start * across :], cells, strict=False):
            size = frame.px(min(cell.w, 240) - 8), frame.px(min(cell.h, 240) - 8)
            picture = frame.pictures.get((address, size, "whole"), lambda: fitting(address, size))  # noqa: B023
            mount = Box(0, 0, picture.width / frame.scale + 8, picture.height / frame.scale + 8)
            frame.panel(mount.move_to(center=cell.center), frame.theme.text, radius=2)
            frame.image(picture, cell.center)

    def _draw_files(self, frame: Frame, box: Box) -> None:
        well(frame, box)
        cut = Cutter(inset(box, Gap.WIDE, Gap.MEDIUM))
        height = _LINE if all(remark for _, remark in self.files) else 2 * _LINE
        for number in self._file_scroll.draw(
            frame, inset(box, Gap.TIGHT, Gap.SMALL), len(self.files), int(cut.rest.h // height)
        ):
            (name, remark), row = self.files[number], Cutter(cut.top(height))
            if remark:
                frame.text(remark, row.right(76, Gap.CLOSE), Type.SMALL, frame.theme.muted, RIGHT)
            frame.text(printable(name), row.rest, Type.SMALL)
