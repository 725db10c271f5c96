"""Events, questions and problems in words. Every sentence comes from assets/text."""

from game.text import anchor, royal  # noqa: F401  (importing a game registers its wording)
