"""A field as the file has it, even while the board has mistakes."""

from typing import Annotated

from game.editing.part import BoardPart
from game.editing.track import TrackField
from game.rules.declaring import Picture, Text
from game.rules.royal.pieces import Effects, FieldType
from game.rules.royal.throws import Game
from game.rules.spelling import keyword
from game.text.royal.terms import label, roman
from game.text.translator import Translator
from game.ui.art.inks import MOONLIGHT, Inks, inks_of
from game.ui.art.posters import Poster, picture_for

Colour = Annotated[str, "colour"]
Tile = Poster | FieldType


def colour_of(field: TrackField) -> str:
    return keyword(str(field.part["colour"].value)) if field.is_casino else ""


def inks_named(board: BoardPart, colour: str) -> Inks:
    return inks_of(code) if (code := board["colours"][colour].read(Colour)) else MOONLIGHT


def numerals(board: BoardPart, fields: list[TrackField]) -> dict[str, str]:
    """By colour, for those that are in use."""
    used = set(map(colour_of, fields))
    colours = [colour for colour in board["colours"].entries if colour in used]
    return {colour: roman(number) for number, colour in enumerate(colours, 1)}


def symbol_of(field: TrackField) -> Game:
    return next((game for game in Game if game == field.area), Game.DICE)


def type_at(details: BoardPart) -> FieldType:
    looks = {"label": Text, "icon": Picture, "picture": Picture}
    found = {key: details[key].read(kind) for key, kind in looks.items()}
    return FieldType(str(details.steps[-1]), details["does"].read(Effects) or (), **found)


def field_title(words: Translator, field: TrackField) -> str:
    if not field.is_casino:
        return label(words, type_at(field.details), hyphens=False)
    return words.own(field.part["casino"].read(Text) or {"": "?"})


def tiles_of(words: Translator, board: BoardPart, fields: list[TrackField]) -> list[Tile]:
    tiles: list[Tile] = []
    marks, casinos = numerals(board, fields), 0
    for field in fields:
        if not field.is_casino:
            tiles.append(type_at(field.details))
            continue
        picture, colour = (
            field.part["picture"].read(Picture) or picture_for(field.name, casinos),
            colour_of(field),
        )
        inks = inks_named(board, colour)
        tiles.append(
            Poster(field_title(words, field), picture, inks, marks.get(colour, "?"), symbol_of(field))
        )
        casinos += 1
    return tiles
