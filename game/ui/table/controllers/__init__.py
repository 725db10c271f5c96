"""Who makes the moves at a table: the players and the computer, or a record."""
