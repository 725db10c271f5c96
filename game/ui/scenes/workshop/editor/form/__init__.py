"""What the editor's pages are made of: rows, controls and sentences."""
