"""The board editor: the board on the left, and a page of its settings on the right."""
