"""What moves on the quay: the throw, the settlement, and the guests' remarks."""
