"""Events, questions and problems in words. Every sentence comes from assets/text."""

# Importing a game's wording registers it.
from game.text.anchor import wording as anchor_wording  # noqa: F401
from game.text.royal import wording as royal_wording  # noqa: F401
