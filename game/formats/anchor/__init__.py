"""Anker en Zon's boards and positions in files."""
