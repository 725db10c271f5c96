"""The lines in the sky above the quay, and the question before the money is counted."""

from game.play.prompts.stakes import StakesDraft
from game.rules.anchor.moves import Stakes
from game.rules.anchor.state import AnchorState
from game.rules.model import Word
from game.ui.art.anchor import quay
from game.ui.art.shapes import draw_glow
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button
from game.ui.kit.ornament import draw_ribbon, framed_panel, heading
from game.ui.table.parts import why_after
from game.ui.table.scene import TableScene
from game.ui.table.stage import StageScene, draw_headline
from game.views.anchor import banking_fairness, round_line, short_bank


def draw_header(
    frame: Frame, table: TableScene[AnchorState], box: Box, draft: StakesDraft | None, stakes: Stakes
) -> None:
    words, state, cut = table.words, table.shown, Cutter(box)
    name = table.city.name if table.city else words.board_name(state.board)
    called = table.match.record.evening.last_round if table.controller.is_live else None
    caption = f"{name}  ·  {round_line(table.playback, called)}".upper()
    frame.text(caption, cut.top(Height.LINE), Type.NOTE, quay.DELFT.palest, CENTRE, role="sign", spacing=0.2)
    question = draft.question if draft else table.question
    if question is None:
        draw_headline(frame, table.playback.caption, cut.top(64), Type.TITLE)
        return
    draw_glow(
        frame, centred((box.centerx, box.bottom - 14), 860, 84), quay.DELFT.darkest, 0.4
    )  # for contrast
    sentence, why = table.playback.asking(question)
    draw_headline(frame, sentence, cut.top(54), Type.DISPLAY)
    warning = (draft.trouble(words) or short_bank(table.playback, stakes)) if draft else ""
    line = inset(cut.rest, 34, 0)
    if warning:
        used = centred(line.center, min(line.w, frame.measure(warning, line.w, Type.SMALL)[0] + 40), 32)
        frame.text(warning, draw_ribbon(frame, used), Type.SMALL, frame.theme.warning, CENTRE)
    else:
        used = frame.text(why, line, Type.BODY, frame.theme.text, CENTRE)
    why_after(frame, table, used)


class CountMoney(StageScene):
    def escape(self) -> None:
        self.close()

    def draw_stage(self, frame: Frame, box: Box) -> None:
        theme = frame.theme
        frame.cover(box)
        framed_panel(frame, box)
        words, cut = self.words, Cutter(inset(box, 24, Gap.LARGE))
        heading(frame, words("anchor.count_title"), cut.top(Height.HEADING, Gap.CLOSE))
        stop, go_on = columns(cut.bottom(52, Gap.MEDIUM), 2, Gap.MEDIUM)
        frame.text(words("anchor.count_rule"), cut.top(56), Type.LARGE, theme.text, CENTRE)
        frame.text(
            banking_fairness(words, self.table.shown),
            cut.rest,
            Type.LARGE,
            theme.accent_light,
            CENTRE,
            bold=True,
        )
        Button(Word.STOP, words("anchor.count"), lambda: self.table.answer(Word.STOP), "coins").draw(
            frame, stop
        )
        Button("go on", words("anchor.play_on"), self.close, main=True).draw(frame, go_on)
