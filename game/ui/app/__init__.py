"""The window, its loop, its input, and the desktop round it."""
