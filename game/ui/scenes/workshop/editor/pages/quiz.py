"""A quiz as a list of questions. Tab leads through all of it, and a blank question waits at the end."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from game.editing.declarations import Declared
from game.editing.part import BoardPart
from game.editing.quiz import EditedQuiz, answers_of, has_one_reply, is_quiz, lack_of, reply_of, right_answer
from game.editing.ready_kinds import add_ready
from game.formats.writing.data import Data, shown_text
from game.rules.declaring import Money
from game.rules.royal.spec import MOST_FIELDS
from game.ui.core.boxes import Box, centred
from game.ui.core.frame import Action, Control, Frame, Tip
from game.ui.core.theme import Icon
from game.ui.kit.buttons import Button
from game.ui.scenes.workshop.editor.form import LINE, Form, Inline, text_box, word
from game.ui.scenes.workshop.editor.sentences import value_piece
from game.ui.scenes.workshop.editor.state import EditorState

_FIELDS_A_QUIZ = 8  # with a single space on a whole ring, few questions are ever asked


def quiz_of(board: BoardPart) -> str | None:
    """Return the name of the board's first quiz."""
    decks = board["decks"]
    return next((name for name in decks.entries if is_quiz(decks[name])), None)


def quiz_button(state: EditorState) -> Button:
    """It opens the board's quiz. A board without one gets one, and spaces for it all round the ring."""
    words, fields, quiz = state.words, len(state.track.fields), quiz_of(state.board)
    count = min(max(1, fields // _FIELDS_A_QUIZ), MOST_FIELDS - fields)

    def write() -> None:
        spread = [fields * (2 * number + 1) // (2 * count) for number in range(count)]
        state.show("decks", quiz or add_ready(state.track, spread, "quiz", words))

    refusal = "" if quiz or count > 0 else words("editor.field.most", count=MOST_FIELDS)
    return Button("write quiz", words("editor.quiz.write"), write, "bulb", refusal=refusal, on_paper=True)


def quiz_rows(form: Form, deck: BoardPart) -> None:
    words, quiz = form.words, EditedQuiz(deck, form.words)
    prize = value_piece(form, Declared(deck["prize"], Money, default=quiz.prize), quiz.set_prize)
    form.line(word(form, words("editor.quiz.prize"), stretch=True), last=prize)
    questions = quiz.questions
    for number, card in enumerate(questions):
        with form.band():
            _question_rows(form, quiz, number, card, is_blank=number == len(questions) - 1)


def _question_rows(form: Form, quiz: EditedQuiz, number: int, card: Data, is_blank: bool) -> None:
    words, key, right = form.words, ("quiz", number), right_answer(card)

    def text(
        name: Hashable, value: Any, prompt: str, write: Callable[[str], None], last: Inline | None
    ) -> None:
        text_box(form, (*key, name), shown_text(value, words.language), prompt, write, last, lines=1)

    cross = None if is_blank else form.cross((*key, "remove"), partial(quiz.remove, number))
    asked = words("editor.quiz.question", number=number + 1)
    text("question", card.get("text"), asked, partial(quiz.set_question, number), cross)
    replied = words("editor.optional.reply")
    for index, answer in enumerate(answers_of(card)):
        tick = _tick(form, (*key, "tick", index), index == right, partial(quiz.tick, number, index))
        prompt = words("editor.quiz.right" if index == right else "editor.quiz.wrong")
        text(index, answer.get("text"), prompt, partial(quiz.set_answer, number, index), tick)
        if answer.get("text") and not has_one_reply(card):
            text(("reply", index), answer.get("reply"), replied, partial(quiz.set_reply, number, index), None)
    if has_one_reply(card):
        text("reply", reply_of(card), replied, partial(quiz.set_reply, number, None), None)
    if not is_blank and (lack := lack_of(card)):
        form.note(words(f"editor.quiz.lacks.{lack}"))


def _tick(form: Form, key: Hashable, is_right: bool, choose: Action) -> Inline:
    def draw(frame: Frame, box: Box) -> None:
        theme, tip = frame.theme, partial(Tip, "", form.words("editor.quiz.right"))
        lit = frame.add(Control(key, box, choose, tip, steady=True))
        disc = centred(box.center, Icon.MEDIUM, Icon.MEDIUM)
        fill, edge = theme.ink if is_right else theme.highlight, theme.ink if lit else theme.ink_muted
        frame.panel(disc, fill, edge, disc.w / 2, 2.5 if lit else 1.2)
        if is_right or lit:
            frame.icon("check", disc.center, Icon.TINY, theme.highlight if is_right else theme.ink_muted)

    return Inline(LINE, draw, key)
