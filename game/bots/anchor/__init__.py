"""Anker en Zon's computer players."""
