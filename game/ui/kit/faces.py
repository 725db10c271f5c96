"""The gallery of faces, for one seat."""

from collections.abc import Callable
from functools import partial

from game.ui.art.guests import draw_awning, draw_bust, draw_portrait_ground
from game.ui.art.inks import GREEN
from game.ui.art.seats import token_on_disc
from game.ui.art.shapes import draw_halo, draw_tick
from game.ui.core.boxes import Box, Cutter, centred, grid, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.stack import AppContext, Scene
from game.ui.core.theme import Gap, Height, Icon, Type
from game.ui.kit.buttons import Button
from game.ui.kit.page import draw_page
from game.ui.kit.roster import Roster
from game.views.setup import FaceOnOffer, portraits

_GOLD_WIDTH = 320
_UPRIGHT = 1.35


class FacesPage(Scene):
    """`choose` gets the guest."""

    def __init__(
        self, app: AppContext, roster: Roster, seat: int, game: str, choose: Callable[[int], object]
    ) -> None:
        super().__init__(app)
        self.roster, self.seat, self.game, self.choose = roster, seat, game, choose

    def _take(self, guest: int) -> None:
        self.choose(guest)
        self.close()

    def draw(self, frame: Frame) -> None:
        cut = Cutter(draw_page(frame, self, self.words("setup.face"), GREEN))
        foot = cut.bottom(Height.GOLD_BUTTON, Gap.LARGE)
        shown = portraits(self.words, self.roster.named(), self.seat, self.game)
        across = 3 if cut.rest.h > cut.rest.w else 6
        for one, cell in zip(shown, grid(cut.rest, across, len(shown) // across, Gap.LARGE), strict=True):
            self._draw_portrait(frame, centred(cell.center, cell.w, min(cell.h, cell.w * _UPRIGHT)), one)
        Button("done", self.words("done"), self.close, main=True).draw(
            frame, centred(foot.center, _GOLD_WIDTH, foot.h)
        )

    def _draw_portrait(self, frame: Frame, box: Box, one: FaceOnOffer) -> None:
        theme, key, is_own = frame.theme, ("face", one.guest), one.seat == self.seat
        tip = partial(Tip, "", one.tip) if one.tip else None
        lit = frame.add(Control(key, box, partial(self._take, one.guest), tip))
        if lit or is_own:
            draw_halo(frame, box, theme.text)
        frame.panel(box, theme.highlight if lit else theme.text, radius=1.5)
        cut = Cutter(inset(box, Gap.CLOSE))
        frame.text(one.caption, cut.bottom(Height.BUTTON), Type.LABEL, theme.ink, CENTRE, bold=True)
        picture = cut.rest
        draw_portrait_ground(frame, picture, lit or is_own)
        draw_awning(frame, one.guest, picture)
        width = min(picture.w, picture.h / 1.1)
        draw_bust(frame, one.guest, "win" if lit else "calm", picture.midbottom, width)
        if one.seat is not None:
            disc = token_on_disc(one.seat, one.guest, frame.px(Icon.LARGE_FACE))
            frame.stand(disc, (picture.right - Gap.MARGIN, picture.bottom - Gap.TIGHT))
        if is_own:
            frame.first = key
            draw_tick(frame, (box.right - Gap.SMALL, box.y + Gap.SMALL), Icon.FACE)
