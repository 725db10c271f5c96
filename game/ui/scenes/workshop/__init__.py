"""Choosing, remixing and previewing boards."""
