"""A run's plan: some scenarios, each played a number of times with one set-up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import structlog

from forecue.kernel import chance
from forecue.lab.runner.setup import Setup, blob_of
from forecue.scenarios.stage import Stage
from forecue.store.rows import EpisodeRow
from forecue.store.runs import record_run

_log = structlog.get_logger()


@dataclass(frozen=True)
class Plan:
    stages: Sequence[Stage]
    setup: Setup
    runs: int = 1
    seed: int = 0
    """The first seed. Each repeat of a scenario takes the next."""

    def record(self, db: Path, run: str) -> None:
        turns = self.setup.rules.turns
        if short := [s.scenario.name for s in self.stages if s.scenario.turns_needed > turns]:
            _log.warning("too few turns to win some scenarios", count=len(short), such_as=short[0])
        setup, text = blob_of(self.setup)
        blobs = {stage.script.fingerprint: stage.text for stage in self.stages} | {setup: text}
        record_run(db, run, setup, blobs, self._episodes(run, setup))

    def _episodes(self, run: str, setup: str) -> Iterator[EpisodeRow]:
        for seed in range(self.seed, self.seed + self.runs):
            for stage in self.stages:
                id = chance.derive(run, stage.scenario.name, seed)[:12]
                script = stage.script.fingerprint
                yield EpisodeRow(id, run, *stage.scenario.identity, seed, script, setup)
