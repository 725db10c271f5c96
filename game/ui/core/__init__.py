"""What every scene stands on: the stack, the canvas, text, the theme and sound."""
