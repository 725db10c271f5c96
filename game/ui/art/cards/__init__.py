"""Playing cards and jokers, and how they are dealt."""
