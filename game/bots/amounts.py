"""Turning a wished amount into a legal one."""


def within(legal: range, amount: int) -> int:
    """The legal amount at or below `amount`, or else the least."""
    return max(legal.start, min(legal[-1], amount - (amount - legal.start) % legal.step))
