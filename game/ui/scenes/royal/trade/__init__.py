"""Trading: the counter in the salon, and the bargaining at it."""
