"""What a win is shown with: the sky, the winners and their trophies, and postcards."""
