"""Casino Royal's boards and positions in files."""
