"""Fonts, and fitting a text into a box."""
