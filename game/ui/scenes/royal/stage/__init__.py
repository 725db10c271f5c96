"""The stage's settings, and the guests' cards beside them."""
