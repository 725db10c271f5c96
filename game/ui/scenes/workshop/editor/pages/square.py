"""The page of one of Anker en Zon's squares, with its exact edge."""

from functools import partial

from game.editing.part import BoardPart
from game.editing.squares import Net, square_at
from game.formats.pictures import built_in_icons
from game.rules.anchor.cloth import SQUARES
from game.text.phrases import edge_in_words
from game.text.translator import term
from game.ui.art.inks import BLUE
from game.ui.scenes.workshop.editor.drop_down import Entry
from game.ui.scenes.workshop.editor.form.controls import Other, drop_down, name_line, word
from game.ui.scenes.workshop.editor.form.form import Form, Inline
from game.ui.scenes.workshop.editor.form.pictures import picture_rows
from game.ui.scenes.workshop.editor.picture_slot import PictureSlot, emblems
from game.ui.scenes.workshop.editor.state import EditorState
from game.views.anchor import payout

_SIGNS = (
    "crown",
    "anchor",
    "sun",
    "clubs",
    "diamonds",
    "hearts",
    "spades",
    "crab",
    "deer",
    "fish",
    "gourd",
    "rooster",
    "shrimp",
)
_RESULTS = (-3, -2, -1, 0, 1, 2, 3, 4, 5, 10)


def square_slot(state: EditorState, name: str) -> PictureSlot:
    pips = [icon for icon in built_in_icons() if icon.startswith("pips")]
    usual = name if name in built_in_icons() else "star"
    icons = list(dict.fromkeys([*_SIGNS, *pips, *emblems()]))
    return PictureSlot(state.app, state.board["squares"][name]["icon"], icons, usual, BLUE)


def shown_square(state: EditorState) -> str:
    names = state.board["squares"].entries
    return state.entry if state.entry in names else next(iter(names), "")


def square_page(form: Form) -> None:
    state, words, parts = form.state, form.words, form.state.board["squares"].entries
    if not (name := shown_square(state)):
        return
    square = square_at(parts[name])

    def entries() -> list[Entry]:
        return [
            Entry(term(square_at(part), words), partial(state.show, "squares", one), one == name)
            for one, part in parts.items()
        ]

    form.line(
        form.caption(words("editor.square.which")), drop_down(form, "square", term(square, words), entries)
    )
    picture_rows(form, square_slot(state, name))
    name_line(form, "name", term(square, words), partial(parts[name]["label"].set_text, words.language))
    form.heading(words("editor.square.pays"))
    for hits, (result, chance) in enumerate(zip(parts[name]["net"].items, square.chances, strict=False)):
        counted = words("anchor.hits", count=hits) if hits else words("anchor.missed")
        form.line(
            word(form, f"{counted}  ·  {words.percent(chance)}", stretch=True), last=_result(form, result)
        )
    throws = SQUARES ** (len(square.net) - 1)
    form.heading(words("editor.square.edge"))
    form.line(word(form, edge_in_words(words, square.expected, "banker"), stretch=True))
    form.note(words("editor.square.exactly", gain=int(square.expected * throws), throws=throws))


def _result(form: Form, part: BoardPart) -> Inline:
    words, now = form.words, part.read(Net)

    def entries() -> list[Entry]:
        return [Entry(payout(words, net), partial(part.set, net), net == now) for net in _RESULTS]

    other = Other(words("editor.type_number"), lambda text: part.set(part.document.meaning(Net, text)))
    return drop_down(form, part.steps, "?" if now is None else payout(words, now), entries, other)
