"""Habits of the code that no linter holds."""

import ast
import re
from collections import Counter

from tests.source import modules


def nodes(*folders):
    trees = (module for folder in folders for module in modules(folder).items())
    return [(path, node) for path, tree in trees for node in ast.walk(tree)]


def test_no_two_public_classes_share_a_name():
    names = Counter(node.name for _, node in nodes("") if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and name[0] != "_"] == []


def is_colour(node):
    """A hex colour, a paint of the art, or three or four numbers that a colour is given as."""
    if isinstance(node, ast.Constant):
        return bool(re.search("#[0-9a-fA-F]{6}", str(node.value)))
    if isinstance(node, ast.ImportFrom):
        return node.module.endswith(".palette") or any(one.name in ("WHITE", "BLACK") for one in node.names)
    if isinstance(node, ast.Call):
        parts = [one.elts for one in node.args if isinstance(one, ast.Tuple) and len(one.elts) in (3, 4)]
        return any(all(type(getattr(part, "value", None)) is int for part in one) for one in parts)
    return False


def test_scenes_take_their_colours_from_the_theme():
    found = nodes("ui/app", "ui/scenes", "ui/table", "ui/kit")
    assert [f"{path.name}:{node.lineno}" for path, node in found if is_colour(node)] == []
