"""The rulebook. Each game writes its own topics; this package shows them."""
