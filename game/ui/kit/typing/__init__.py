"""Text fields, and the pygame_gui entry behind the one that is typed in."""
