"""The house rules: a card on the lobby's shelf, and the page behind it."""

from functools import partial

from game.play.house_rules import HouseRule, HouseRules
from game.text.translator import Translator
from game.ui.art.furnishings import draw_notice_sheet, draw_porter_at_desk, draw_standing_card
from game.ui.art.inks import GREEN, RED
from game.ui.art.lobby import draw_room
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Action, Control, Frame
from game.ui.core.stack import AppContext, Scene
from game.ui.core.theme import Corner, Gap, Height, Icon, Type
from game.ui.kit.buttons import Button
from game.views.setup import family_choice, house_summary, rule_line

MAIN_BUTTON = (293, 47)  # here and in the lobby
_ROW, _SIDE_BUTTON = 96, 240
_ICONS = {
    "starting_cash": "coins",
    "maximum_stake": "roulette",
    "jokers_for": "joker",
    "set_size": "casino",
    "rising_stake": "up",
}


def draw_house_card(frame: Frame, words: Translator, house: HouseRules, box: Box, open_page: Action) -> None:
    if frame.add(Control("house", box, open_page)):
        box = box.move(0, -Gap.TIGHT)
    draw_standing_card(frame, box, words("house.card"), house_summary(words, house), bool(house.changes))


class HouseRulesPage(Scene):
    def __init__(self, app: AppContext, house: HouseRules) -> None:
        super().__init__(app)
        self.house = house

    def draw(self, frame: Frame) -> None:
        theme, words = frame.theme, self.words.on(self.house.board)
        cut = Cutter(draw_room(frame, words("house.title"), GREEN))
        foot = cut.bottom(Height.LARGE_BUTTON, Gap.LARGE)
        both = Cutter(centred(cut.rest.center, 1160, 124 + _ROW * len(self.house.offered)))
        draw_porter_at_desk(frame, both.left(280, Gap.MARGIN), words("setup.reception"))
        page = Cutter(draw_notice_sheet(frame, both.rest))
        name = words.board_name(self.house.board).upper()
        frame.text(
            name, page.top(Height.BUTTON), Type.HEADING, RED.darkest, CENTRE, role="sign", spacing=0.12
        )
        frame.text(
            words("house.about"), page.top(Height.LARGE_LINE, Gap.MEDIUM), Type.SMALL, theme.ink_muted, CENTRE
        )
        for rule in self.house.offered:
            self._draw_rule(frame, words, rule, page.top(_ROW))
        self._draw_foot(frame, words, foot)

    def _draw_foot(self, frame: Frame, words: Translator, box: Box) -> None:
        house, cut = self.house, Cutter(inset(box, 2 * Gap.WIDE, Gap.CLOSE))
        refusal = "" if house.changes else words("house.nothing_changed")
        reset = Button(
            "reset", words("house.reset"), house.changed.clear, "undo", refusal=refusal, inks=GREEN
        )
        reset.draw(frame, cut.right(_SIDE_BUTTON), Type.SMALL)
        tip, chosen = family_choice(words, house, self.app.settings.ask_all_in)
        family = Button(
            "family", words("house.family"), self._for_a_family, "house", tip=tip, chosen=chosen, inks=GREEN
        )
        family.draw(frame, cut.left(_SIDE_BUTTON), Type.SMALL)
        Button("done", words("done"), self.close, main=True).draw(
            frame, centred(box.center, *MAIN_BUTTON), Type.ACTION
        )

    def _for_a_family(self) -> None:
        self.house.changed["maximum_stake"] = self.house.family_limit
        self.app.settings.ask_all_in = True
        self.app.apply_settings()

    def _draw_rule(self, frame: Frame, words: Translator, rule: HouseRule, box: Box) -> None:
        theme, line = frame.theme, rule_line(words, self.house, rule)
        frame.rule(Cutter(box).top(1), theme.paper_dark)
        cut = Cutter(inset(box, 0, Gap.MEDIUM))
        frame.icon(_ICONS[rule.name], cut.left(Icon.LARGE_FACE, Gap.WIDE).center, Icon.FACE, RED.dark)
        choice = Cutter(inset(cut.right(290, Gap.LARGE), 0, Gap.LARGE))
        frame.text(line.title, cut.top(Height.SUBHEADING), Type.LARGE, theme.ink, bold=True)
        frame.text(line.why, cut.rest, Type.SMALL, theme.ink_muted, drop=0)
        for step, side, arrow in ((-1, choice.left, "left"), (1, choice.right, "right")):
            button = Button(
                (f"house.{rule.name}", arrow), "", partial(self.house.cycle, rule, step), arrow, inks=RED
            )
            button.draw(frame, side(choice.rest.h, Gap.CLOSE))
        fill, ink = (RED.dark, theme.text) if line.is_changed else (theme.paper_dark, theme.ink)
        frame.panel(choice.rest, fill, radius=Corner.TAG, cut=True)
        frame.text(line.value, inset(choice.rest, Gap.CLOSE, 1), Type.BODY, ink, CENTRE, bold=True)
