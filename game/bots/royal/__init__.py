"""Casino Royal's computer players."""
