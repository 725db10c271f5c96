"""Writing YAML: new files, and changes to a file that somebody has typed."""
