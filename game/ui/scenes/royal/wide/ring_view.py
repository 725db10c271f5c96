"""A look at the ring from a close-up, which waits meanwhile."""

from game.ui.core.frame import Frame
from game.ui.core.theme import Type
from game.ui.kit.buttons import Button
from game.ui.scenes.royal.layout import THROW, layout_at
from game.ui.scenes.royal.types import RoyalTable
from game.ui.scenes.royal.wide.terrace import WideShot, draw_knobs
from game.ui.table.log import log_button
from game.ui.table.parts import menu_button
from game.ui.table.stage import StageScene


class RingView(StageScene):
    def __init__(self, table: RoyalTable, field: int) -> None:
        super().__init__(table)
        self.wide = WideShot(table, None, field)

    def escape(self) -> None:
        self.close()

    def skip(self) -> bool:
        self.close()
        return True

    def draw(self, frame: Frame) -> None:
        self.wide.draw_behind(frame)
        self.wide.draw_at_rest(frame)
        frame.shortcuts |= {button.key: button.action for button in self.table.references()}
        draw_knobs(frame, [log_button(self.table), menu_button(self.table)])
        if self.table.controller.panel == "goals":
            self.table.controller.draw_panel(frame, self.table, layout_at(frame.whole, self.table).goals)
        back = Button("ring", self.words("back"), self.close, main=True, steady=True)
        back.draw(frame, frame.place(THROW), Type.HEADLINE)
