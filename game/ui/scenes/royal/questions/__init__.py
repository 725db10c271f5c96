"""The questions that are neither a bet nor a bid."""
