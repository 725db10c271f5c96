"""The rulebook's topics on the keyboard, the pad and the touch screen."""

from collections.abc import Mapping

from game.text.translator import Translator
from game.views.rulebook.topic import YOU, DieProp, GuestProp, KeyProp, Topic

Caps = Mapping[str, tuple[str, ...]]
"""The names of keys, by what they do."""

_ICONS = ("left", "up", "down", "right", "plus", "menu", "ring")
_KEYS: Caps = {
    "enter": ("enter",),
    "space": ("space",),
    "escape": ("escape",),
    "arrows": ("left", "up", "down", "right"),
    "next": ("tab",),
    "previous": ("shift", "tab"),
    "page": ("page_up", "page_down"),
    "full_screen": ("f11",),
}
_PAD: Caps = {
    "move": ("plus", "stick"),
    "choose": ("a",),
    "back": ("b",),
    "other": ("x",),
    "hint": ("y",),
    "tabs": ("lb", "rb"),
    "amount": ("lt", "rt"),
    "menu": ("menu", "start"),
    "ring": ("ring", "select"),
    "explain": ("right_stick",),
}
_TOUCH: Caps = {"choose": ("tap",), "explain": ("hold",), "scroll": ("drag",)}


def device_topics(words: Translator, shortcuts: Caps) -> list[Topic]:
    """The keyboard comes first, with its `shortcuts`."""

    def cap(key: str) -> KeyProp:
        entry = f"rulebook.cap.{key}"
        return KeyProp(key, "" if key in _ICONS else words(entry) if words.has(entry) else key.upper())

    def listing(device: str, icon: str, caps: Caps) -> Topic:
        topic = Topic(words, "rulebook", device, icon)
        topic.is_list = True
        for does, names in caps.items():
            topic.entry(list(map(cap, names)), topic.word(f"does.{does}"))
        return topic

    keys = listing("keyboard", "key", {**_KEYS, **shortcuts})
    keys.show("space", cap("space"), DieProp("3"), DieProp("4"))
    keys.show("hint", cap("h"), "porter")
    pad, touch = listing("pad", "pad", _PAD), listing("touch", "tablet", _TOUCH)
    pad.show("any", GuestProp(YOU, "win"), "pad")
    touch.show("hold", "tablet", "porter")
    return [keys, pad, touch]
