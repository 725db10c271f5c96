"""Buying a joker, giving one up, and playing one against a lost bet."""

from collections.abc import Sequence
from functools import partial

from game.rules.model import Word
from game.rules.royal.moves import Discard, PlayJoker
from game.rules.royal.steps.betting import OfferJoker
from game.text.sentences import ask
from game.ui.art.cards.dealing import dealt
from game.ui.art.cards.faces import joker_back, joker_face
from game.ui.art.shapes import draw_halo
from game.ui.core.boxes import Box, Cutter, centred, columns
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.theme import Corner, Gap, Type
from game.ui.kit.buttons import Button
from game.ui.scenes.royal.questions.terrace import QuestionScene, TerraceQuestion
from game.ui.scenes.royal.stage.gaming_room import GamingRoom
from game.ui.scenes.royal.stage.terrace import easel_of
from game.ui.table.parts import why_beside
from game.views.royal.players import joker_note

JOKER = 150  # the height of one that is bought


def pile_of(box: Box) -> tuple[float, float]:
    """The pile lies to the left of this, and a joker is turned over to its right."""
    return easel_of(box).center


def _draw_hand(frame: Frame, scene: QuestionScene, moves: Sequence[PlayJoker | Discard], box: Box) -> None:
    width = min(box.h * 5 / 7, (box.w + 5) / len(moves) - 5)
    for move, cell in zip(
        moves,
        columns(centred(box.center, (width + 5) * len(moves) - 5, width * 1.4), len(moves), Gap.TIGHT),
        strict=True,
    ):
        tip = partial(Tip, *joker_note(scene.words, move.joker))
        lit = frame.add(Control(move, cell, partial(scene.table.answer, move), tip, main=len(moves) == 1))
        cell = cell.move(0, -4 * lit)
        draw_halo(frame, cell, frame.theme.highlight if lit else frame.theme.accent_light, width / 12)
        frame.image(joker_face(move.joker.games, frame.px(cell.h)), cell.center)


class JokerPileScene(TerraceQuestion):
    def draw_offer(self, frame: Frame, box: Box) -> None:
        self.terrace.draw_props(frame, box)
        back, (x, y) = joker_back(frame.px(JOKER)), pile_of(box)
        frame.group(dealt(back, back, 0), (x + JOKER * 0.41, y))


class JokerTrapScene(TerraceQuestion):
    def draw_offer(self, frame: Frame, box: Box) -> None:
        moves = [move for move in self.question.choices if isinstance(move, Discard)]
        _draw_hand(frame, self, moves, Box(box.x + Gap.SMALL, box.y + 156, box.w - Gap.LARGE, 160))

    def draw_answers(self, frame: Frame, box: Box) -> None:
        """The cards themselves are the answers."""


class JokerOfferScene(QuestionScene):
    """The lost throw stays in view."""

    def __init__(self, room: GamingRoom, question: OfferJoker) -> None:
        super().__init__(room.table)
        self.room, self.question = room, question

    def draw_stage(self, frame: Frame, box: Box) -> None:
        words, table = self.words, self.table
        self.room.draw_throw(frame, box, 1.0, *ask(words, self.question, table.match.state))
        cut = Cutter(Box(box.x + Gap.SMALL, box.y + 322, box.w - Gap.LARGE, 41))
        cut = Cutter(why_beside(frame, table, cut.rest))
        Button(Word.ACCEPT, words("answer.accept"), partial(table.answer, Word.ACCEPT)).draw(
            frame, cut.right(156, Gap.MEDIUM), Type.BODY
        )
        moves = [move for move in self.question.choices if isinstance(move, PlayJoker)]
        if len(moves) > 1:
            frame.panel(cut.rest, frame.theme.panel, frame.theme.accent, Corner.PANEL, 2, cut=True)
            cards = (
                cut.right(min(cut.rest.w - 84, 46 * len(moves) + 12))
                .inflate(-Gap.MEDIUM, Gap.LARGE)
                .move(0, -3)
            )
            label = cut.rest.inflate(-Gap.MEDIUM, 0).move(Gap.TIGHT, 0)
            frame.text(
                words("table.pick_joker"), label, Type.LARGE, frame.theme.accent_light, CENTRE, bold=True
            )
            _draw_hand(frame, self, moves, cards)
            return
        frame.image(joker_face(moves[0].joker.games, frame.px(44)), cut.left(32, Gap.SMALL).center)
        Button(moves[0], words("answer.joker"), partial(table.answer, moves[0]), main=True).draw(
            frame, cut.rest, Type.LARGE
        )
