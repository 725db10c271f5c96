"""What is worked out from games: simulation, a board's survey and a game's story."""
