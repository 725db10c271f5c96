"""The parts of Casino Royal's scenes."""
