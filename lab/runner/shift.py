"""A shift: one process plays its share of a run's pending episodes straight into the log."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import anyio
from msgspec import Struct

from forecue.agents.cast import Cast
from forecue.agents.meter import Halt, Meter
from forecue.kernel.errors import sole_error
from forecue.lab.runner.episode import Job, pending_jobs, play
from forecue.lab.runner.setup import Setup
from forecue.store.log import open_log
from forecue.store.rows import Segment
from forecue.store.writer import open_writer

GRACE = 3
"""Seconds that replies under way, which are paid for, get to arrive after an interruption."""


class Shift(Struct, frozen=True):
    db: str
    segment: Segment
    setup: Setup
    concurrency: int
    allowance: float | None
    """Dollars."""
    share: int = 0
    shares: int = 1


@contextmanager
def grace_on_halt(meter: Meter, seconds: float = GRACE) -> Iterator[None]:
    """Cancel the block soon after an interruption, and at once after a second one."""
    interruptions = 0

    def hurry(halt: Halt) -> None:
        nonlocal interruptions
        if halt.why in ("interrupted", "setup", "broken"):
            grace = 0 if interruptions else seconds
            scope.deadline = min(scope.deadline, anyio.current_time() + grace)
            interruptions += halt.why == "interrupted"

    with anyio.CancelScope() as scope:
        meter.on_halt.append(hurry)
        try:
            yield
        finally:
            meter.on_halt.remove(hurry)


@contextmanager
def _rare_collections() -> Iterator[None]:
    """Episodes in flight are many live objects, which the collector would scan again and again."""
    thresholds = gc.get_threshold()
    gc.set_threshold(50_000, 20)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


async def work(shift: Shift, cast: Cast, meter: Meter) -> None:
    """Episodes start only as others end, so memory follows the concurrency, not the plan."""
    db = Path(shift.db)
    with open_log(db) as log, _rare_collections():
        jobs = pending_jobs(log, shift.segment.run, shift.share, shift.shares)
        async with open_writer(db, shift.segment) as writer:

            async def lane(job: Job | None) -> None:
                while job and not meter.halted:
                    await play(job, shift.setup.rules, cast, writer, meter)
                    job = next(jobs, None)

            with grace_on_halt(meter), sole_error():
                async with anyio.create_task_group() as tasks:
                    for first in islice(jobs, shift.concurrency):
                        tasks.start_soon(lane, first)
