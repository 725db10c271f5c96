"""What the editor works out about a board: labels, choices, odds, mistakes and the verdict."""
