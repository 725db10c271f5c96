"""The end of a game: the winner's poster, and the story, luck and fairness behind it."""
