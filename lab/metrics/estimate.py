"""Ratios with 95% intervals. The sampling unit is a scenario, with its twins and repeats."""

import math
from collections import defaultdict

from msgspec import Struct

Z = 1.96


class Estimate(Struct, frozen=True):
    value: float | None
    low: float | None
    high: float | None
    n: int
    """The denominator."""


class Ratio:
    def __init__(self) -> None:
        self._groups: dict[str, list[int]] = defaultdict(lambda: [0, 0])

    def add(self, group: str, count: int, out_of: int) -> None:
        if out_of:
            sums = self._groups[group]
            sums[0] += count
            sums[1] += out_of

    def _moments(self) -> tuple[float, float | None, int]:
        """Return the ratio, its variance between groups, and its denominator."""
        groups = self._groups.values()
        n = sum(out_of for _, out_of in groups)
        value = sum(count for count, _ in groups) / n
        if len(groups) < 2:
            return value, None, n
        spread = sum((count - value * out_of) ** 2 for count, out_of in groups)
        return value, spread * len(groups) / (len(groups) - 1) / n**2, n

    def as_rate(self) -> Estimate:
        """Wilson's interval, at the sample size that the spread between groups implies."""
        if not self._groups:
            return Estimate(None, None, None, 0)
        p, variance, n = self._moments()
        if variance is None or p in (0, 1):
            size: float = len(self._groups)
        else:
            size = min(n, p * (1 - p) / variance) if variance else n
        centre = (p + Z**2 / (2 * size)) / (1 + Z**2 / size)
        half = Z * math.sqrt(p * (1 - p) / size + Z**2 / (4 * size**2)) / (1 + Z**2 / size)
        return Estimate(p, min(p, max(0, centre - half)), max(p, min(1, centre + half)), n)

    def as_mean(self) -> Estimate:
        if not self._groups:
            return Estimate(None, None, None, 0)
        mean, variance, n = self._moments()
        if variance is None:
            return Estimate(mean, None, None, n)
        half = Z * math.sqrt(variance)
        return Estimate(mean, max(0, mean - half), mean + half, n)
