"""From a folder of photos to a board, in three steps."""
