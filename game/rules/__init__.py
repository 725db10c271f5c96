"""The rules of both games: no pygame, no YAML, no I/O, no random numbers, no sentences."""
