"""Saved games: one record a game in `saves/`, and a twin of each in `backups/`."""
