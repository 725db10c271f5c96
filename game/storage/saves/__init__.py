"""Saved games: one record a game in `saves/`, its backup in `backups/` and its name in `names/`."""
