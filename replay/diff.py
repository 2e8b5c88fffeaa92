"""Where two episodes part."""

from collections.abc import Sequence
from itertools import zip_longest

from forecue.kernel.events import Event


def first_difference(one: Sequence[Event], other: Sequence[Event]) -> int | None:
    return next((seq for seq, (a, b) in enumerate(zip_longest(one, other)) if a != b), None)
