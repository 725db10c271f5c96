"""Casino Royal and Anker en Zon."""

__version__ = "2.0.0"
