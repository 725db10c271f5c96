"""Casino Royal and Anker en Zon."""

__version__ = "1.0.0"
