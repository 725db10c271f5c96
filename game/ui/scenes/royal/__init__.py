"""Casino Royal's table: the board, and each question and throw that plays on its stage."""
