"""The Dask worker's side of a run. It touches no log: an episode's rows are its task's result."""

import tempfile
import threading
from concurrent import futures
from contextlib import ExitStack
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import anyio.from_thread
import distributed
import structlog
from msgspec.structs import replace

from forecue.agents.factory import AgentFactory
from forecue.agents.meter import Counts, Halt, Meter
from forecue.apps import outside
from forecue.apps.registry import code_in, require_available
from forecue.kernel.errors import BadInput
from forecue.runner import diagnostics
from forecue.runner.driver import Driver, Job
from forecue.runner.worker import Assignment, grace_on_halt
from forecue.store.batch import Batch
from forecue.store.rows import Row, Table

ORPHAN_CHECK_SECONDS = 1
SCRIPTS = "forecue scenarios"
"""Where the scheduler's metadata holds them, by hash. A task's job comes without its own."""


class TaskConfig(NamedTuple):
    """What all tasks of one round have in common."""

    id: str
    assignment: Assignment
    sources: dict[str, bytes]
    """The file of each custom agent or app that was named by its path."""
    diagnostics: diagnostics.Settings
    forecue: str


class TaskResult(NamedTuple):
    rows: dict[Table, list[Row]]
    counts: Counts
    halted: Halt | None


class _Worker:
    """One event loop and one set of clients, with their limits, for a round's tasks here."""

    def __init__(self, config: TaskConfig) -> None:
        self.config, self.stack = config, ExitStack()
        self.portal = self.stack.enter_context(anyio.from_thread.start_blocking_portal())
        self.setup = config.assignment.setup
        self.meters: set[Meter] = set()
        self.halted: Halt | None = None
        self.make_agents: AgentFactory | None = None
        diagnostics.configure(config.diagnostics)
        try:
            self.make_agents = self._open_agents()
        except BadInput as error:
            self.halted = Halt("setup", f"on a Dask worker: {error}")

    def _open_agents(self) -> AgentFactory:
        if (ours := version("forecue")) != self.config.forecue:
            raise BadInput(f"forecue is {ours} here, but {self.config.forecue} where the run began")
        players = {
            r: replace(p, agent=self._at_hand(p.agent), gate=p.gate and self._at_hand(p.gate))
            for r, p in self.setup.players.items()
        }
        apps = {name: self._at_hand(origin) for name, origin in self.setup.apps.items()}
        self.setup = replace(self.setup, players=players, apps=apps)
        require_available(apps, code_in(apps), apps)
        opening = replace(self.config.assignment, setup=self.setup).open_agents()
        return self.stack.enter_context(self.portal.wrap_async_context_manager(opening))

    def _at_hand(self, reference: str) -> str:
        if (theirs := outside.file_of(reference)) is None:
            return reference
        ours = Path(self.stack.enter_context(tempfile.TemporaryDirectory()), theirs.name)
        ours.write_bytes(self.config.sources[reference])
        return outside.with_file(reference, ours)

    async def play(self, job: Job, allowance: float | None) -> TaskResult:
        assignment, batch, meter = self.config.assignment, Batch(), Meter(allowance)
        structlog.contextvars.bind_contextvars(run=assignment.segment.run)
        if self.make_agents and not self.halted:
            self.meters.add(meter)
            try:
                with grace_on_halt(meter):
                    await Driver(job, self.setup, self.make_agents, batch, meter).run()
            finally:
                self.meters.remove(meter)
        return TaskResult(batch.rows, meter.counts, meter.halted or self.halted)

    def halt(self, halt: Halt) -> None:
        self.halted = halt
        for meter in self.meters:
            meter.halt(halt)


_workers: dict[str, _Worker] = {}
_lock = threading.Lock()


@lru_cache(maxsize=512)
def _script(hash: str) -> str:
    return str(distributed.get_client().get_metadata([SCRIPTS, hash]))


def play_remotely(config: TaskConfig, job: Job, allowance: float | None) -> TaskResult:
    """The task. It only waits for the worker's loop, so it gives its thread's slot to the next."""
    with _lock:
        if config.id not in _workers:
            _workers[config.id] = _Worker(config)
        worker = _workers[config.id]
    script = _script(job.recording.episode.script)
    job = job._replace(recording=job.recording._replace(script=script))
    distributed.secede()
    result: futures.Future[TaskResult] = worker.portal.start_task_soon(worker.play, job, allowance)
    task = distributed.get_worker().state.tasks[distributed.get_worker().get_current_task()]
    while not (result.done() or futures.wait([result], ORPHAN_CHECK_SECONDS).done):
        if task.state == "cancelled":  # the owner has gone, so further calls would be wasted
            result.cancel()
    return result.result()


def halt_worker(id: str, halt: Halt) -> None:
    if worker := _workers.get(id):
        worker.portal.start_task_soon(worker.halt, halt)


def close_worker(id: str) -> None:
    if worker := _workers.pop(id, None):
        threading.Thread(target=worker.stack.close).start()  # the caller is the worker's own loop
