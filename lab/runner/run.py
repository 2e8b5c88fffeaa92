"""A run: some scenarios, each played a number of times with one set-up."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import anyio
import msgspec
import structlog

from forecue.agents.cast import Cast, open_cast
from forecue.kernel import chance, turns
from forecue.kernel.digest import fingerprint
from forecue.kernel.errors import sole_error
from forecue.lab.runner.episode import play_out
from forecue.lab.runner.setup import Setup
from forecue.scenarios.stage import Stage
from forecue.store.journal import Journal
from forecue.store.rows import EpisodeRow, Outcome, RunRow
from forecue.store.writer import Writer, open_writer

_log = structlog.get_logger()


@dataclass(frozen=True)
class Plan:
    stages: Sequence[Stage]
    setup: Setup
    runs: int = 1
    seed: int = 0
    """The first seed. Each repeat of a scenario takes the next."""

    def __len__(self) -> int:
        return len(self.stages) * self.runs

    def episodes(self, run: RunRow) -> Iterator[tuple[Stage, EpisodeRow]]:
        for seed in range(self.seed, self.seed + self.runs):
            for stage in self.stages:
                id = chance.derive(run.id, stage.scenario.name, seed)[:12]
                about = (*stage.scenario.identity, seed, stage.script.fingerprint)
                yield stage, EpisodeRow(id, run.id, *about, run.setup)


def record_setup(writer: Writer, setup: Setup) -> str:
    text = msgspec.json.encode(setup).decode()
    writer.add("blobs", [(hash := fingerprint(text), text)])
    return hash


async def run(
    plan: Plan, db: Path, concurrency: int, on_end: Callable[[Outcome], None] = lambda _: None
) -> str:
    """Play every episode of a plan, and return the run's id."""
    if short := [
        s.scenario.name for s in plan.stages if s.scenario.turns_needed > plan.setup.rules.turns
    ]:
        _log.warning("too few turns to win some scenarios", count=len(short), such_as=short[0])
    async with open_cast(plan.setup.players) as cast, open_writer(db) as writer:
        created = datetime.now(UTC).isoformat(timespec="seconds")
        row = RunRow(secrets.token_hex(4), created, record_setup(writer, plan.setup))
        writer.add("blobs", [(stage.script.fingerprint, stage.text) for stage in plan.stages])
        writer.add("runs", [row])
        writer.add("episodes", [episode for _, episode in plan.episodes(row)])
        await writer.committed()
        waiting = plan.episodes(row)

        async def work(cast: Cast) -> None:
            for stage, planned in waiting:
                episode = turns.begin(stage.script, plan.setup.rules, planned.seed)
                on_end(await play_out(stage, episode, cast, Journal(writer, planned.id)))

        with structlog.contextvars.bound_contextvars(run=row.id), sole_error():
            _log.info("run started", episodes=len(plan))
            async with anyio.create_task_group() as tasks:
                for _ in range(min(concurrency, len(plan))):
                    tasks.start_soon(work, cast)
    return row.id
