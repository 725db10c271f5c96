"""Choosing a picture on a page, and moving a photo's crop."""

from functools import partial
from typing import NamedTuple

from game.editing.part import BoardPart
from game.formats.pictures.addresses import crop_of, is_address, with_crop
from game.ui.art.pictures import draw_picture
from game.ui.core.boxes import Box, Cutter, Point, centred, columns, inset, rows
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.theme import Gap, Type
from game.ui.kit.buttons import Button
from game.ui.scenes.workshop.editor.form.controls import button
from game.ui.scenes.workshop.editor.form.form import LINE, Form, Inline
from game.ui.scenes.workshop.editor.gallery import Gallery, draw_thumbnail
from game.ui.scenes.workshop.editor.picture_slot import Crop, PictureSlot, emblems, posters
from game.ui.scenes.workshop.editor.state import EditorState

_THUMBNAILS = 7
_NUDGE = 10  # per cent


class _CropDrag(NamedTuple):
    began: Point
    crop: Crop


def picture_rows(form: Form, slot: PictureSlot) -> None:
    """The picture, a few built-in ones, and the ways to all the others."""
    words, key, names = form.words, slot.part.steps, slot.built_in[:_THUMBNAILS]
    show_all = partial(slot.app.stack.push, Gallery(slot))
    buttons = [
        Button((*key, "all"), words("editor.picture.more"), show_all, steady=True, on_paper=True),
        Button(
            (*key, "photo"), words("editor.picture.photo"), slot.ask_for_photo, steady=True, on_paper=True
        ),
    ]

    def draw(frame: Frame, box: Box) -> None:
        cut = Cutter(inset(box, 0, Gap.TIGHT))
        _draw_preview(frame, form.state, slot, cut.left(cut.rest.w / 2 - 6, Gap.SMALL))
        cells = [cell for row in rows(cut.rest, 3, Gap.TIGHT) for cell in columns(row, 3, Gap.TIGHT)]
        for name, cell in zip(names, cells, strict=False):
            draw_thumbnail(frame, (*key, name), slot, name, cell, partial(slot.choose, name))
        for one, cell in zip(buttons, cells[-2:], strict=True):
            one.draw(frame, cell, Type.NOTE)

    form.row(128, draw, key, *((*key, name) for name in (*names, "all", "photo")))


def _draw_preview(frame: Frame, state: EditorState, slot: PictureSlot, box: Box) -> None:
    key, picture = slot.part.steps, slot.picture
    before = crop_of(picture)

    def drag(point: Point) -> None:
        began = state.held(key, _CropDrag(point, before)).began
        crop = _moved(before, *((began[axis] - point[axis]) / box.w * 200 for axis in (0, 1)))
        state.hold(key, _CropDrag(began, crop), lambda held: slot.move_crop(held.crop))

    def nudge(steps: int) -> None:
        slot.move_crop(_moved(before, steps * _NUDGE, steps * _NUDGE))

    if has_crop := is_address(picture) and slot.can_be_cropped:
        frame.add(Control(key, box, steady=True, drag=drag, step=nudge, drop=slot.take_photo))
        picture = with_crop(picture, held.crop) if (held := state.held(key)) else picture
    else:
        frame.add(
            Control(key, box, tip=partial(Tip, "", state.words("editor.picture.drop")), drop=slot.take_photo)
        )
    draw_picture(frame, picture, box, slot.inks)
    if has_crop and not state.held(key):
        strip = Cutter(box).bottom(20)
        frame.rule(strip, frame.theme.ground)
        frame.text(
            state.words("editor.picture.crop"),
            inset(strip, Gap.TIGHT, 0),
            Type.NOTE,
            frame.theme.text,
            CENTRE,
        )


def _moved(crop: Crop, across: float, down: float) -> Crop:
    return min(100, max(0, round(crop[0] + across))), min(100, max(0, round(crop[1] + down)))


def picture_piece(form: Form, part: BoardPart) -> Inline:
    """A small one, for a card."""
    slot = PictureSlot(form.state.app, part, [*posters(), *emblems()])
    show_all = partial(slot.app.stack.push, Gallery(slot))
    label = button(form, Button(part.steps, form.words("editor.picture.short"), show_all))

    def draw(frame: Frame, box: Box) -> None:
        frame.add(Control((*part.steps, "drop"), box, drop=slot.take_photo))
        cut = Cutter(box)
        if slot.picture:
            draw_picture(
                frame, slot.picture, centred(cut.left(LINE, Gap.TIGHT).center, LINE, LINE), slot.inks
            )
        label.draw(frame, cut.rest)

    return Inline(label.width + (LINE + 3) * bool(slot.picture), draw, part.steps)
