"""The end of a game: standings, story, luck and fairness."""
