"""Saved games: one record a game in `saves/`, and a backup of each in `backups/`."""
