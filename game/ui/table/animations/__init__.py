"""The animations that both games use."""
