"""A board with all the files that it needs, gathered to be copied, compared or packed."""
