"""Where things lie on a Casino Royal board, for a track of any length."""

from functools import lru_cache

from game.ui.core.boxes import Box, Cutter, centred, columns, inset, rows

_DEEP_X, _DEEP_Y = 82, 85
LANE = 22
LEFT, TOP, RIGHT, BOTTOM = range(4)


class RoyalLayout:
    """Field 0 is the bottom left corner, and the track runs clockwise from there."""

    def __init__(self, box: Box, fields: int) -> None:
        self.box = box
        ring = inset(box, 6)
        self.felt = inner = inset(ring, _DEEP_X, _DEEP_Y)
        upright = max(1, round((fields - 4) * inner.h / (2 * (inner.w + inner.h))))
        across = fields - 4 - 2 * upright
        left, right = Box(ring.x, inner.y, _DEEP_X, inner.h), Box(inner.right, inner.y, _DEEP_X, inner.h)
        top, bottom = Box(inner.x, ring.y, inner.w, _DEEP_Y), Box(inner.x, inner.bottom, inner.w, _DEEP_Y)
        corners = [
            Box(x.x, y.y, _DEEP_X, _DEEP_Y)
            for x, y in ((left, bottom), (left, top), (right, top), (right, bottom))
        ]
        sides = (
            rows(left, upright)[::-1],
            columns(top, across // 2),
            rows(right, upright),
            columns(bottom, across - across // 2)[::-1],
        )
        self.slots: list[Box] = []  # each field's stretch of the track, which may be longer than its tile
        self.sides: list[int | None] = []  # None for a corner
        for side, (corner, tiles) in enumerate(zip(corners, sides, strict=True)):
            self.slots += [corner, *tiles]
            self.sides += [None, *[side] * len(tiles)]
        self.tiles = [inset(centred(slot.center, *_tile_size(slot)), 1) for slot in self.slots]
        self._lay_out_centre(inset(inner, LANE + 8, LANE + 2))

    def _lay_out_centre(self, room: Box) -> None:
        spare = min(room.h - 476, 160)
        self.centre = centred(room.center, min(room.w, 900), 476 + spare)
        cut = Cutter(self.centre)
        self.logo = cut.top(42 + spare * 0.2, 4 + spare * 0.1)
        panels = Cutter(cut.top(200 + spare * 0.4, 9 + spare * 0.1))
        self.cashbox, self.sets = panels.left(178, 10), panels.rest
        self.banner = cut.top(36, 10 + spare * 0.2)
        self.tray, self.prompt = cut.left(206, 8), cut.rest

    def lane(self, field: int) -> Box | None:
        """The strip of felt along a field; a corner has none."""
        tile, felt = self.slots[field], self.felt
        side = self.sides[field]
        if side is None:
            return None
        if side in (LEFT, RIGHT):
            return Box(felt.x if side == LEFT else felt.right - LANE, tile.y, LANE, tile.h)
        return Box(tile.x, felt.y if side == TOP else felt.bottom - LANE, tile.w, LANE)


def _tile_size(slot: Box) -> tuple[float, float]:
    """On a short track the fields stand apart, along a road."""
    return slot.w if slot.w < 220 else 170, slot.h if slot.h < 150 else 105


@lru_cache(maxsize=8)
def _layout(box: tuple[float, ...], fields: int) -> RoyalLayout:
    return RoyalLayout(Box(box), fields)


def layout_of(box: Box, fields: int) -> RoyalLayout:
    return _layout(tuple(box), fields)
