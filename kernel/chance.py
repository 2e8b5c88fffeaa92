"""Chance as a keyed function, not a stream: one more draw here moves no draw elsewhere."""

import math
from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


def derive(key: str, *purpose: str | int) -> str:
    """Return 16 hex digits that depend on the key and the purpose alone."""
    for each in purpose:
        key = f"{key}\x1f{each}"
    return blake2b(key.encode(), digest_size=8).hexdigest()


def draw(key: str, *purpose: str | int) -> float:
    """Return a uniform number in [0, 1)."""
    return (int(derive(key, *purpose), 16) >> 11) / 2**53


def pick(choices: Sequence[T], key: str, *purpose: str | int) -> T:
    return choices[int(draw(key, *purpose) * len(choices))]


def poisson(mean: float, key: str) -> int:
    """Count the arrivals, at exponential gaps, in one unit of time."""
    count, elapsed = 0, 0.0
    while (elapsed := elapsed - math.log1p(-draw(key, "gap", count))) < mean:
        count += 1
    return count


class Dice:
    """Successive draws under one key, for a function that needs several."""

    def __init__(self, key: str) -> None:
        self._key, self._count = key, 0

    def key(self) -> str:
        """Return a fresh key."""
        self._count += 1
        return derive(self._key, self._count)

    def pick(self, choices: Sequence[T]) -> T:
        return pick(choices, self.key())

    def between(self, low: int, high: int) -> int:
        """Both ends are included."""
        return self.pick(range(low, high + 1))

    def deal(self, choices: Sequence[T], count: int) -> list[T]:
        """Pick `count` times, repeating nothing until all choices have been used."""
        shuffled = sorted(choices, key=lambda _: self.key())
        return [shuffled[number % len(shuffled)] for number in range(count if choices else 0)]
