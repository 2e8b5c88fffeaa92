"""Chance as a keyed function, not a stream: one more draw here moves no draw elsewhere."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


def derive(key: str, *purpose: str | int) -> str:
    """Return 16 hex digits that depend on the key and the purpose alone."""
    return blake2b("\x1f".join((key, *map(str, purpose))).encode(), digest_size=8).hexdigest()


def draw(key: str, *purpose: str | int) -> float:
    """Return a uniform number in [0, 1)."""
    return (int(derive(key, *purpose), 16) >> 11) / 2**53


def pick(choices: Sequence[T], key: str, *purpose: str | int) -> T:
    return choices[int(draw(key, *purpose) * len(choices))]
