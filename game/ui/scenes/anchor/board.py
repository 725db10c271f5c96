"""The Anker en Zon board scene: the quay, the banker's booth, the cloth and the players round it."""

from collections.abc import Hashable, Iterator
from functools import partial
from typing import Any

from game.play.prompts.stakes import StakesDraft, Staking
from game.rules.anchor import events
from game.rules.anchor.moves import Stake, Stakes
from game.rules.anchor.round import PlaceStakes
from game.rules.anchor.state import AnchorState
from game.rules.model import Event, Move, Question, Word
from game.text.sentences import answer_label
from game.ui.art.anchor import booth
from game.ui.art.anchor.cloth import emblems
from game.ui.art.anchor.stacks import Laid
from game.ui.core.boxes import Box, Cutter, Point
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Control, Frame
from game.ui.core.music import Track
from game.ui.core.stack import Scene
from game.ui.core.theme import Gap, Type
from game.ui.kit.buttons import Button
from game.ui.kit.ornament import draw_ribbon, framed_panel
from game.ui.scenes.anchor import players, rack, squares
from game.ui.scenes.anchor.animator import AnchorAnimator
from game.ui.scenes.anchor.header import CountMoney, draw_header
from game.ui.scenes.anchor.layout import AnchorLayout, layout_of
from game.ui.scenes.anchor.motions import CupThrow
from game.ui.scenes.anchor.pictures import draw_quay
from game.ui.table.animations.banner import Banner
from game.ui.table.log import draw_log_lines
from game.ui.table.parts import draw_toolbar
from game.ui.table.scene import TableScene
from game.views.anchor import at_worst, booth_seat, cues_of, player_line
from game.views.speech import SpeechCue


