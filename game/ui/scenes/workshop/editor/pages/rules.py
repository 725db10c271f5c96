"""The pages of the rules, the bet card, the jokers and the event decks."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from game.editing.declarations import Declared, rules_of
from game.editing.defaults import first_value
from game.editing.part import BoardPart
from game.editing.quiz import is_quiz
from game.editing.squares import set_dice
from game.editing.track import free_name
from game.formats.options import MOST_COUNT
from game.formats.reading.problems import Place, refusal
from game.formats.royal.board import ALLOWED_WHEN
from game.people.names import printable
from game.rules.royal.picks import read_offer
from game.rules.royal.pieces import EventCard, Joker
from game.rules.royal.throws import Game
from game.rules.spelling import keyword
from game.text.translator import term
from game.ui.art.cards.faces import joker_face
from game.ui.core.boxes import Box, centred
from game.ui.core.frame import Frame
from game.ui.core.theme import Corner, Gap, Height, Icon
from game.ui.kit.buttons import Button
from game.ui.kit.drop_down import Entry
from game.ui.scenes.workshop.editor.form import (
    LINE,
    Form,
    Inline,
    Other,
    button,
    drop_down,
    figure,
    stepper,
    switch,
    word,
)
from game.ui.scenes.workshop.editor.pages.quiz import quiz_button, quiz_rows
from game.ui.scenes.workshop.editor.sentences import effect_rows, list_rows, value_piece
from game.views.editor.odds import line_notes, new_lines, offer_with_chance, pick_label, usual_offers
from game.views.editor.values import deck_title, is_deck_used, worded

_Count = Annotated[int, range(MOST_COUNT + 1)]


def rules_page(form: Form) -> None:
    state = form.state
    for option in rules_of(state.board):
        write = partial(set_dice, state.board) if state.is_anchor and option.key == "dice" else None
        value = value_piece(
            form, option, write, state.game.players if option.key.endswith("_players") else ()
        )
        title = worded(form.words, option.key, f"editor.rule.{option.key}")
        form.line(
            word(form, title, stretch=True), last=value._replace(width=min(value.width, 160)), height=LINE + 2
        )


def when_page(form: Form) -> None:
    form.note(form.words("editor.when.about"))
    for key, allowed in ALLOWED_WHEN.items():
        form.heading(form.words(f"editor.when.{key}"))
        effect_rows(form, form.state.board["when"][key], form.words("editor.lead.player"), allowed)


def bets_page(form: Form) -> None:
    for game in Game:
        card = form.state.board["bets"][game.value]
        form.heading(form.words(f"area.{game}"))
        for name, line in card.entries.items():
            with form.band():
                _line_rows(form, game, name, line)
        new = partial(_new_lines, game, card)
        form.line(
            last=drop_down(form, (*card.steps, "add"), form.words("editor.bets.add_line"), new, icon="plus")
        )


def _new_lines(game: Game, card: BoardPart) -> list[Entry]:
    return [Entry(odds, partial(card[odds].set, [pick])) for odds, pick in new_lines(game, card).items()]


def _line_rows(form: Form, game: Game, name: str, line: BoardPart) -> None:
    words, picks = form.words, line.items
    pieces = [
        _pick(form, game, pick, pick_label(words, game, pick), pick.set, len(picks) > 1) for pick in picks
    ]
    more = _pick(form, game, line["add"], words("editor.bets.add_pick"), line.append, False, "plus")
    form.line(
        figure(printable(name), 40), *pieces, more, last=form.cross((*line.steps, "remove"), line.remove)
    )
    for note in line_notes(words, game, name, line):
        form.note(note)


def _pick(
    form: Form,
    game: Game,
    part: BoardPart,
    label: str,
    write: Callable[[str], object],
    may_go: bool,
    icon: str = "down",
) -> Inline:
    def entries() -> list[Entry]:
        listed = [
            Entry(offer_with_chance(form.words, one), partial(write, str(one)), str(one) == part.value)
            for one in usual_offers(game)
        ]
        return [*listed, Entry(form.words("editor.remove"), part.remove)] if may_go else listed

    def write_typed(text: str) -> None:
        if not (offer := read_offer(game, text)):
            raise refusal(Place(""), "no_such_pick", text=text, game=game)
        write(str(offer))

    return drop_down(
        form, part.steps, label, entries, Other(form.words("editor.bets.type_pick"), write_typed), icon=icon
    )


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
        form.line(Inline(Icon.LARGE_FACE, partial(_draw_joker, joker)), name, *count, height=Height.LIST_ROW)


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
        form.line(new, button(form, quiz_button(state)))
        return
    shown = state.entry if state.entry in decks.entries else next(iter(decks.entries))

    def entries() -> list[Entry]:
        return [
            Entry(deck_title(words, name), partial(state.show, "decks", name), name == shown)
            for name in decks.entries
        ]

    form.line(drop_down(form, "deck", deck_title(words, shown), entries), last=new)
    if not is_deck_used(state.board, shown):
        form.note(words("editor.decks.unused", verb=words("editor.verb.event")))
        form.line(button(form, Button("remove deck", words("editor.decks.remove"), decks[shown].remove)))
    _deck_rows(form, decks[shown])


def _deck_rows(form: Form, deck: BoardPart) -> None:
    """A quiz can also be shown as the cards that it is, for their pictures and other effects."""
    state = form.state

    def view(name: str, as_cards: bool) -> Button:
        show = partial(setattr, state, "shows_cards", as_cards)
        return Button(
            ("view", name), form.words(f"editor.quiz.{name}"), show, chosen=as_cards == state.shows_cards
        )

    if is_quiz(deck):
        switch(form, [view("questions", False), view("cards", True)])
    if is_quiz(deck) and not state.shows_cards:
        quiz_rows(form, deck)
    else:
        list_rows(form, deck, EventCard, least=1)
