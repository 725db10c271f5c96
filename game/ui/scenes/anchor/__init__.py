"""Anker en Zon's table."""
