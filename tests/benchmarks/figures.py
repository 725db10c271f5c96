"""What a benchmark finds, and how it is printed."""

import math
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    most: float | None  # None for a figure without an aim
    unit: str
    remark: str = ""
    at_least: bool = False  # `most` is then the least

    @property
    def met(self):
        if self.most is None:
            return True
        return self.value >= self.most if self.at_least else self.value <= self.most


def percentile(values, share):
    """By nearest rank, so always a value that was measured."""
    return sorted(values)[math.ceil(share * len(values)) - 1]


def _aim_and_verdict(figure):
    if figure.most is None:
        return "none", ""
    return f"{'at least ' * figure.at_least}{figure.most:g} {figure.unit}", "met" if figure.met else "MISSED"


def table(figures):
    rows = [("", "figure", "aim", "", "")] + [
        (
            one.name,
            f"{one.value:.1f} {one.unit}",
            *_aim_and_verdict(one),
            one.remark,
        )
        for one in figures
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
