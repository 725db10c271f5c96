"""A game being played: the match, its seats and its save."""
