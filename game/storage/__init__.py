"""The player's folder: saves, settings, boards and the log."""
