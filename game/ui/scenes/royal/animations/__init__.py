"""How events are played out on the table."""
