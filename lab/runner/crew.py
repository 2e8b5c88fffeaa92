"""The Dask worker's side of a run. It touches no log: an episode's rows are its task's result."""

import tempfile
import threading
from concurrent import futures
from contextlib import ExitStack
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import anyio.from_thread
import distributed
import structlog
from msgspec.structs import replace

from forecue.agents.cast import Cast, open_cast
from forecue.agents.meter import Counts, Halt, Meter
from forecue.apps import outside
from forecue.apps.registry import code_in, require_available
from forecue.kernel.errors import BadInput
from forecue.lab import diagnostics
from forecue.lab.runner.episode import Job, play
from forecue.lab.runner.shift import Shift, grace_on_halt
from forecue.store.batch import Batch
from forecue.store.rows import Row, Table

ORPHAN_CHECK_SECONDS = 1


class Brief(NamedTuple):
    """What all tasks of one round have in common."""

    id: str
    shift: Shift
    sources: dict[str, bytes]
    """The file of each custom agent or app that was named by its path."""
    diagnostics: diagnostics.Settings
    forecue: str


class Harvest(NamedTuple):
    rows: dict[Table, list[Row]]
    counts: Counts
    halted: Halt | None


class _Crew:
    """One event loop and one cast for a round's tasks in this process, so they share limits."""

    def __init__(self, brief: Brief) -> None:
        self.brief, self.stack = brief, ExitStack()
        self.portal = self.stack.enter_context(anyio.from_thread.start_blocking_portal())
        self.setup = brief.shift.setup
        self.meters: set[Meter] = set()
        self.halted: Halt | None = None
        self.cast: Cast | None = None
        diagnostics.configure(brief.diagnostics)
        try:
            self.cast = self._open_cast()
        except BadInput as error:
            self.halted = Halt("setup", f"on a Dask worker: {error}")

    def _open_cast(self) -> Cast:
        shift = self.brief.shift
        if (ours := version("forecue")) != self.brief.forecue:
            raise BadInput(f"forecue is {ours} here, but {self.brief.forecue} where the run began")
        players = {
            r: replace(p, agent=self._at_hand(p.agent)) for r, p in self.setup.players.items()
        }
        apps = {name: self._at_hand(origin) for name, origin in self.setup.apps.items()}
        self.setup = replace(self.setup, players=players, apps=apps)
        require_available(apps, code_in(apps), apps)
        opening = open_cast(players, shift.concurrency, priced=shift.allowance is not None)
        return self.stack.enter_context(self.portal.wrap_async_context_manager(opening))

    def _at_hand(self, reference: str) -> str:
        if (theirs := outside.file_of(reference)) is None:
            return reference
        ours = Path(self.stack.enter_context(tempfile.TemporaryDirectory()), theirs.name)
        ours.write_bytes(self.brief.sources[reference])
        return outside.with_file(reference, ours)

    async def play(self, job: Job, allowance: float | None) -> Harvest:
        shift, batch, meter = self.brief.shift, Batch(), Meter(allowance)
        structlog.contextvars.bind_contextvars(run=shift.segment.run)
        if self.cast and not self.halted:
            self.meters.add(meter)
            try:
                with grace_on_halt(meter):
                    await play(job, self.setup, self.cast, batch, meter)
            finally:
                self.meters.remove(meter)
        return Harvest(batch.rows, meter.counts, meter.halted or self.halted)

    def halt(self, halt: Halt) -> None:
        self.halted = halt
        for meter in self.meters:
            meter.halt(halt)


_crews: dict[str, _Crew] = {}
_lock = threading.Lock()


def play_remotely(brief: Brief, job: Job, allowance: float | None) -> Harvest:
    """The task. It only waits for the crew's loop, so it gives its thread's slot to the next."""
    with _lock:
        if brief.id not in _crews:
            _crews[brief.id] = _Crew(brief)
        crew = _crews[brief.id]
    distributed.secede()
    harvest = crew.portal.start_task_soon(crew.play, job, allowance)
    task = distributed.get_worker().state.tasks[distributed.get_worker().get_current_task()]
    while not (harvest.done() or futures.wait([harvest], ORPHAN_CHECK_SECONDS).done):
        if task.state == "cancelled":  # the owner has gone, so further calls would be wasted
            harvest.cancel()
    return harvest.result()


def halt_crew(id: str, halt: Halt) -> None:
    if crew := _crews.get(id):
        crew.portal.start_task_soon(crew.halt, halt)


def dismiss_crew(id: str) -> None:
    if crew := _crews.pop(id, None):
        threading.Thread(target=crew.stack.close).start()  # the caller is the worker's own loop
