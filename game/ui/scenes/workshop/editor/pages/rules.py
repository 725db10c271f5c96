"""The pages of the rules, and of what happens at the start and after doubles."""

from functools import partial

from game.editing.declarations import rules_of
from game.editing.squares import set_dice
from game.formats.options import FEWEST_PLAYERS
from game.formats.royal.board import ALLOWED_WHEN, MOST_PLAYERS
from game.ui.scenes.workshop.editor.form.controls import word
from game.ui.scenes.workshop.editor.form.form import Form
from game.ui.scenes.workshop.editor.form.sentences import effect_rows
from game.ui.scenes.workshop.editor.form.values import value_piece, worded

_PARTY = (2, 3, 4, 6, 8, 12)


def rules_page(form: Form) -> None:
    state = form.state
    players = _PARTY if state.is_anchor else range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
    for option in rules_of(state.board):
        write = partial(set_dice, state.board) if state.is_anchor and option.key == "dice" else None
        value = value_piece(form, option, write, players if option.key.endswith("_players") else ())
        title = worded(form.words, option.key, f"editor.rule.{option.key}")
        form.line(
            word(form, title, stretch=True), last=value._replace(width=min(value.width, 160)), height=31
        )


def when_page(form: Form) -> None:
    form.note(form.words("editor.when.about"))
    for key, allowed in ALLOWED_WHEN.items():
        form.heading(form.words(f"editor.when.{key}"))
        effect_rows(form, form.state.board["when"][key], form.words("editor.lead.player"), allowed)
