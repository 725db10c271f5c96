"""The rulebook, with the topics of both games."""
