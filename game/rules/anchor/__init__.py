"""Anker en Zon. Rule numbers are those of docs/playing/rules.md."""
