"""A bet in its close-ups: the choosing, the throw, the verdict with its payment, and the joker."""
