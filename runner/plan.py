"""A run's plan: some scenarios, each played a number of times with one set-up."""

import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC
from pathlib import Path

import structlog
from msgspec.structs import replace

from forecue.agents.player import Player
from forecue.apps import registry
from forecue.kernel.errors import BadInput
from forecue.kernel.events import Role, Rules
from forecue.kernel.schema import MAX_NUMBER, read_as
from forecue.runner.setup import Setup
from forecue.runner.trust import approvals
from forecue.scenarios.catalog import benchmark_version, is_in_benchmark
from forecue.scenarios.format import Draft
from forecue.scenarios.playable import PlayableScenario
from forecue.scenarios.scenario import Scenario
from forecue.store.rows import EpisodeRow
from forecue.store.runs import NewRun
from forecue.store.starts import as_blob

MOST_EPISODES, MANY_BYTES = 10_000_000, 2e9

_log = structlog.get_logger()


def check_seed(seed: object) -> None:
    if not (isinstance(seed, int) and 0 <= seed <= MAX_NUMBER):
        raise BadInput(f"a seed is a whole number from 0 to 2**53, not {seed!r}")


@dataclass(frozen=True)
class Plan:
    playables: Sequence[PlayableScenario]
    setup: Setup
    runs: int = 1
    seed: int = 0
    """The first seed. Each repeat of a scenario takes the next."""
    is_from_a_file: bool = False

    @classmethod
    def of(
        cls, playables: Sequence[PlayableScenario], setup: Setup, runs: int, seed: int
    ) -> "Plan":
        check_seed(seed)
        origins: dict[str, str] = {}
        for playable in playables:
            own = {registry.load_app(each).name: each for each in playable.code}
            for name in sorted(playable.phone.apps.keys() - registry.BUILT_IN):
                origin = own.get(name) or registry.origin_of(name)
                if origins.setdefault(name, origin) != origin:
                    raise BadInput(f"two apps are named {name!r}: {origins[name]} and {origin}")
        ours = any(is_in_benchmark(playable.scenario.family) for playable in playables)
        version = benchmark_version() if ours else None
        return cls(playables, replace(setup, apps=origins, benchmark=version), runs, seed)

    @property
    def episodes(self) -> int:
        return self.runs * len(self.playables)

    def played_from_outside(self, roles: Sequence[Role], agent: str) -> "Plan":
        own = self.setup.players
        players = own | {role: Player(agent, gate=own[role].gate) for role in roles}
        return Plan(self.playables, replace(self.setup, players=players), self.runs, self.seed)

    def as_run(self) -> NewRun:
        turns = self.setup.rules.turns
        if short := [s.scenario.name for s in self.playables if s.scenario.turns_needed > turns]:
            _log.warning(
                "too few --turns to win some scenarios", count=len(short), such_as=short[0]
            )
        marks = (mark for each in self.playables for mark in _draft_marks(each.scenario))
        if unread := [(name, draft) for name, draft in marks if draft and not draft.is_approved]:
            name, draft = unread[0]
            such_as = f"{name} (imported)" if draft.source else name
            _log.warning("nobody has reviewed some drafts", count=len(unread), such_as=such_as)
        setup, text = as_blob(self.setup)
        blobs = {each.script.fingerprint: each.text for each in self.playables} | {setup: text}
        rows = [
            EpisodeRow("", None, *each.scenario.identity, self.seed, each.script.fingerprint, setup)
            for each in self.playables
        ]
        return NewRun(setup, blobs, rows, self.runs, approvals=approvals(self.setup))


def _draft_marks(scenario: Scenario) -> Iterator[tuple[str, Draft | None]]:
    yield scenario.name, scenario.draft
    for name, keys in scenario.recipe.storylines.items() if scenario.recipe else ():
        if mark := keys.get("draft"):
            yield name, read_as(mark, Draft, UTC)


def require_room(plans: Sequence[Plan], db: Path) -> None:
    """Say now what would otherwise show only once the disk is full."""
    episodes = sum(plan.episodes for plan in plans)
    if episodes > MOST_EPISODES:
        raise BadInput(f"that makes {episodes:,} episodes; the limit is {MOST_EPISODES:,} at once")
    needed = sum(plan.episodes * _least_bytes(plan.setup.rules) for plan in plans)
    if needed < MANY_BYTES or not db.absolute().parent.is_dir():
        return
    size, free = f"at least {needed / 1e9:,.1f} GB", shutil.disk_usage(db.absolute().parent).free
    if needed > free:
        raise BadInput(f"{db}: {episodes:,} episodes take {size}, and {free / 1e9:,.1f} GB is free")
    _log.warning(f"planning {episodes:,} episodes, whose log will take {size}")


def _least_bytes(rules: Rules) -> int:
    """What an episode takes in the log when the assistant does nothing."""
    return rules.life.days * 80_000 if rules.life else rules.turns * 1_200
