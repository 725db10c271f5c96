"""A round of Anker en Zon as a close-up, with that game's own cloth, stakes and dice."""

from collections.abc import Callable, Hashable

from game.play.prompts.stakes import StakesDraft
from game.rules.anchor.moves import Stake, Stakes
from game.rules.anchor.round import BankerThrows, PlaceStakes
from game.rules.model import Move, Word
from game.ui.art.actors import Actor, Furniture, Gesture, Stance
from game.ui.art.anchor.cloth import emblems, paint_cloth, square_boxes
from game.ui.art.anchor.stacks import Laid
from game.ui.art.drawings import draw_art
from game.ui.art.royal.grounds import counter, paint_foot
from game.ui.core.boxes import Box, Point, centred
from game.ui.core.canvas import Canvas, staged
from game.ui.core.frame import Frame
from game.ui.core.music import Track
from game.ui.core.theme import Type
from game.ui.kit.buttons import Button
from game.ui.scenes.anchor import rack
from game.ui.scenes.anchor.animator import RoundAnimator
from game.ui.scenes.anchor.motions import CupThrow
from game.ui.scenes.anchor.players import draw_result
from game.ui.scenes.anchor.squares import OnSquare, Squares
from game.ui.scenes.royal.close.close_up import CloseUp
from game.ui.scenes.royal.close.strip import strip_cells
from game.ui.scenes.royal.types import RoyalQuestion, RoyalTable
from game.ui.table.shot import draw_line, draw_sign

_COUNTER = 420
_CLOTH, _PLATE, _CUP = Box(250, 236, 780, 348), centred((640, 262), 270, 57), (400, 232)
_STAKER, _BANKER = Stance(128, 300, 1.1), Stance(1152, 300, 1.1, -1)
_LINE = Box(250, 588, 780, 44)
_RACK, _OWN_AMOUNT, _CONFIRM = Box(250, 640, 440, 74), Box(700, 660, 290, 44), Box(1000, 566, 266, 64)
_GESTURES: dict[str, Gesture] = {"win": "cheer", "lose": "shock"}


class Quayside(CloseUp):
    music = Track.WALTZ

    def __init__(self, table: RoyalTable) -> None:
        super().__init__(table)
        self.round = RoundAnimator(table, lambda on: (on.spot(_CUP), on.place(_PLATE)))
        self.round.dice = None  # dice that lay ready would be taken for this round's throw

    @property
    def ground_key(self) -> Hashable:
        return self.table.shown.board.cloth

    def cast(self) -> list[Actor]:
        table, banker = self.table, self.table.shown.banker
        staker = table.question.seat if table.question and table.question.seat != banker else None
        return [
            Actor(seat, _GESTURES.get(table.playback.moods.get(seat, ""), "ponder"), stance)
            for seat, stance in ((staker, _STAKER), (banker, _BANKER))
            if seat is not None
        ]

    def furniture(self, canvas: Canvas) -> Furniture:
        return counter(canvas, _COUNTER)

    def anchor(self, whole: Box, party: object) -> Point:
        squares = dict(
            zip(emblems(self.table.shown.board.cloth), square_boxes(staged(whole, _CLOTH)), strict=True)
        )
        return (
            squares[party].center
            if isinstance(party, str) and party in squares
            else super().anchor(whole, party)
        )

    def paint_ground(self, canvas: Canvas) -> None:
        draw_art(canvas, "quay/quay", canvas.whole)
        paint_foot(canvas, _COUNTER)
        canvas.least = Type.FINE
        paint_cloth(canvas, self.table.shown.board.cloth, canvas.place(_CLOTH))
        draw_art(canvas, "quay/plate", canvas.place(_PLATE))

    def draw_at_rest(self, frame: Frame) -> None:
        draw_sign(frame, self.table, self.words("title.anchor_and_sun"))
        self.draw_cloth(frame, None, lambda square: None)
        draw_line(frame, self.table.playback.caption, _LINE.inflate(200, 50).move(0, 40))

    def draw_front(self, frame: Frame) -> None:
        super().draw_front(frame)
        for seat, result in self.round.results.items():
            cell = strip_cells(frame.whole, len(self.table.shown.cash))[seat]
            frame.cover(cell.move_to(w=112, right=cell.right))
            draw_result(frame, self.words, result, (cell.right - 56, cell.centery), Type.HEADING)

    def draw_cloth(self, frame: Frame, draft: StakesDraft | None, add: Callable[[str], object]) -> None:
        table, state, this = self.table, self.table.shown, self.round
        laid = dict(enumerate(state.stakes)) | ({draft.seat: draft.stakes} if draft else {})
        stakes = [
            OnSquare(seat, name, Laid(table.guest(seat), amount, bool(draft and draft.seat == seat)))
            for seat, own in laid.items()
            for name, amount in own
            if name not in this.swept
        ]
        squares = Squares(self.words, state.board.cloth, stakes, this.faces, draft, add)
        least, frame.least = frame.least, Type.FINE  # the cloth's small print
        squares.draw(frame, frame.place(_CLOTH), frame.spot((_CLOTH.centerx, 160)))
        frame.least = least
        if this.dice:
            this.dice(frame, frame.place(_PLATE))
        throw = next((scene for scene in table.app.stack.scenes if isinstance(scene, CupThrow)), None)
        if shaken := throw.shaken if throw else (0, 0):
            draw_art(frame, "quay/cup", centred(frame.spot(_CUP), 56, 84).move(shaken))


class AnchorRoundScene(RoyalQuestion):
    def __init__(self, quayside: Quayside, question: PlaceStakes | BankerThrows) -> None:
        super().__init__(quayside.table)
        self.quayside, self.question = quayside, question
        self.draft = StakesDraft(question, (), 0) if isinstance(question, PlaceStakes) else None

    def suggest(self, move: Move) -> Hashable:
        if not (self.draft and isinstance(move, Stake)):
            return move
        self.draft.lay(move.stakes)
        return "confirm"

    def _add(self, square: str) -> None:
        if self.draft and self.draft.add(square):
            self.app.sounds.play("chip")

    def _confirm(self, stakes: Stakes) -> None:
        assert self.draft
        self.table.answer_with_care(Stake(stakes), self.draft.is_all_in(stakes))

    def draw_stage(self, frame: Frame, box: Box) -> None:
        words, draft = self.words, self.draft
        sentence, why = self.table.playback.asking(self.question)
        draw_sign(frame, self.table, sentence)
        self.quayside.draw_cloth(frame, draft, self._add)
        draw_line(frame, (draft and draft.trouble(words)) or why, _LINE.inflate(-70, 0), Type.LABEL)
        if draft is None:
            throw = Button(Word.THROW, words("table.throw"), self.giving(Word.THROW), main=True)
            throw.draw(frame, frame.place(_CONFIRM.move(-493, 80)), Type.HEADLINE)
            return
        least, frame.least = frame.least, Type.FINE
        rack.draw_rack(frame, words, draft, self.table.guest(draft.seat), frame.place(_RACK))
        frame.least = least
        rack.draw_own_amount(frame, words, draft, frame.place(_OWN_AMOUNT.inflate(60, 0).move(30, 0)))
        rack.confirm_button(words, draft, self._confirm).draw(frame, frame.place(_CONFIRM), Type.HEADLINE)
