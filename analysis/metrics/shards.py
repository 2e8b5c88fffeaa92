"""A run as reports read it: whole in one log, or in shards that were played into several."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from forecue.analysis.metrics.differences import differences
from forecue.kernel.errors import BadInput
from forecue.kernel.events import Role
from forecue.runner.setup import read_setup
from forecue.store.log import EpisodeEntry, Log
from forecue.store.rows import RunRow, Spending
from forecue.store.starts import Versions


class Shard(NamedTuple):
    log: Log
    run: RunRow

    def __str__(self) -> str:
        return f"{self.log.path}:{self.run.id}"


class ShardedRun:
    """Answers as one log would, had it held all the episodes. It has the first shard's name."""

    def __init__(self, *shards: Shard) -> None:
        self.shards = shards
        self.id = "+".join(run.id for _, run in shards)
        self.created = min(run.created for _, run in shards)
        self.setup = read_setup(shards[0].log, shards[0].run.setup)
        if len(shards) > 1:
            self._require_one_setup()
            self._require_fitting_episodes()

    def _require_one_setup(self) -> None:
        for shard in self.shards[1:]:
            found = differences(self.setup, read_setup(shard.log, shard.run.setup))
            if listed := "".join(f"\n  {each}" for each in found if not each.is_plumbing):
                raise _refusal(self.shards[0], shard, f"their set-ups differ:{listed}")

    def _require_fitting_episodes(self) -> None:
        held = [
            (each, each.log.of(each.run.id).seeds(), each.log.of(each.run.id).scripts())
            for each in self.shards
        ]
        for (one, seeds, scripts), (other, its_seeds, its_scripts) in combinations(held, 2):
            if twice := seeds & its_seeds:
                name, seed = min(twice)
                more = f", and {len(twice) - 1:,} more" * (len(twice) > 1)
                reason = f"both hold {name} with seed {seed}{more}. Give each its own --seed."
                raise _refusal(one, other, reason)
            for name in sorted(scripts.keys() & its_scripts.keys()):
                if scripts[name] != its_scripts[name]:
                    raise _refusal(one, other, f"they played different versions of {name}")

    def episodes(self) -> Iterator[EpisodeEntry]:
        return (each for log, run in self.shards for each in log.episodes(run.id))

    def seeds(self) -> set[tuple[str, int]]:
        return {each for log, run in self.shards for each in log.of(run.id).seeds()}

    def first_seed(self) -> int | None:
        firsts = (log.of(run.id).first_seed() for log, run in self.shards)
        return min((each for each in firsts if each is not None), default=None)

    def versions(self) -> list[Versions]:
        return [each for log, run in self.shards for each in log.versions(run.id)]

    def spending(self) -> dict[Role, Spending]:
        found: dict[Role, Spending] = {}
        for log, run in self.shards:
            for role, own in log.of(run.id).spending().items():
                found[role] = found.get(role, Spending()).plus(own)
        return found

    def reused(self) -> Counter[str]:
        return sum((Counter(log.of(run.id).reused()) for log, run in self.shards), Counter())

    def cut_prompts(self) -> Counter[str]:
        return sum((Counter(log.of(run.id).cut_prompts()) for log, run in self.shards), Counter())

    def script(self, hash: str) -> str:
        """Return a scenario's text, from a log that holds it."""
        *others, last = (log for log, _ in self.shards)
        return next((log for log in others if log.has_blob(hash)), last).blob(hash)

    def beside(self, name: str) -> "ShardedRun":
        """Return another run, which has a shard under this name in each of the same logs."""
        found = (Shard(log, log.run(name)) for log, _ in self.shards)
        return ShardedRun(*{each.run.id: each for each in found}.values())


def whole(log: Log, run: RunRow) -> ShardedRun:
    return ShardedRun(Shard(log, run))


def _refusal(one: Shard, other: Shard, reason: str) -> BadInput:
    return BadInput(f"{one} and {other} are not shards of one run: {reason}")
