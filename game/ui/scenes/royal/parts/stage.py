"""What the bet dialog and the throw that follows it have in common."""

from typing import NamedTuple

import pygame

from game.rules.royal.moves import Bet
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.betting import PlaceBet
from game.rules.royal.steps.casinos import CasinoBet
from game.rules.royal.steps.challenge import ChallengeBet
from game.rules.royal.steps.prizes import LadderBet
from game.rules.royal.throws import RANKS, THROWS, Card, Game
from game.text.translator import Translator, term
from game.ui.art.cards.dealing import TURNS_OVER, dealt
from game.ui.art.cards.faces import card_back, card_face
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import Canvas
from game.ui.core.paint.colours import RGB
from game.ui.scenes.royal.parts.tiles import area_colour
from game.ui.widgets.ornament import border, draw_cloth_in

WHEEL = 350
CARD = 200
DIE = 104


class Stage(NamedTuple):
    title: Box
    prop: Box
    prompt: Box
    odds: Box
    layout: Box
    rest: Box


def stage(box: Box) -> Stage:
    cut = Cutter(box)
    title = cut.top(38, 8)
    left = Cutter(cut.left(WHEEL + 6, 20))
    prompt = left.top(140)
    return Stage(title, left.top(WHEEL + 10), prompt, cut.top(54, 12), cut.top(128, 9), cut.rest)


def face_of(canvas: Canvas, card: Card, height: float) -> pygame.Surface:
    return card_face(RANKS[card.value], card.suit, canvas.px(height))


def draw_mat(canvas: Canvas, box: Box, game: Game) -> None:
    """Dice and cards get a mat in their area's colour; the wheel stands by itself."""
    theme = canvas.theme
    if game is not Game.ROULETTE:
        mat = inset(box, 0, 14)
        draw_cloth_in(canvas, mat, 18, area_colour(canvas, game))
        border(canvas, mat, theme.accent, 18, 2)
        border(canvas, inset(mat, 8), theme.accent_dark, 12, 1)


def draw_cards(canvas: Canvas, box: Box, card: Card | None, t: float) -> None:
    back = card_back(canvas.px(CARD))
    face = face_of(canvas, card, CARD) if card and t >= TURNS_OVER else back
    canvas.group(dealt(face, back, t), box.center)


def title_of(words: Translator, wager: PlaceBet, state: RoyalState) -> str:
    if isinstance(wager, ChallengeBet):
        return words("bet.challenge", casino=wager.casino)
    return term(state.board.track[state.fields[wager.seat]].what, words)


def outcomes(
    canvas: Canvas, words: Translator, wager: PlaceBet, bet: Bet, state: RoyalState
) -> list[tuple[str, RGB]]:
    """Both ways it can go, and what else to know. It names the bettor, since the owner reads it too."""
    theme = canvas.theme
    throws = len(THROWS[wager.game])
    facts = {"pick": bet.pick, "ways": int(bet.pick.chance * throws), "throws": throws}
    facts |= {"seat": wager.seat, "rival": wager.rival}
    warning = ""
    if isinstance(wager, CasinoBet) and bet.stake:
        kind, facts = "casino", facts | {"prize": bet.odds * bet.stake, "stake": bet.stake}
        if bet.odds * bet.stake > state.cash[wager.rival]:
            warning = words("bet.owner_short", rival=wager.rival, cash=state.cash[wager.rival])
    elif isinstance(wager, ChallengeBet):
        kind, facts = "challenge_bet", facts | {"casino": wager.casino}
    elif isinstance(wager, LadderBet):
        kind, facts = "ladder", facts | {"prize": wager.rungs[0].prize, "offer": wager.offer}
    else:
        kind, facts = "cashbox", facts | {"prize": state.cashbox}
    losing = [words(f"bet.{kind}.lose", **facts)]
    for seat in (wager.seat, wager.rival):
        if jokers := wager.jokers_of(state, seat):
            losing.append(words("bet.jokers", seat=seat, count=len(jokers)))
    return [
        (words(f"bet.{kind}.win", **facts), theme.text),
        (" ".join(losing), theme.muted),
        (warning, theme.accent_light),
    ]


def draw_outcomes(canvas: Canvas, box: Box, lines: list[tuple[str, RGB]]) -> None:
    cut = Cutter(box)
    for index, (text, colour) in enumerate(lines):
        if text:
            room = cut.rest.h - 21 * sum(bool(later) for later, _ in lines[index + 1 :])
            height = min(canvas.measure(text, box.w, 16, index == 0)[1] + 2, room)
            canvas.text(text, cut.top(height, 2), 16, colour, bold=index == 0)
