"""The guest book on disk: the people in it, and which games it has counted."""
