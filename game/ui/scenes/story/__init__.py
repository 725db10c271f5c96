"""The pages of the results that look back on the game."""
