"""Casino Royal in words."""
