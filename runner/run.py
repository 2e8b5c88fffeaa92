"""Start or resume a run, and see it through.

The log is the queue: whatever has no verdict is pending. So starting, resuming, and making up for
a dead worker are all one thing, a round over the pending episodes.
"""

import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import anyio
import structlog
from anyio.to_thread import run_sync
from msgspec.structs import asdict, replace

from forecue.agents.meter import Counts, Halt, Meter, total
from forecue.agents.models.cache import ensure_cache
from forecue.kernel.errors import BadInput, Broken, sole_error
from forecue.runner.agent_choices import AgentChoices
from forecue.runner.held import held_runs
from forecue.runner.options import several
from forecue.runner.pace import Pace, last_pace
from forecue.runner.plan import Plan, require_room
from forecue.runner.processes import HEARTBEAT_SECONDS
from forecue.runner.relocation import relocated, split_relocation, with_relocation
from forecue.runner.setup import Setup, read_setup
from forecue.runner.signals import halting_on_signals
from forecue.runner.trust import remember, require_trusted
from forecue.runner.worker import Assignment
from forecue.runner.worker_pool import WorkerPool, open_worker_pool
from forecue.store.log import Log, RunProgress, read
from forecue.store.rows import RunRow, Segment
from forecue.store.runs import owning, record_experiment, record_segment

FRUITLESS_ROUNDS = 3

Watcher = Callable[[RunProgress, Counts], None]
"""Gets the run as this segment found it, and what the segment has done since."""

_log = structlog.get_logger()


class Ending(NamedTuple):
    run: str
    pace: Pace
    halted: Halt | None
    """Why it stopped with episodes pending, if it did."""


async def start(
    plans: Sequence[Plan], db: Path, pace: Pace, watcher: Watcher | None = None
) -> list[Ending]:
    """Record the plans as one experiment and play them. A wrong set-up fails before any does."""
    kept = await held_runs(db, plans)
    new = [plan for plan, run in zip(plans, kept, strict=True) if run is None]
    require_room(new, db)
    await run_sync(_check_cache, pace, db)
    for setup in {repr((p.setup.players, p.setup.apps)): p.setup for p in new}.values():
        async with open_worker_pool(setup, pace):
            pass
    if held := [*filter(None, kept)]:
        message = "keeping the runs that the log holds; a new --name plays them afresh"
        _log.warning(message, kept=len(held), new=len(new))
    ids = [run.id for run in held]
    if new:
        with ExitStack() as locks:
            for experiment in {run.experiment for run in held}:
                locks.enter_context(owning(db, experiment))
            planned = [plan.as_run() for plan in new]
            recorded = await record_experiment(db, planned, pace.text, ids)
        ids += (each.run for each in recorded)
    runs = await read(db, lambda log: _runs_with(log, ids[-1]))
    return await _play_in_turn(db, {r: s for r, s in runs.items() if r.id in ids}, pace, watcher)


def _check_cache(pace: Pace, db: Path) -> None:
    if pace.cache:
        if os.path.realpath(pace.cache) == os.path.realpath(db):
            raise BadInput(f"{db} cannot be both the log and the reply cache")
        ensure_cache(Path(pace.cache))


def _runs_with(log: Log, run: str | None) -> dict[RunRow, Setup]:
    return {each: read_setup(log, each.setup) for each in log.experiment(log.run(run))}


async def resume(
    db: Path, run: str | None, changes: dict[str, Any], watcher: Watcher | None = None
) -> list[Ending]:
    """Go on with a run's whole experiment as recorded, at the last pace but for `changes`."""
    runs = await read(db, lambda log: _runs_with(log, run))
    last, named = last_pace(next(iter(runs))), [*several(changes.pop("allow", ()))]
    if address := changes.pop("api_base", None):
        changes["moved"] = with_relocation(last.moved, address, runs.values())
        named.append(split_relocation(address)[-1])
    # The last cluster is often gone by now, and a new one takes the place of local workers.
    kept = replace(last, scheduler=None, workers=1 if "scheduler" in changes else last.workers)
    if kept.cache and not await anyio.Path(kept.cache).exists():  # a log makes no file by its word
        _log.warning("the reply cache is gone; --cache names another", cache=kept.cache)
        kept = replace(kept, cache=None)
    pace = Pace(**asdict(kept) | changes)
    await run_sync(_check_cache, pace, db)

    def check(log: Log) -> None:
        for setup in (runs[each] for each in runs if log.progress(each.id).pending):
            require_trusted(log, moved := relocated(setup, pace.moved), named)
            remember(log, moved)

    await read(db, check)
    return await _play_in_turn(db, runs, pace, watcher)


