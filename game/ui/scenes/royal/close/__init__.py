"""The close-ups, other than a bet's: what they share, the choices, the auction, and the climaxes."""
