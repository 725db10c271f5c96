"""The scenes. Those that both games share are here, and each game has a folder for its own."""
