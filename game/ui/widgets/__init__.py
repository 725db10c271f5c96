"""The controls and panels that scenes are made of."""
