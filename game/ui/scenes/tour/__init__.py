"""The Grand Tour and Today's table: the map, and what a stop adds to a game."""
