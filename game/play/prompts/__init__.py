"""Answers while a person makes them: what is picked, what may be, and why not."""
