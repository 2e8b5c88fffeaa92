"""`--scheduler ADDRESS`: a Dask task for each episode, whose rows the owner commits.

Dask runs a task again if its worker dies, but gives us one result, so an episode lands once.
"""

import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

import anyio
import distributed
import structlog

from forecue.agents.meter import Counts, Halt, Meter, total
from forecue.apps import outside
from forecue.kernel.errors import BadInput, sole_error
from forecue.runner import dask_worker, diagnostics
from forecue.runner.driver import Job
from forecue.runner.queue import JobQueue, open_queue
from forecue.runner.setup import Setup
from forecue.runner.worker import Assignment, grace_on_halt
from forecue.store.writer import Writer, open_writer

CONNECT_SECONDS = 5
WATCH_SECONDS = 1.0

_log = structlog.get_logger()


@asynccontextmanager
async def connect(address: str) -> AsyncIterator[Any]:
    try:
        client = await distributed.Client(
            address, asynchronous=True, timeout=CONNECT_SECONDS, set_as_default=False
        )
    except (OSError, ValueError) as error:
        raise BadInput(f"no Dask scheduler answers at {address}: {error}") from None
    try:
        yield client
    finally:
        with anyio.move_on_after(CONNECT_SECONDS, shield=True):
            await client.close()


@asynccontextmanager
async def _saying_when_empty(client: Any) -> AsyncIterator[None]:
    """Warn once each time that the cluster is left without workers. Its tasks wait for the next."""

    async def watch() -> None:
        address, was_empty = client.scheduler.address, False
        with suppress(Exception):  # a lost scheduler fails the tasks, which say so
            while True:
                is_empty = not await client.nthreads()
                if is_empty and not was_empty:
                    _log.warning(
                        f"the cluster has no workers: waiting for one. `dask worker {address}` "
                        "starts one, and Ctrl-C stops the run."
                    )
                was_empty = is_empty
                await anyio.sleep(WATCH_SECONDS)

    with sole_error():
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(watch)
            yield
            tasks.cancel_scope.cancel()


def files_of(setup: Setup) -> dict[str, bytes]:
    named = (*(name for each in setup.players.values() for name in each.code), *setup.apps.values())
    try:
        return {each: file.read_bytes() for each in named if (file := outside.file_of(each))}
    except OSError as error:
        raise BadInput(f"{error.filename}: {error.strerror}") from None


class _Round:
    def __init__(
        self, client: Any, assignment: Assignment, meter: Meter, on_counts: Callable[[Counts], None]
    ) -> None:
        self.client, self.meter, self.on_counts = client, meter, on_counts
        about = (files_of(assignment.setup), diagnostics.current(), version("forecue"))
        self.config = dask_worker.TaskConfig(secrets.token_hex(6), assignment, *about)
        self.counts = Counts()
        self.unfinished = False
        self._scripts: set[str] = set()
        self._sharing = anyio.Lock(fast_acquire=True)

    async def lane(
        self, job: Job | None, jobs: JobQueue, writer: Writer, allowance: float | None
    ) -> None:
        """Keep one task in flight. Each lane spends its own part of the allowance."""
        while job and not self.meter.halted:
            result = await self._submit(job, allowance)
            for table, rows in result.rows.items():
                writer.add(table, rows)
            await writer.committed()
            self.meter.take_from_worker(result.halted)
            if result.halted or not result.counts.done:
                self.unfinished = True
            if result.halted:
                return
            allowance = allowance and allowance - result.counts.cost
            job = await jobs.next()

    async def _submit(self, job: Job, allowance: float | None) -> dask_worker.TaskResult:
        key = f"episode-{self.config.id}{job.recording.episode.id}"
        result = dask_worker.TaskResult({}, Counts(), None)
        self._count(Counts(running=1))
        try:
            job = await self._without_script(job)
            result = await self.client.submit(
                dask_worker.play_remotely, self.config, job, allowance, key=key
            )
        except distributed.KilledWorker:
            _log.warning(
                "its workers kept dying; it stays in the queue", episode=job.recording.episode.id
            )
        except Exception as error:
            # An episode's own crash is in its result, so this is the cluster's.
            self.meter.halt(Halt("broken", f"the Dask scheduler is lost or failing: {error!r}"))
        self._count(Counts(running=-1), result.counts)
        return result

    async def _without_script(self, job: Job) -> Job:
        """Leave its scenario with the scheduler, once, for the workers to fetch.

        Dask keeps the last 1,000 messages of each connection: gigabytes, if each held a life's.
        """
        recording = job.recording
        async with self._sharing:
            if (hash := recording.episode.script) not in self._scripts:
                await self.client.set_metadata([dask_worker.SCRIPTS, hash], recording.script)
                self._scripts.add(hash)
        return job._replace(recording=recording._replace(script=""))

    def _count(self, *more: Counts) -> None:
        self.counts = total((self.counts, *more))
        self.on_counts(self.counts)

    async def tell_workers(self, function: Callable[..., None], *arguments: object) -> None:
        with anyio.move_on_after(CONNECT_SECONDS), suppress(Exception):  # the cluster may be gone
            await self.client.run(function, self.config.id, *arguments, on_error="ignore")


async def on_cluster(
    client: Any, assignment: Assignment, meter: Meter, on_counts: Callable[[Counts], None]
) -> bool:
    """Play an assignment on the cluster. Return whether it left work that another could take up."""
    this, db = _Round(client, assignment, meter, on_counts), Path(assignment.db)

    def pass_on(halt: Halt) -> None:
        tasks.start_soon(this.tell_workers, dask_worker.halt_worker, halt)

    async with open_queue(db, assignment.segment.run) as jobs:
        firsts: list[Job] = []
        while len(firsts) < assignment.concurrency and (job := await jobs.next()):
            firsts.append(job)
        allowance = assignment.allowance and assignment.allowance / max(len(firsts), 1)
        try:
            async with open_writer(db, assignment.segment) as writer:
                # The workers take the usual grace, and then their rows must travel.
                with grace_on_halt(meter, more=3), meter.on_halt(pass_on), sole_error():
                    async with _saying_when_empty(client), anyio.create_task_group() as tasks:
                        for job in firsts:
                            tasks.start_soon(this.lane, job, jobs, writer, allowance)
        finally:
            with anyio.CancelScope(shield=True):
                await this.tell_workers(
                    dask_worker.halt_worker, Halt("aborted", "the round is over")
                )
                await this.tell_workers(dask_worker.close_worker)
    return this.unfinished
