"""Casino Royal's table and dialogs."""
