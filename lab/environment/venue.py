"""What the environments that were opened together share: scenarios, the user's model, the log."""

import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from forecue.agents.cast import Cast, open_cast
from forecue.agents.meter import Meter
from forecue.agents.models.config import Model
from forecue.agents.models.heads import Heads
from forecue.kernel import chance
from forecue.kernel.errors import BadInput, unknown
from forecue.lab.runner.plan import Plan
from forecue.lab.runner.setup import Setup, blob_of
from forecue.scenarios.stage import Stage
from forecue.store.batch import Batch
from forecue.store.rows import EpisodeRow, Row, Table
from forecue.store.runs import NewRun, record_experiment
from forecue.store.writer import open_writer

CONNECTIONS = 256
"""To the model that plays the user."""


class _Nowhere(Batch):
    def add(self, table: Table, rows: Sequence[Row]) -> None:
        pass


@dataclass
class Venue:
    stages: dict[str, Stage]
    setup: Setup
    cast: Cast
    run: str | None
    """None without a log."""
    batch: Batch
    meter: Meter = field(default_factory=Meter)

    def __post_init__(self) -> None:
        players, model = self.setup.players, Model(model="caller")
        self.heads = {role: Heads(model, players[role].prompt) for role in players}
        self.seeds, self._blob = count(), blob_of(self.setup)

    def stage(self, scenario: str | None, seed: int) -> Stage:
        if scenario is None:
            return chance.Dice(chance.derive("scenario", seed)).pick([*self.stages.values()])
        if scenario not in self.stages:
            raise BadInput(unknown("scenario", str(scenario), self.stages))
        return self.stages[scenario]

    def enter(self, stage: Stage, seed: int) -> EpisodeRow:
        """Put a new episode in the log."""
        hashes = (stage.script.fingerprint, self._blob[0])
        row = EpisodeRow(secrets.token_hex(6), self.run, *stage.scenario.identity, seed, *hashes)
        self.batch.add_shared_blob(row.script, stage.text)
        self.batch.add("episodes", [row])
        return row


@asynccontextmanager
async def open_venue(plan: Plan, db: Path | None, run: str | None = None) -> AsyncIterator[Venue]:
    """Venues that are given one `run` add their episodes to it."""
    stages, setup = {stage.scenario.name: stage for stage in plan.stages}, plan.setup
    async with AsyncExitStack() as stack:
        cast = await stack.enter_async_context(open_cast(setup.players, CONNECTIONS, external=True))
        if db is None:
            yield Venue(stages, setup, cast, None, _Nowhere())
            return
        run, (hash, text) = run or secrets.token_hex(4), blob_of(setup)
        record_experiment(db, [NewRun(run, hash, {hash: text}, ())], "{}")
        yield Venue(stages, setup, cast, run, await stack.enter_async_context(open_writer(db)))
