"""Things that are drawn. Sizes are real pixels here; scenes think in design units."""
