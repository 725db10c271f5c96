"""The first screen, and the one after an error."""
