"""The house rules: a card on the lobby's shelf, and the page behind it."""

from functools import partial

from game.play.house_rules import HouseRule, HouseRules
from game.text.translator import Translator
from game.ui.art.drawings import draw_art
from game.ui.art.guests import draw_porter
from game.ui.art.inks import GREEN, RED
from game.ui.art.lobby import draw_room
from game.ui.art.shapes import draw_sunburst
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Action, Control, Frame
from game.ui.core.stack import AppContext, Scene
from game.ui.core.theme import Corner, Gap, Height, Type
from game.ui.kit.buttons import Button

_ROW = 96
_ICONS = {
    "starting_cash": "coins",
    "maximum_stake": "roulette",
    "jokers_for": "joker",
    "set_size": "casino",
    "rising_stake": "up",
}


def _changes(words: Translator, house: HouseRules) -> str:
    return words("house.changes", count=house.changes) if house.changes else words("house.unchanged")


def draw_house_card(frame: Frame, words: Translator, house: HouseRules, box: Box, open_page: Action) -> None:
    if frame.add(Control("house", box, open_page)):
        box = box.move(0, -Gap.TIGHT)
    draw_art(frame, "lobby/house-rules", box)
    title, state = Box(box.x + 11, box.y + 66, 77, 42), Box(box.x + 10, box.y + 114, 79, 20)
    frame.text(words("house.card").upper(), title, Type.SMALL, RED.darkest, CENTRE, role="sign", spacing=0.08)
    frame.text(_changes(words, house), state, Type.NOTE, RED.darkest, CENTRE, bold=bool(house.changes))


class HouseRulesPage(Scene):
    def __init__(self, app: AppContext, house: HouseRules) -> None:
        super().__init__(app)
        self.house = house

    def draw(self, frame: Frame) -> None:
        theme, words = frame.theme, self.words.on(self.house.board)
        cut = Cutter(draw_room(frame, words("house.title"), GREEN))
        foot = cut.bottom(48, Gap.LARGE)
        both = Cutter(centred(cut.rest.center, 1160, 124 + _ROW * len(self.house.offered)))
        self._draw_porter(frame, both.left(280, Gap.MARGIN))
        frame.panel(both.rest.move(5, 7), (*theme.ink, 110), radius=2)
        frame.panel(both.rest, theme.text, radius=2)
        frame.panel(inset(both.rest, Gap.SMALL), None, RED.main, 1, 1.2)
        page = Cutter(inset(both.rest, 36, 24))
        name = words.board_name(self.house.board).upper()
        frame.text(name, page.top(40), Type.HEADING, RED.darkest, CENTRE, role="sign", spacing=0.12)
        frame.text(
            words("house.about"), page.top(Height.LARGE_LINE, Gap.MEDIUM), Type.SMALL, theme.ink_muted, CENTRE
        )
        for rule in self.house.offered:
            self._draw_rule(frame, words, rule, page.top(_ROW))
        refusal = "" if self.house.changes else words("house.nothing_changed")
        reset = Button(
            "reset", words("house.reset"), self.house.changed.clear, "undo", refusal=refusal, inks=GREEN
        )
        reset.draw(frame, centred((foot.right - 160, foot.centery), 240, 36), Type.SMALL)
        limit = self.house.family_limit
        is_family = self.house.changed.get("maximum_stake") == limit and self.app.settings.ask_all_in
        about = words("house.family_tip", limit=limit or 0)
        family = Button(
            "family",
            words("house.family"),
            self._for_a_family,
            "house",
            tip=about,
            chosen=is_family,
            inks=GREEN,
        )
        family.draw(frame, centred((foot.x + 160, foot.centery), 240, 36), Type.SMALL)
        Button("done", words("done"), self.close, main=True).draw(
            frame, centred(foot.center, 293, 47), Type.ACTION
        )

    def _for_a_family(self) -> None:
        self.house.changed["maximum_stake"] = self.house.family_limit
        self.app.settings.ask_all_in = True
        self.app.apply_settings()

    def _draw_porter(self, frame: Frame, box: Box) -> None:
        desk = Box(box.x, box.bottom - 117, box.w, 117)
        draw_sunburst(frame, (box.centerx, desk.y - 70), 170, GREEN.light, 0.7)
        draw_porter(frame, Box(box.centerx - 85, desk.y - 155, 170, 187))
        draw_art(frame, "lobby/desk", desk)
        sign = centred((desk.centerx, desk.y + 65), 126, 20)
        frame.text(
            self.words("setup.reception").upper(), sign, Type.NOTE, align=CENTRE, role="sign", spacing=0.15
        )

    def _draw_rule(self, frame: Frame, words: Translator, rule: HouseRule, box: Box) -> None:
        theme, key, value = frame.theme, f"house.{rule.name}", self.house.value(rule)
        frame.rule(Box(box.x, box.y, box.w, 1), theme.paper_dark)
        cut = Cutter(inset(box, 0, Gap.MEDIUM))
        frame.icon(_ICONS[rule.name], cut.left(52, Gap.LARGE).center, 44, RED.dark)
        choice = Cutter(inset(cut.right(290, Gap.LARGE), 0, Gap.LARGE))
        frame.text(words(f"{key}.title"), cut.top(Height.SUBHEADING), Type.LARGE, theme.ink, bold=True)
        frame.text(words(f"{key}.why"), cut.rest, Type.SMALL, theme.ink_muted, drop=0)
        for step, side, arrow in ((-1, choice.left, "left"), (1, choice.right, "right")):
            Button((key, arrow), "", partial(self.house.cycle, rule, step), arrow, inks=RED).draw(
                frame, side(40, 6)
            )
        said = words(f"{key}.{'value' if isinstance(value, int) else value or 'none'}", count=value)
        own = self.house.is_changed(rule)
        frame.panel(choice.rest, RED.dark if own else theme.paper_dark, radius=Corner.TAG, cut=True)
        frame.text(
            said,
            inset(choice.rest, Gap.CLOSE, 1),
            Type.BODY,
            theme.text if own else theme.ink,
            CENTRE,
            bold=True,
        )
