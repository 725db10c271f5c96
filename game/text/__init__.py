"""Events, questions and problems in words. Every sentence comes from assets/text."""

import game.text.royal  # noqa: F401  (importing a game registers its wording)
