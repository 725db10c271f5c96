"""The ring of fields and the promenade inside it."""
