"""The bet card's page, with the exact edge of each pick."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.editing.part import BoardPart
from game.formats.reading.problems import Place, Refused, refusal
from game.rules.declaring import Odds
from game.rules.royal.picks import TRAITS, VALUES, Offer, read_offer
from game.rules.royal.throws import Game
from game.text.phrases import edge_in_words
from game.text.translator import Translator, printable, term
from game.ui.scenes.workshop.editor.drop_down import Entry
from game.ui.scenes.workshop.editor.form.controls import Other, drop_down, figure
from game.ui.scenes.workshop.editor.form.form import Form, Inline

_ODDS = (1, 2, 3, 4, 5, 8, 11, 17, 35)
_SIZES = (1, 2, 3, 4, 6, 9, 12, 18)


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


def _offers(game: Game) -> list[Offer]:
    sizes = [size for size in _SIZES if size < len(VALUES[game])]
    names = [*TRAITS[game], *(f"any {size}" for size in sizes), *(f"run of {size}" for size in sizes[1:])]
    return [offer for name in names if (offer := read_offer(game, name))]


def _new_lines(game: Game, card: BoardPart) -> list[Entry]:
    """Each begins with the pick that is nearest to fair."""

    def add(odds: int) -> None:
        fairest = min(_offers(game), key=lambda offer: abs(offer.nth(0).chance * (odds + 1) - 1))
        card[f"{odds}:1"].set([str(fairest)])

    return [Entry(f"{odds}:1", partial(add, odds)) for odds in _ODDS if f"{odds}:1" not in card.entries]


def _line_rows(form: Form, game: Game, name: str, line: BoardPart) -> None:
    words, picks = form.words, line.items
    offers = [read_offer(game, str(pick.value)) for pick in picks]
    pieces = [
        _pick(
            form,
            game,
            pick,
            term(offer, words) if offer else printable(str(pick.value)),
            pick.set,
            len(picks) > 1,
        )
        for pick, offer in zip(picks, offers, strict=True)
    ]
    more = _pick(form, game, line["add"], words("editor.bets.add_pick"), line.append, False, "plus")
    form.line(
        figure(printable(name), 40), *pieces, more, last=form.cross((*line.steps, "remove"), line.remove)
    )
    with suppress(Refused):
        odds = line.document.meaning(Odds, name)
        for chance in dict.fromkeys(offer.nth(0).chance for offer in offers if offer):
            edge = edge_in_words(words, chance * (odds + 1) - 1, "owner")
            form.note(words("editor.bets.chance", chance=chance, edge=edge))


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
            Entry(_with_chance(form.words, one), partial(write, str(one)), str(one) == part.value)
            for one in _offers(game)
        ]
        return [*listed, Entry(form.words("editor.remove"), part.remove)] if may_go else listed

    def write_typed(text: str) -> None:
        if not (offer := read_offer(game, text)):
            raise refusal(Place(""), "no_such_pick", text=text, game=game)
        write(str(offer))

    return drop_down(
        form, part.steps, label, entries, Other(form.words("editor.bets.type_pick"), write_typed), icon=icon
    )


def _with_chance(words: Translator, offer: Offer) -> str:
    return f"{term(offer, words)}  ·  {words.percent(offer.nth(0).chance)}"
