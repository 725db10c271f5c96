"""Where the focus of the keys and of a pad is, and where it goes."""

from collections.abc import Hashable, Sequence
from weakref import WeakKeyDictionary

from game.ui.core.frame import Control, Focus, Frame
from game.ui.core.intents import DIRECTIONS, TABBING, Intent
from game.ui.core.stack import Scene, Stack


class Focusing:
    """While it `explores`, the focus also visits what can only be pointed at."""

    def __init__(self, stack: Stack, focus: Focus) -> None:
        self._stack, self._focus = stack, focus
        self.explores = False
        self.has_moved = False  # by the player, on this screen
        self._left_at: WeakKeyDictionary[Scene, Hashable] = WeakKeyDictionary()
        self._after_scrolling: Intent | None = None

    def _stops(self, frame: Frame) -> list[Control]:
        """A pad passes over thin bars and sliders."""
        is_pad = self._focus.device == "pad"
        return [
            one
            for one in frame.controls
            if (one.usable and not (is_pad and one.is_fine and one.drag)) or (self.explores and one.tip)
        ]

    def move(self, intent: Intent, frame: Frame) -> None:
        stops, current, self.has_moved = self._stops(frame), frame.find(self._focus.focused), True
        if current is None or (intent in TABBING and current not in stops):
            target = _beginning(frame, stops) or min(stops, key=lambda one: one.is_fine, default=None)
        elif intent in TABBING:
            target = stops[(stops.index(current) + TABBING[intent]) % len(stops)]
        else:
            target = _next_towards(stops, current, DIRECTIONS[intent])
            if _scroll_towards(frame, current, target, DIRECTIONS[intent][1]):
                self._after_scrolling = intent
                return
        if target:
            self._focus.focused = target.key

    def begin_afresh(self) -> None:
        """The scene has changed."""
        self.explores = self.has_moved = False
        self._after_scrolling = None

    def settle(self, frame: Frame) -> bool:
        """Finish a move on the frame that has just been drawn, and see that a pad has a place.

        Returns whether the focus has changed.
        """
        focus, top, before = self._focus, self._stack.top, self._focus.focused
        intent, self._after_scrolling = self._after_scrolling, None
        current, stops = frame.find(focus.focused), self._stops(frame)
        if intent and current and (listed := _list_round(frame, current)):
            rows = [one for one in stops if listed.box.collidepoint(one.box.center)]
            focus.focused = (_next_towards(rows, current, DIRECTIONS[intent]) or current).key
        elif focus.device == "pad" and not current:
            left = None if top.is_asking else frame.find(self._left_at.get(top))
            target = left or _beginning(frame, stops) or next((one for one in stops if not one.steady), None)
            focus.focused = target and target.key
        self._left_at[top] = None if top.is_asking else focus.focused
        return focus.focused != before


def _beginning(frame: Frame, stops: Sequence[Control]) -> Control | None:
    first = frame.find(frame.first) if frame.focus.device == "pad" else None
    return first or next((one for one in stops if one.main), None)


def _list_round(frame: Frame, control: Control) -> Control | None:
    return next((one for one in frame.under(control.box.center) if one.row), None)


def _scroll_towards(frame: Frame, current: Control, target: Control | None, down: int) -> bool:
    """Scroll a list before the focus leaves it, or any list once the focus can go no further."""
    listed = _list_round(frame, current)
    if listed is None and target is None:
        listed = next((one for one in frame.controls if one.row), None)
    if not (down and listed and listed.wheel) or (target and listed.box.collidepoint(target.box.center)):
        return False
    return bool(listed.wheel(-down))


def _next_towards(
    controls: Sequence[Control], current: Control, direction: tuple[int, int]
) -> Control | None:
    """The nearest control that way. Being in line counts for more than being close."""
    across, down = direction
    here = current.box

    def ahead(control: Control) -> float:
        return (control.box.centerx - here.centerx) * across + (control.box.centery - here.centery) * down

    def distance(control: Control) -> float:
        box = control.box
        x, y = (
            max(0, box.x - here.right, here.x - box.right),
            max(0, box.y - here.bottom, here.y - box.bottom),
        )
        aside = abs(box.centery - here.centery) if across else abs(box.centerx - here.centerx)
        return (x + 4 * y if across else y + 2 * x) + aside / 8

    def is_beyond(control: Control) -> bool:
        sizes = (here.w, control.box.w) if across else (here.h, control.box.h)
        return ahead(control) > max(sizes) / 2

    return min(filter(is_beyond, controls), key=distance, default=None)
