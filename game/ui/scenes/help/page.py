"""A page of the rulebook: its title, the pictures, and the exact wording below them."""

from game.text.translator import Translator
from game.ui.art.inks import RED
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.theme import Gap, Type
from game.ui.kit.article import Article
from game.ui.kit.buttons import Button
from game.ui.kit.ornament import heading
from game.ui.scenes.help.figures import draw_figures
from game.ui.scenes.help.topic import Topic, draw_mark

_LOWEST_PICTURES, _TALLEST_PICTURES = 230, 330


def draw_page(
    frame: Frame, words: Translator, box: Box, topic: Topic, article: Article, close: Button
) -> None:
    cut = Cutter(inset(box, Gap.MARGIN, Gap.LARGE))
    heading(frame, topic.title, cut.top(52, Gap.SMALL), Type.TITLE, RED.dark)
    foot = Cutter(cut.bottom(42, Gap.SMALL))
    if topic.figures:
        spare = cut.rest.h - article.height(frame, cut.rest.w, topic.paragraphs) - 24
        draw_figures(
            frame, cut.top(min(max(spare, _LOWEST_PICTURES), _TALLEST_PICTURES), Gap.CLOSE), topic.figures
        )
        _draw_divider(frame, words("rulebook.wording"), cut.top(20))
    article.draw(frame, cut.rest, topic.paragraphs)
    close.draw(frame, foot.right(170, Gap.LARGE), Type.LARGE)
    if topic.has_rulings:
        draw_mark(frame, foot.left(26), ours=True)
        frame.text(words("rulebook.legend"), foot.rest, Type.NOTE, frame.theme.ink_muted)


def _draw_divider(frame: Frame, text: str, box: Box) -> None:
    used = frame.text(text.upper(), box, Type.NOTE, frame.theme.ink_muted, CENTRE, role="sign", spacing=0.16)
    for x in (box.x, used.right + 14):
        frame.rule(Box(x, box.centery, used.x - box.x - 14, 1), frame.theme.accent_dark)
