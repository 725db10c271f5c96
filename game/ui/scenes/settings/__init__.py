"""The settings, which are also the pause menu."""
