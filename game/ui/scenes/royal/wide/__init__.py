"""The wide shot: the ring, for throwing, walking, buying and choosing a field."""
