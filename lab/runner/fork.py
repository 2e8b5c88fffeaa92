"""Forks: an episode's first events, continued by other agents or in a slightly other world."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import NamedTuple

import anyio
from msgspec.structs import replace

from forecue.agents.cast import Cast, open_cast
from forecue.agents.meter import Meter
from forecue.kernel.episode import Episode
from forecue.kernel.errors import BadInput, Broken, sole_error
from forecue.lab.runner.casting import Casting
from forecue.lab.runner.episode import Job, play
from forecue.lab.runner.pace import Pace
from forecue.lab.runner.setup import Setup, blob_of, read_setup
from forecue.lab.runner.what_if import Cut, WhatIf
from forecue.replay.rebuild import recompute, restage
from forecue.store.batch import Batch
from forecue.store.log import Listed, Log, open_log
from forecue.store.writer import open_writer

DICTATED = "dictated"
"""The topic of the note on a move that no agent chose."""


class Branch(NamedTuple):
    job: Job
    setup: Setup


def branches(
    log: Log, parent: Listed, at: Cut, casting: Casting, what_if: WhatIf
) -> Iterator[Branch]:
    """Yield one for each luck that is asked for. A divergence stops a fork before it exists."""
    row, logged = parent.episode, log.sealed(parent.episode)
    recorded = read_setup(log, row.setup)
    stage, _ = restage(log, row, recorded.code)
    twist, move = what_if.at(at, log.events(row), stage)
    recompute(row, stage, recorded, logged[: twist.at])
    inherited = tuple(each for each in recorded.twists if each.at <= twist.at)
    setup = casting.applied_to(recorded)
    for luck in what_if.lucks:
        own = replace(twist, luck=luck)
        twisted = replace(setup, twists=(*inherited, own) if own.matters else inherited)
        child = row._replace(
            id=secrets.token_hex(6),
            run=None,
            setup=blob_of(twisted)[0],
            parent=row.id,
            cut=twist.at,
        )
        yield Branch(Job(child, stage.text, logged[: twist.at], move=move), twisted)


Grower = Callable[[Sequence[Branch]], Awaitable[list[Episode | None]]]
"""Plays branches at once. One that breaks gives None."""


@asynccontextmanager
async def open_grower(db: Path | None, pace: Pace) -> AsyncIterator[Grower]:
    """Without a log, the forks are forgotten."""
    concurrency, max_cost = pace.concurrency, pace.max_cost
    meter, casts, lanes = Meter(max_cost), dict[str, Cast](), anyio.CapacityLimiter(concurrency)
    async with AsyncExitStack() as stack:
        writer = await stack.enter_async_context(open_writer(db)) if db else None

        async def one(branch: Branch, ends: list[Episode | None], number: int) -> None:
            (job, setup), batch = branch, writer or Batch()
            async with lanes:
                if not meter.halted:
                    batch.add("blobs", [blob_of(setup)])
                    batch.add("episodes", [job.episode])
                    if job.move:
                        batch.add(
                            "notes", [(job.episode.id, job.episode.cut, DICTATED, "by the fork")]
                        )
                    ends[number] = await play(job, setup, casts[repr(setup.players)], batch, meter)

        async def grow(wanted: Sequence[Branch]) -> list[Episode | None]:
            for _, setup in wanted:
                if (key := repr(setup.players)) not in casts:
                    opening = open_cast(setup.players, concurrency, priced=bool(max_cost))
                    casts[key] = await stack.enter_async_context(opening)
            ends: list[Episode | None] = [None] * len(wanted)
            with sole_error():
                async with anyio.create_task_group() as tasks:
                    for number, branch in enumerate(wanted):
                        tasks.start_soon(one, branch, ends, number)
            if (halted := meter.halted) and None in ends:
                kind = BadInput if halted.why == "setup" else Broken
                raise kind(f"forks are left unfinished: {halted.message}")
            return ends

        yield grow


async def fork(
    db: Path,
    parents: Iterable[str],
    at: Cut,
    casting: Casting,
    what_if: WhatIf,
    pace: Pace,
) -> list[str]:
    """Keep each parent's events before the cut, play on from there, and return the forks' ids."""
    with open_log(db) as log:
        wanted = [b for id in parents for b in branches(log, log.episode(id), at, casting, what_if)]
    async with open_grower(db, pace) as grow:
        await grow(wanted)
    return [branch.job.episode.id for branch in wanted]


def rescuable(log: Log, run: str, at: Cut) -> tuple[list[str], int]:
    """Return a run's failed episodes that get as far as the cut, and how many failed in all."""
    failed = [row for row, outcome in log.episodes(run) if outcome.status == "failed"]
    kinds = ((row.id, [each.kind for each in log.sealed(row)]) for row in failed)
    reach = [id for id, each in kinds if ("task" in each if at == "accept" else at <= len(each))]
    return reach, len(failed)
