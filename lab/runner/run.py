"""Start or resume a run, and see it through.

The log is the queue: whatever has no verdict is pending. So starting, resuming, and making up for
a dead worker are all one thing, a round over the pending episodes.
"""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

import anyio
import msgspec
import structlog
from msgspec.structs import replace

from forecue.agents.cast import Cast, open_cast
from forecue.agents.meter import Counts, Halt, Meter, total
from forecue.kernel.errors import BadInput, Broken, sole_error
from forecue.lab.runner.plan import Plan
from forecue.lab.runner.setup import Casting, Setup, read_setup
from forecue.lab.runner.shift import Shift, work
from forecue.lab.runner.signals import halt_on_signals
from forecue.lab.runner.workers import PULSE_SECONDS, in_worker
from forecue.store.log import Standing, open_log
from forecue.store.rows import Segment
from forecue.store.runs import owning, record_segment

FRUITLESS_ROUNDS = 3

_log = structlog.get_logger()


class Pace(msgspec.Struct, frozen=True):
    """How a run is played. None of it affects what happens in an episode."""

    concurrency: int = 32
    workers: int = 1
    scheduler: str | None = None
    max_cost: float | None = None

    def __post_init__(self) -> None:
        if self.scheduler and self.workers > 1:
            raise BadInput("give --workers or --scheduler, not both")
        if self.max_cost is not None and not 0 < self.max_cost < float("inf"):
            raise BadInput("--max-cost must be a number above 0")


class Ending(NamedTuple):
    run: str
    pace: Pace
    halted: Halt | None
    """Why episodes are left unfinished, if any are."""


Watcher = Callable[[Standing, Counts], None]
"""Gets the run as this segment found it, and what the segment has done since."""


async def start(plan: Plan, db: Path, pace: Pace, watcher: Watcher | None = None) -> Ending:
    run = secrets.token_hex(4)
    async with _open_hands(plan.setup, pace) as hands:
        with owning(db, run):
            plan.record(db, run)
            return await _Segment(db, run, plan.setup, pace, hands).play(watcher)


async def resume(
    db: Path,
    run: str | None,
    changes: dict[str, object],
    api_base: str | None = None,
    watcher: Watcher | None = None,
) -> Ending:
    """Go on with the recorded set-up, at the last pace but for `changes`."""
    with open_log(db) as log:
        row = log.run(run)
        setup, standing = read_setup(log, row.setup), log.standing(row.id)
        last = msgspec.json.decode(log.last_pace(row.id) or "{}", type=Pace)
    # A cluster is often gone by now, and replaces local workers when it is named.
    pace = replace(
        last, **{"scheduler": None} | ({"workers": 1} if "scheduler" in changes else {}) | changes
    )
    setup = replace(setup, players=Casting(api_base=api_base).replacing(setup.players))
    with owning(db, row.id):
        if not (standing.unfinished or standing.errors):
            return Ending(row.id, pace, None)
        async with _open_hands(setup, pace) as hands:
            return await _Segment(db, row.id, setup, pace, hands).play(watcher)


Hands = Callable[[Shift, Meter, list[Counts]], Awaitable[bool]]
"""Plays a round, keeping its counts in the list. Says whether it left work for another round."""


@asynccontextmanager
async def _open_hands(setup: Setup, pace: Pace) -> AsyncIterator[Hands]:
    if pace.scheduler:
        try:
            from forecue.lab.runner import cluster
        except ImportError:
            raise BadInput("--scheduler needs Dask: pip install 'forecue[dask]'") from None
        cluster.agent_files(setup)
        async with cluster.connect(pace.scheduler) as client:
            yield lambda shift, meter, parts: cluster.on_cluster(client, shift, meter, _slot(parts))
        return
    async with open_cast(setup.players, pace.concurrency, priced=bool(pace.max_cost)) as cast:
        yield partial(_in_workers, pace.workers) if pace.workers > 1 else partial(_here, cast)


def _slot(parts: list[Counts]) -> Callable[[Counts], None]:
    parts.append(Counts())
    return partial(parts.__setitem__, len(parts) - 1)


async def _here(cast: Cast, shift: Shift, meter: Meter, parts: list[Counts]) -> bool:
    parts.append(meter.counts)
    await work(shift, cast, meter)
    return False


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


@dataclass
class _Segment:
    db: Path
    run: str
    setup: Setup
    pace: Pace
    hands: Hands
    parts: list[Counts] = field(default_factory=list)

    async def play(self, watcher: Watcher | None) -> Ending:
        found = self._standing()
        meter = Meter(self._allowance(found))
        with structlog.contextvars.bound_contextvars(run=self.run), sole_error():
            _log.info("playing", episodes=found.unfinished + found.errors, of=found.planned)
            async with anyio.create_task_group() as tasks:
                await tasks.start(halt_on_signals, meter)
                if watcher:
                    tasks.start_soon(self._keep_showing, watcher, found)
                try:
                    segment = record_segment(
                        self.db, self.run, msgspec.json.encode(self.pace).decode()
                    )
                    await self._rounds(segment, meter, found)
                except Broken as error:
                    meter.halt(Halt("broken", str(error)))
                tasks.cancel_scope.cancel()
        if watcher:
            watcher(found, total(self.parts))
        return Ending(self.run, self.pace, meter.halted and self._explained(meter.halted))

    async def _rounds(self, segment: Segment, meter: Meter, standing: Standing) -> None:
        fruitless = 0
        while (allowance := self._allowance(standing)) is None or allowance > 0:
            shift = Shift(str(self.db), segment, self.setup, self.pace.concurrency, allowance)
            if not await self.hands(shift, meter, self.parts) or meter.halted:
                return
            before, standing = standing, self._standing()
            if not standing.unfinished:
                return
            fruitless = fruitless + 1 if standing == before else 0
            if fruitless == FRUITLESS_ROUNDS:
                raise Broken("the workers keep dying without getting any further")
        meter.halt(Halt("budget", ""))

    def _explained(self, halt: Halt) -> Halt | None:
        if halt.why == "broken":
            return halt
        if not (standing := self._standing()).unfinished and halt.why != "budget":
            return None
        if halt.why != "budget":
            return halt
        spent = f"${standing.known_cost:,.4f} is spent, and --max-cost is {self.pace.max_cost:g}"
        return Halt("budget", spent) if standing.unfinished or standing.errors else None

    async def _keep_showing(self, watcher: Watcher, found: Standing) -> None:
        while True:
            watcher(found, total(self.parts))
            await anyio.sleep(PULSE_SECONDS)

    def _standing(self) -> Standing:
        with open_log(self.db) as log:
            return log.standing(self.run)

    def _allowance(self, standing: Standing) -> float | None:
        return self.pace.max_cost and self.pace.max_cost - standing.known_cost
