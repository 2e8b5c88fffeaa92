"""Who plays a round: this process, worker processes, or a Dask cluster."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

import anyio
from msgspec.structs import replace

from forecue.agents.cast import Cast, open_cast
from forecue.agents.meter import Counts, Meter
from forecue.apps.registry import require_available
from forecue.kernel.errors import sole_error
from forecue.lab.extras import require_extra
from forecue.lab.runner.pace import Pace
from forecue.lab.runner.setup import Setup
from forecue.lab.runner.shift import Shift, work
from forecue.lab.runner.workers import in_worker

Hands = Callable[[Shift, Meter, list[Counts]], Awaitable[bool]]
"""Plays a round, keeping its counts in the list. Says whether it left work for another round."""


@asynccontextmanager
async def open_hands(setup: Setup, pace: Pace) -> AsyncIterator[Hands]:
    if pace.scheduler:
        require_extra("dask", "--scheduler")
        from forecue.lab.runner import cluster

        cluster.files_of(setup)
        async with cluster.connect(pace.scheduler) as client:
            yield lambda shift, meter, parts: cluster.on_cluster(client, shift, meter, _slot(parts))
        return
    require_available(setup.apps, setup.code, setup.apps)
    async with open_cast(setup.players, pace.concurrency, priced=bool(pace.max_cost)) as cast:
        if pace.workers == 1:
            yield partial(_here, cast)
            return
    yield partial(_in_workers, pace.workers)  # each opens its own cast; ours was only a check


def _slot(parts: list[Counts]) -> Callable[[Counts], None]:
    parts.append(Counts())
    return partial(parts.__setitem__, len(parts) - 1)


async def _here(cast: Cast, shift: Shift, meter: Meter, parts: list[Counts]) -> bool:
    meter.limit(shift.allowance)
    parts.append(meter.counts)
    await work(shift, cast, meter)
    return bool(meter.halted)


async def _in_workers(workers: int, shift: Shift, meter: Meter, parts: list[Counts]) -> bool:
    workers, left_work = min(workers, shift.concurrency), []
    allowance = shift.allowance and shift.allowance / workers

    async def one(share: int) -> None:
        lanes = len(range(share, shift.concurrency, workers))
        own = replace(shift, concurrency=lanes, allowance=allowance, share=share, shares=workers)
        left_work.append(await in_worker(own, meter, _slot(parts)))

    with sole_error():
        async with anyio.create_task_group() as tasks:
            for share in range(workers):
                tasks.start_soon(one, share)
    return any(left_work)
