"""What the rulebook says about a board, and what its pictures show."""
