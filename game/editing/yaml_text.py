"""Writing a change into a board's YAML, so that comments, order and spelling stay wherever else."""

import io
import re
from contextlib import suppress
from copy import deepcopy
from difflib import SequenceMatcher
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.constructor import RoundTripConstructor
from ruamel.yaml.util import load_yaml_guess_indent

from game.editing.data import Data, as_mapping
from game.editing.merging import merged
from game.editing.resolving import key_name
from game.formats.boards import BY_ENTRY
from game.formats.reading.nodes import List, Map, Node, parse
from game.formats.reading.problems import Refused

_LONGEST_LINE = 90  # of a new value that is written in brackets


class _Constructor(RoundTripConstructor):
    """Numbers and dates stay as they are spelt. Some only look like one, such as 2024-02-30."""


for _tag in ("int", "float", "timestamp"):
    _Constructor.add_constructor(f"tag:yaml.org,2002:{_tag}", RoundTripConstructor.construct_unknown)


class YamlText:
    """Raises `YAMLError` for a text that ruamel.yaml cannot read."""

    def __init__(self, text: str) -> None:
        self.text = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(2), text)
        self._yaml = YAML()
        self._yaml.Constructor = _Constructor
        self._yaml.preserve_quotes, self._yaml.width = True, 1 << 20
        self._yaml.brace_single_entry_mapping_in_flow_sequence = True
        self._tree, indent, dash = load_yaml_guess_indent(self.text, yaml=self._yaml)
        mapping = re.search(r"(?m)^\w.*:.*\n(?:\s*#.*\n)*( +)[^-#\s]", self.text)
        self._yaml.indent(
            len(mapping[1]) if mapping else 2, *((indent, dash) if dash is not None else (4, 2))
        )
        self._dumped = self._dump()
        self._spare: dict[str, Any] = {}

    def change(self, old: Data, new: Data) -> None:
        """Both are the whole board, with what it inherits. Only what differs is written."""
        self._spare = {}
        for key in old.keys() & (own := _own_keys(self._tree)).keys():
            if old[key] != new.get(key):
                self._set_aside(self._tree[own[key]], old[key])
        for key in BY_ENTRY:
            if key not in own and as_mapping(old.get(key)) != as_mapping(new.get(key)):
                self._tree[key] = CommentedMap()
        self._patch_entries(self._tree, old, new, BY_ENTRY)
        before, self._dumped = self._dumped, self._dump()
        self.text = _safer(self._dumped, merged(before, self.text, self._dumped))

    def _dump(self) -> str:
        text = io.StringIO()
        self._yaml.dump(self._tree, text)
        return text.getvalue()

    def _set_aside(self, node: Any, value: Any) -> None:
        """A field or a card that only moves takes its comments along."""
        if _is_map(node, value):
            self._spare[repr(value)] = node
            for name, key in _own_keys(node).items():
                self._set_aside(node[key], value[name])
        elif _is_list(node, value):
            for item, one in zip(node, value, strict=True):
                self._set_aside(item, one)

    def _patched(self, node: Any, old: Any, new: Any) -> Any:
        if isinstance(new, dict) and _is_map(node, old):
            self._spare.pop(repr(old), None)
            self._patch_entries(node, old, new)
        elif isinstance(new, list) and new and _is_list(node, old):
            self._patch_items(node, old, new)
        else:
            return self._built(new)
        return node

    def _patch_entries(self, node: Any, old: Data, new: Data, partial: tuple[str, ...] = ()) -> None:
        """The sections in `partial` hold only the entries that are not inherited."""
        own = _own_keys(node)
        for name in [name for name in old if name not in new and name in own]:
            del node[own[name]]
        for place, (name, value) in enumerate(new.items()):
            if name in old and value == old[name]:
                continue
            if name not in own:
                later = [own[one] for one in list(new)[place:] if one in own and one in node]
                node.insert(list(node).index(later[0]) if later else len(node), name, self._built(value))
            elif name in partial and _is_map(node[own[name]], old.get(name) or {}):
                self._patch_entries(node[own[name]], as_mapping(old.get(name)), value)
            else:
                node[own[name]] = self._patched(node[own[name]], old.get(name), value)

    def _patch_items(self, node: Any, old: list[Any], new: list[Any]) -> None:
        matcher = SequenceMatcher(None, [*map(repr, old)], [*map(repr, new)], autojunk=False)
        for kind, start, end, first, last in reversed(matcher.get_opcodes()):
            if kind == "replace" and end - start == last - first:
                for index, value in enumerate(new[first:last], start):
                    has_moved = old[index] in new or repr(value) in self._spare
                    node[index] = (
                        self._built(value) if has_moved else self._patched(node[index], old[index], value)
                    )
            elif kind != "equal":
                for index in reversed(range(start, end)):
                    del node[index]
                for index, value in enumerate(new[first:last], start):
                    node.insert(index, self._built(value))

    def _built(self, value: Any) -> Any:
        if isinstance(value, str):
            is_number = re.fullmatch("0|-?[1-9][0-9]{0,17}", value)
            return int(value) if is_number else {"true": True, "false": False}.get(value, value)
        if not isinstance(value, dict | list):
            return value
        if repr(value) in self._spare:
            return deepcopy(self._spare[repr(value)])
        node: Any = (
            CommentedMap((key, self._built(one)) for key, one in value.items())
            if isinstance(value, dict)
            else CommentedSeq(map(self._built, value))
        )
        if (
            len(repr(value)) < _LONGEST_LINE
            and not _will_grow(value)
            and not any(map(_is_block, _values(node)))
        ):
            node.fa.set_flow_style()
        return node


def _will_grow(value: Any) -> bool:
    """A deck or a choice. In brackets, all its later cards or options would go on one line."""
    return isinstance(value, list) and any("text" in as_mapping(item) for item in value)


def _values(node: Any) -> list[Any]:
    return list(node.values() if isinstance(node, dict) else node)


def _is_block(node: Any) -> bool:
    return isinstance(node, CommentedMap | CommentedSeq) and not node.fa.flow_style()


def _own_keys(node: Any) -> dict[str, Any]:
    return {key_name(str(key)): key for key, _ in node.non_merged_items()}


def _is_map(node: Any, value: Any) -> bool:
    """What has an anchor or a merge is shared with other places, so it is replaced and not changed."""
    is_plain = isinstance(node, CommentedMap) and not (node.anchor.value or node.merge)
    return is_plain and isinstance(value, dict) and _own_keys(node).keys() <= value.keys()


def _is_list(node: Any, value: Any) -> bool:
    is_plain = isinstance(node, CommentedSeq) and not node.anchor.value
    return is_plain and isinstance(value, list) and len(node) == len(value)


def _safer(dumped: str, as_spelt: str) -> str:
    """Lines of two kinds of indentation may not go together. ruamel.yaml's own text is then the safe one."""
    with suppress(Refused):
        if _texts(parse(as_spelt, "")) == _texts(parse(dumped, "")):
            return as_spelt
    return dumped


def _texts(node: Node) -> object:
    if isinstance(node, Map):
        return tuple((_texts(key), _texts(value)) for key, value in node.pairs)
    return [*map(_texts, node.items)] if isinstance(node, List) else None if node.empty else node.text
