"""The pages of the editor's panel."""
