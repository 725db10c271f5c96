"""Anker en Zon in words."""
