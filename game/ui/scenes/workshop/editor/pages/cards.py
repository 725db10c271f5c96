"""The pages of the jokers and of the event decks."""

from functools import partial
from typing import Annotated

from game.editing.declarations import Declared, all_values
from game.editing.defaults import first_value
from game.editing.track import free_name
from game.formats.options import MOST_COUNT
from game.rules.royal.pieces import EventCard, Joker
from game.rules.spelling import keyword
from game.text.translator import term
from game.ui.art.cards.faces import joker_face
from game.ui.core.boxes import Box, centred
from game.ui.core.frame import Frame
from game.ui.core.theme import Corner, Gap
from game.ui.kit.buttons import Button
from game.ui.scenes.workshop.editor.drop_down import Entry
from game.ui.scenes.workshop.editor.form.controls import button, drop_down, figure, stepper, word
from game.ui.scenes.workshop.editor.form.form import Form, Inline
from game.ui.scenes.workshop.editor.form.sentences import list_rows
from game.ui.scenes.workshop.editor.form.values import deck_title

_Count = Annotated[int, range(MOST_COUNT + 1)]


def jokers_page(form: Form) -> None:
    parts = {joker: form.state.board["jokers"][joker.value] for joker in Joker}
    counts = {joker: part.read(_Count) or 0 for joker, part in parts.items()}
    form.note(form.words("editor.jokers", count=sum(counts.values())))
    for joker, part in parts.items():
        less, more = (
            partial(part.set, to) if 0 <= to <= MOST_COUNT else None
            for to in (counts[joker] - 1, counts[joker] + 1)
        )
        name = word(form, term(joker, form.words).replace("+", " + "), stretch=True)
        count = stepper(form, part.steps, figure(str(counts[joker])), less, more)
        form.line(Inline(48, partial(_draw_joker, joker)), name, *count, height=64)


def _draw_joker(joker: Joker, frame: Frame, box: Box) -> None:
    height = frame.px(box.h - Gap.TIGHT)
    card = frame.pictures.get((joker, height), lambda: joker_face(joker.games, height))
    frame.panel(
        centred(box.center, card.width / frame.scale + 3, box.h - 1), frame.theme.ink, radius=Corner.PAPER
    )
    frame.image(card, box.center)


def decks_page(form: Form) -> None:
    state, words, decks = form.state, form.words, form.state.board["decks"]

    def add() -> None:
        name = free_name(keyword(words("editor.new.deck")), decks.entries, "_")
        decks[name].set([first_value(Declared(decks, EventCard), words)])
        state.show("decks", name)

    new = button(form, Button("new deck", words("editor.decks.add"), add, "plus"))
    if not decks.entries:
        form.note(words("editor.decks.none"))
        form.line(new)
        return
    shown = state.entry if state.entry in decks.entries else next(iter(decks.entries))

    def entries() -> list[Entry]:
        return [
            Entry(deck_title(form, name), partial(state.show, "decks", name), name == shown)
            for name in decks.entries
        ]

    form.line(drop_down(form, "deck", deck_title(form, shown), entries), last=new)
    if not any(
        one.among == "decks" and keyword(str(one.part.value)) == shown for one in all_values(state.board)
    ):
        form.note(words("editor.decks.unused", verb=words("editor.verb.event")))
        form.line(button(form, Button("remove deck", words("editor.decks.remove"), decks[shown].remove)))
    list_rows(form, decks[shown], EventCard, least=1)
