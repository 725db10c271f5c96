"""A board file being edited: its data, the changes to it, and writing them back."""
