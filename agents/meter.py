"""What some episodes have done and spent, and the brake that stops them resumably."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

import anyio
from msgspec import Struct
from msgspec.structs import astuple

from forecue.kernel.episode import Episode
from forecue.kernel.events import Event

Why = Literal["interrupted", "aborted", "setup", "endpoint", "budget", "broken"]


@dataclass
class Halt(Exception):
    """The run must stop. Episodes that it catches stay unfinished; it is no fault of theirs."""

    why: Why
    message: str

    def __reduce__(self) -> tuple[object, ...]:
        return Halt, (self.why, self.message)  # for Dask: exceptions pickle only their `args`


class Counts(Struct):
    running: int = 0
    done: int = 0
    errors: int = 0
    retries: int = 0
    cost: float = 0.0
    unpriced: int = 0
    """Replies whose cost is unknown."""


def total(parts: Iterable[Counts]) -> Counts:
    return Counts(*map(sum, zip(*map(astuple, parts), strict=True)))


class Meter:
    def __init__(self, allowance: float | None = None) -> None:
        self.counts = Counts()
        self.halted: Halt | None = None
        self._listeners: list[Callable[[Halt], None]] = []
        self._braked = anyio.Event()
        self.limit(allowance)

    def limit(self, allowance: float | None) -> None:
        self._allowance = math.inf if allowance is None else allowance

    def halt(self, halt: Halt) -> None:
        """Let no more work start. The first reason stands, but any outranks a spent allowance."""
        if self.halted is None or self.halted.why == "budget":
            self.halted = halt
        self._braked.set()
        for listener in self._listeners:
            listener(halt)

    def take_from_worker(self, halt: Halt | None) -> None:
        """A worker's halt stops the others too, unless it has only spent its own allowance."""
        if halt and halt.why != "budget" and not self.halted:
            self.halt(halt)

    @contextmanager
    def on_halt(self, listener: Callable[[Halt], None]) -> Iterator[None]:
        self._listeners.append(listener)
        try:
            yield
        finally:
            self._listeners.remove(listener)

    def check(self) -> None:
        if self.halted:
            raise Halt(self.halted.why, self.halted.message)

    async def hear(self, episode: Episode, events: Sequence[Event]) -> None:
        """Follow an episode's bus: count it once it has ended, and else stop it on a halt."""
        if episode.due is None:
            self.counts.done += 1
        elif self.halted:
            self.check()

    async def pause(self, seconds: float) -> None:
        """Sleep, unless the run stops first."""
        with anyio.move_on_after(seconds):
            await self._braked.wait()
        self.check()

    def spend(self, cost: float | None) -> None:
        self.counts.cost += cost or 0
        self.counts.unpriced += cost is None
        if self.halted is None and self.counts.cost >= self._allowance:
            self.halt(Halt("budget", "the limit on cost is reached"))
        elif cost is None and self._allowance < math.inf:
            self.halt(
                Halt("endpoint", "--max-cost cannot be kept: a reply had no token counts or cost")
            )