async def _play_in_turn(
    db: Path, runs: dict[RunRow, Setup], pace: Pace, watcher: Watcher | None
) -> list[Ending]:
    """One lock covers the experiment, and so does one limit on cost. A halt stops it all."""
    endings: list[Ending] = []
    with owning(db, next(iter(runs)).experiment):
        for run, recorded in runs.items():
            pending = (await _progress(db, run.id)).pending
            others = [
                await _progress(db, each.id) for each in runs if each != run and pace.max_cost
            ]
            spent = sum(each.known_cost for each in others)
            setup = AgentChoices(agent_timeout=pace.agent_timeout).applied_to(recorded)
            setup, meter, halted = relocated(setup, pace.moved), Meter(), None
            if pending and not any(each.halted for each in endings):
                async with open_worker_pool(setup, pace) as worker_pool:
                    with halting_on_signals(meter):
                        segment = await run_sync(record_segment, db, run, pace.text)
                        playing = _Segment(db, segment, setup, pace, worker_pool, meter, spent)
                        halted = await playing.play(watcher)
            endings.append(Ending(run.id, pace, halted))
    return endings


async def _progress(db: Path, run: str) -> RunProgress:
    return await read(db, lambda log: log.progress(run))


@dataclass
class _Segment:
    """One segment of a run, from its first round to its last."""

    db: Path
    segment: Segment
    setup: Setup
    pace: Pace
    worker_pool: WorkerPool
    meter: Meter
    spent_by_others: float
    parts: list[Counts] = field(default_factory=list)

    async def play(self, watcher: Watcher | None) -> Halt | None:
        found = await _progress(self.db, self.segment.run)
        with structlog.contextvars.bound_contextvars(run=self.segment.run), sole_error():
            _log.info("playing", episodes=found.pending, of=found.planned)
            async with anyio.create_task_group() as tasks:
                if watcher:
                    tasks.start_soon(self._keep_showing, watcher, found)
                try:
                    halted = await self._rounds(found)
                except Broken as error:
                    halted = Halt("broken", str(error))
                tasks.cancel_scope.cancel()
        if watcher:
            watcher(found, total(self.parts))
        return halted

    async def _rounds(self, progress: RunProgress) -> Halt | None:
        limit, fruitless = self.pace.max_cost, 0
        while True:
            cost = progress.known_cost + self.spent_by_others
            allowance = limit and limit - cost
            spent = self.meter.halted and self.meter.halted.why == "budget"
            if spent or (allowance is not None and allowance <= 0):
                message = f"${cost:,.4f} is spent, and --max-cost is {limit:g}"
                return Halt("budget", message)
            if self.meter.halted:
                return self.meter.halted
            if fruitless == FRUITLESS_ROUNDS:
                raise Broken("the workers keep dying without getting any further")
            cache = self.pace.cache_for(self.setup)
            assignment = Assignment(
                str(self.db), self.segment, self.setup, self.pace.concurrency, allowance, cache
            )
            if (
                not await self.worker_pool(assignment, self.meter, self.parts)
                and not self.meter.halted
            ):
                return None
            before, progress = progress, await _progress(self.db, self.segment.run)
            if not progress.pending:
                return None
            fruitless = fruitless + 1 if progress == before else 0

    async def _keep_showing(self, watcher: Watcher, found: RunProgress) -> None:
        while True:
            watcher(found, total(self.parts))
            await anyio.sleep(HEARTBEAT_SECONDS)