class AnchorBoardScene(TableScene[AnchorState]):
    def load(self) -> None:
        super().load()
        self.staking = Staking()
        if self.controller.is_live:
            held, squares = self.match.record.evening.held, self.shown.board.squares
            self.staking.held = {
                seat: own for seat, own in held.items() if dict(own).keys() <= squares.keys()
            }
        self.animator = AnchorAnimator(self, self.layout)
        self._page: int | None = None  # of the cards, once somebody has turned it

    @property
    def music(self) -> Track:
        return Track.WALTZ

    def layout(self, canvas: Canvas) -> AnchorLayout:
        return layout_of(
            canvas.whole.size,
            len(self.shown.others(booth_seat(self.shown))) + 1,
            self.controller.panel == "side",
        )

    def stage_box(self, canvas: Canvas) -> Box:
        return self.layout(canvas).stage

    def money_anchor(self, canvas: Canvas, party: object) -> Point:
        """A party is a seat or a square's name."""
        layout = self.layout(canvas)
        if party == booth_seat(self.shown):
            return booth.purse_of(layout.booth)
        if isinstance(party, int):
            return players.purse_of(self._places(layout).get(party, layout.places[0]))
        return layout.squares[list(emblems(self.shown.board)).index(str(party))].center

    def animate(self, event: Event) -> Iterator[Scene]:
        if isinstance(event, events.RoundBegan):
            self.staking.begin_round(event.afresh)
        return self.animator.animations(event)

    def cues(self, event: Event) -> list[SpeechCue]:
        return cues_of(self.shown, self.playback.events)

    def concerned(self, mover: int) -> list[int]:
        return self.shown.still_in if mover == self.shown.banker else [mover]

    # Staking

    @property
    def draft(self) -> StakesDraft | None:
        """The draft of the person who is laying stakes, if anybody is."""
        if not isinstance(self.question, PlaceStakes):
            return None
        return self.staking.draft(self.question, self.shown, self.playback.log)

    def open_prompt(self, question: Question[Any]) -> None:
        self._page = None
        draft, held = self.draft, self.staking.held.pop(question.seat, None)
        if draft and held and draft.allows(held):
            self.answer(Stake(held))

    def suggest(self, move: Move) -> Hashable:
        self.staking.chosen = None
        if isinstance(move, Stake) and self.draft:
            self.draft.lay(move.stakes)
            return "confirm"
        return "count" if move is Word.STOP else move

    def _add(self, square: str) -> None:
        if self.draft and self.draft.add(square):
            self.app.sounds.play("chips")

    def _confirm(self, stakes: Stakes, then: int | None = None) -> None:
        """`then` is the seat that stakes next, if it is out of turn."""
        assert self.draft
        if self.draft.is_all_in(stakes):
            self.confirm_all_in(partial(self._play, stakes, then))
        else:
            self._play(stakes, then)

    def _play(self, stakes: Stakes, then: int | None) -> None:
        draft, self.staking.chosen = self.draft, None
        assert draft and self.question
        self.app.sounds.play("chips")
        if draft.seat == self.question.seat:
            self.answer(Stake(stakes))
        else:
            draft.lay(stakes)
            self.staking.held[draft.seat] = stakes
            self.controller.hold(self.staking.held)
            self.ask(self.question)
        if then is not None:
            self._choose(then)

    def _may_stake(self, seat: int) -> bool:
        state, draft = self.shown, self.draft
        is_person = self.controller.is_live and not self.match.record.seats[seat].bot
        return bool(
            draft and draft.seat != seat and is_person and state.cash[seat] and not state.stakes[seat]
        )

    def _hand_over(self, seat: int) -> None:
        """What the last player has laid counts as confirmed."""
        if (draft := self.draft) and draft.allows(draft.stakes):
            self._confirm(draft.stakes, seat)
        else:
            self._choose(seat)

    def _choose(self, seat: int) -> None:
        self.hand_to(seat)
        self.staking.chosen = seat
        if self.draft and self.staking.held.pop(seat, None):
            self.controller.hold(self.staking.held)

    def tools(self) -> list[Button]:
        if self.match.record.tour:  # a stop is played to its end
            return []
        busy = "" if self.question and self.app.stack.top is self else self.words("anchor.wait")
        count = partial(self.app.stack.push, CountMoney(self))
        return [Button("count", self.words("anchor.count"), count, refusal=busy)]

    # Drawing

    def _places(self, layout: AnchorLayout) -> dict[int, Box]:
        """Return each seat's card box.

        A table too large to be in view shows the part with the player who is staking.
        """
        seats, each = self.shown.others(booth_seat(self.shown)), len(layout.places)
        laying = seats.index(self.draft.seat) // each if self.draft else 0
        first = (laying if self._page is None else self._page) % -(-len(seats) // each) * each
        return dict(zip(seats[first:], layout.places, strict=False))

    def draw_surroundings(self, frame: Frame) -> None:
        layout, words, draft = self.layout(frame), self.words, self.draft
        stakes = [
            squares.OnSquare(seat, name, Laid(self.guest(seat), amount, bool(draft and draft.seat == seat)))
            for seat in self.shown.others(booth_seat(self.shown))
            for name, amount in self.staking.on_cloth(self.shown, seat)
            if name not in self.animator.swept
        ]
        draw_quay(frame, self.shown.board, layout, self.city.inks if self.city else None)
        draw_header(frame, self, layout.header, draft, tuple((one.square, one.laid.amount) for one in stakes))
        self._draw_booth(frame, layout, sum(one.laid.amount for one in stakes))
        squares.Squares(words, self.shown.board, stakes, self.animator.faces, draft, self._add).draw(
            frame, layout.cloth, layout.tips
        )
        if self.animator.dice:
            self.animator.dice(frame, layout.plate)
            if any(self.shown.banked) and not self.animator.faces:
                ribbon = draw_ribbon(
                    frame, Box(layout.plate.right + Gap.MEDIUM, layout.plate.y + 23, 170, 28)
                )
                frame.text(words("anchor.last_throw"), ribbon, Type.SMALL, align=CENTRE)
        self._draw_players(frame, layout)
        self._draw_answers(frame, layout)
        draw_log_lines(frame, self, layout.log)
        draw_toolbar(frame, self, layout.tools)
        places = {"bar": layout.bar, "goals": layout.goals}
        self.controller.draw_panel(frame, self, places.get(self.controller.panel, layout.side_panel))
        if any(isinstance(scene, Banner) for scene in self.app.stack.scenes):
            frame.cover(layout.stage.inflate(Gap.WIDE, 0))
            framed_panel(frame, layout.stage.inflate(Gap.WIDE, 0))

    def draw_stage(self, frame: Frame, box: Box) -> None:
        """The cloth is all."""

    def _draw_booth(self, frame: Frame, layout: AnchorLayout, staked: int) -> None:
        seat, results, place = booth_seat(self.shown), self.animator.results, layout.booth
        throw = next((scene for scene in self.app.stack.scenes if isinstance(scene, CupThrow)), None)
        frame.explain(("player", seat), place, partial(players.player_tip, self, seat))
        players.draw_banker(frame, self, place, seat, player_line(self.playback, seat, staked))
        if shaken := throw.shaken if throw else (0, 0):
            booth.draw_arm(frame, place, self.guest(seat), shaken)
        if seat in results:
            players.draw_result(
                frame, self.words, results[seat], (place.centerx, place.y + 280), Type.HEADING
            )

    def _draw_players(self, frame: Frame, layout: AnchorLayout) -> None:
        words, draft, places = self.words, self.draft, self._places(layout)
        for seat, box in places.items():
            staked, may_stake = (
                sum(amount for _, amount in self.staking.on_cloth(self.shown, seat)),
                self._may_stake(seat),
            )
            line = player_line(self.playback, seat, staked)
            tip = partial(players.player_tip, self, seat, words("anchor.out_of_turn") if may_stake else "")
            pointed_at = frame.add(
                Control(("player", seat), box, partial(self._hand_over, seat) if may_stake else None, tip)
            )
            out = not self.shown.cash[seat] and seat not in self.animator.results
            players.draw_card(
                frame,
                self,
                players.PlayerCard(seat, box, line, bool(draft and draft.seat == seat), pointed_at, out),
            )
            if seat in self.animator.results:
                players.draw_result(
                    frame, words, self.animator.results[seat], (box.x + box.h * 0.4, box.bottom - 14)
                )
        if len(places) < len(self.shown.others(booth_seat(self.shown))):
            page = self.shown.others(booth_seat(self.shown)).index(next(iter(places))) // len(layout.places)
            more = Button(
                "more players",
                words("anchor.more_players"),
                partial(setattr, self, "_page", page + 1),
                steady=True,
            )
            more.draw(frame, layout.places[0].move(0, -36).move_to(h=30), Type.SMALL)

    def _draw_answers(self, frame: Frame, layout: AnchorLayout) -> None:
        words = self.words
        if draft := self.draft:
            cut = Cutter(layout.own_stake)
            rack.draw_own_amount(frame, words, draft, cut.bottom(34, Gap.TIGHT))
            if said := at_worst(words, draft):
                frame.text(said, cut.rest, Type.SMALL)
            rack.draw_rack(frame, words, draft, self.guest(draft.seat), layout.rack)
            rack.confirm_button(words, draft, self._confirm).draw(frame, layout.answer, Type.ACTION)
        elif self.question:
            label = answer_label(words, self.question, Word.THROW)
            throw = Button(Word.THROW, label, partial(self.answer, Word.THROW), main=True)
            throw.draw(frame, layout.answer.move_to(centerx=layout.box.centerx), Type.ACTION)
