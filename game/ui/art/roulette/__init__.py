"""The roulette wheel and its spin."""
