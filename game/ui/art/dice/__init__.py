"""Dice: flat faces, a solid cube, and its tumble."""
