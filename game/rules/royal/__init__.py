"""Casino Royal (Parker, 1987). Rule numbers are those of docs/playing/rules.md."""
