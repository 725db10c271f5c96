"""The review: a player's chance of winning with its turning points, and their best and worst decisions."""
