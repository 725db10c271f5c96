"""Anker en Zon. Rule numbers are those of docs/rules.md."""
