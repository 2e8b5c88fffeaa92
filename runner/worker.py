"""One process plays its share of a run's pending episodes straight into the log."""

import math
from collections.abc import Iterator
from contextlib import AbstractAsyncContextManager, contextmanager
from pathlib import Path

import anyio
from anyio.lowlevel import checkpoint
from msgspec import Struct

from forecue.agents.factory import AgentFactory, open_agents
from forecue.agents.meter import Halt, Meter, Why
from forecue.agents.models.cache import CacheUse
from forecue.kernel.errors import sole_error
from forecue.runner.driver import Driver, Job
from forecue.runner.garbage import rare_collections
from forecue.runner.queue import open_queue
from forecue.runner.setup import Setup
from forecue.store.rows import Segment
from forecue.store.writer import open_writer

GRACE: dict[Why, float] = {"interrupted": 3, "broken": 3, "aborted": 0}
"""Seconds that replies under way, which are paid for, get to arrive. Other halts wait for all."""
RAMP = 0.001
"""Seconds between the first episodes' starts. Started together, they would stay in lockstep, and
the endpoint and this process would take turns to idle."""


class Assignment(Struct, frozen=True):
    db: str
    segment: Segment
    setup: Setup
    concurrency: int
    allowance: float | None
    """Dollars."""
    cache: CacheUse | None = None
    share: int = 0
    shares: int = 1

    def open_agents(self) -> AbstractAsyncContextManager[AgentFactory]:
        priced = self.allowance is not None
        return open_agents(self.setup.players, self.concurrency, priced=priced, cache=self.cache)


@contextmanager
def grace_on_halt(meter: Meter, more: float = 0) -> Iterator[anyio.CancelScope]:
    """Cancel the block once the grace for a halt, and `more` seconds, have passed."""

    def hurry(halt: Halt) -> None:
        deadline = anyio.current_time() + GRACE.get(halt.why, math.inf) + more
        scope.deadline = min(scope.deadline, deadline)

    with anyio.CancelScope() as scope, meter.on_halt(hurry):
        yield scope


async def work(assignment: Assignment, make_agents: AgentFactory, meter: Meter) -> None:
    """Episodes start only as others end, so memory follows the concurrency, not the plan."""
    db = Path(assignment.db)
    segment, setup = assignment.segment, assignment.setup
    async with (
        open_queue(db, segment.run, assignment.share, assignment.shares) as jobs,
        open_writer(db, segment) as writer,
    ):

        async def lane(job: Job | None) -> None:
            while job and not meter.halted:
                await Driver(job, setup, make_agents, writer, meter).run()
                await checkpoint()  # an episode of scripts may never have waited
                job = await jobs.next()

        with rare_collections(), grace_on_halt(meter), sole_error():
            async with anyio.create_task_group() as tasks:
                for number in range(1, assignment.concurrency + 1):
                    if meter.halted or (first := await jobs.next()) is None:
                        break
                    tasks.start_soon(lane, first)
                    if number % 16 == 0:
                        await anyio.sleep(16 * RAMP)
