"""What each screen says, as plain data: its figures, words and marks. Nothing here draws."""
