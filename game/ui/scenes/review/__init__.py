"""The review: a player's best and worst decisions, each with the table as it stood."""
