"""An experiment: grids of set-ups, from the command line or a file. Each cell is one run."""

import dataclasses
from collections.abc import Iterator, Sequence
from datetime import UTC, timedelta
from itertools import product
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, to_builtins
from msgspec.structs import replace

from forecue.agents.users.persona import DEFAULT, load_persona
from forecue.apps import outside
from forecue.kernel import clock, schema
from forecue.kernel.errors import BadInput, Invalid
from forecue.kernel.events import Consent, LifeRules, Rules, Schedule
from forecue.kernel.operation import Text
from forecue.runner.agent_choices import AgentChoices
from forecue.runner.plan import Plan
from forecue.runner.setup import Setup
from forecue.runner.suites import suite_named
from forecue.scenarios.catalog import is_path, select
from forecue.scenarios.document import read_document
from forecue.scenarios.playable import PlayableScenario
from forecue.scenarios.scenario import MOST_DAYS, Dials
from forecue.store.starts import as_blob

MOST_RUNS = 1000
LEAST_CONTEXT = 10_000
"""Room for the executor's tools, or the observer's with its notes and timers, and some history."""

Steps = Annotated[int, Meta(ge=1, le=1000)]


class Grid(Struct, frozen=True):
    """The keys are `forecue run`'s flags. Lists are crossed with each other."""

    name: Annotated[str, Meta(min_length=1, max_length=100)] | None = None
    scenarios: tuple[Text, ...] = ()
    split: Text | None = None
    runs: Annotated[int, Meta(ge=1, le=1_000_000)] = 1
    seed: Annotated[int, Meta(ge=0)] = 0
    turns: Annotated[int, Meta(ge=1, le=10_000)] = 10
    schedule: Schedule = "turns"
    observer_steps: Steps = 5
    executor_steps: Steps = 10
    assistant: tuple[Text, ...] = ()
    observer: tuple[Text, ...] = ()
    executor: tuple[Text, ...] = ()
    user: tuple[Text, ...] = ()
    persona: tuple[Text, ...] = ()
    tool_failure: tuple[Annotated[float, Meta(ge=0, le=1)], ...] = ()
    noise: tuple[Annotated[float, Meta(ge=0, le=60)], ...] = ()
    consent: Consent | None = None
    suite: Text | None = None
    lives: Annotated[int, Meta(ge=1, le=1_000_000)] | None = None
    days: Annotated[int, Meta(ge=1, le=MOST_DAYS)] | None = None
    level: tuple[Literal["easy", "normal", "hard"], ...] = ()
    wake: Text | None = None
    context: Annotated[int, Meta(ge=LEAST_CONTEXT, le=10_000_000)] | None = None
    gate: tuple[Text, ...] = ()
    dials: dict[str, Any] = {}
    """Not on the command line."""

    def with_suite(self) -> "Grid":
        """Fill in what its suite fixes, if it names one."""
        if not self.suite:
            return self
        suite = suite_named(self.suite)
        for key, value in suite.fixed.items():
            if (given := getattr(self, key)) and given != value:
                what = key if key in ("scenarios", "dials") else f"--{key}"
                raise BadInput(
                    f"the suite {suite.name} fixes {what}; use --lives N to set your own"
                )
        return replace(self, suite=suite.name, **suite.fixed)

    def require_fitting_flags(self) -> None:
        if self.name and ".db:" in f"{self.name}:":
            raise BadInput(f"--name {self.name!r} would be read as a log, as in FILE:RUN")
        lifelike = ("days", "level", "wake", "context", "gate", "dials")
        for name in (name for name in lifelike if getattr(self, name) and not self.lives):
            raise BadInput(f"--{name} is for lives, so give --lives N too")
        brief = {"runs": self.runs != 1, "turns": self.turns != 10, "noise": any(self.noise)}
        brief |= {"schedule": self.schedule != "turns", "consent words": self.consent == "words"}
        for name in (name for name, is_given in brief.items() if is_given and self.lives):
            flag = "--suite" if self.suite else "--lives"
            raise BadInput(f"--{name} is for ten-minute scenarios, and does not go with {flag}")

    def life_rules(self) -> list[LifeRules | None]:
        if not self.lives:
            return [None]
        usual, wake = LifeRules(), None
        if self.wake not in (None, "event"):
            gap = schema.read_as(self.wake, timedelta, UTC, ("wake",))
            if gap % clock.TURN or not 5 <= (wake := gap // clock.TURN) <= 1440:
                raise Invalid(("wake",), "expected `event`, or whole minutes from 5m to 1d")
        days, context = self.days or usual.days, self.context or usual.context
        return [LifeRules(days, level, wake, context) for level in self.level or [usual.level]]

    def playables(self, life: LifeRules | None) -> list[PlayableScenario]:
        if life is None:
            return [entry.playable for entry in select(self.scenarios, self.split)]
        from forecue.scenarios.storylines import LEVELS, lives  # only lives wait for the composer

        given = to_builtins(LEVELS[life.level]) | self.dials
        dials = schema.read_as(given, Dials, UTC, ("dials",))
        if dials.zone:
            schema.read_zone(dials.zone, ("dials", "zone"))
        return [lives(self.scenarios, self.split, life.days, life.level, dials)]

    def setups(self, models: AgentChoices) -> Iterator[Setup]:
        agents = (self.assistant, self.observer, self.executor, self.user, self.gate)
        for assistant, observer, executor, user, gate in product(
            *(each or [None] for each in agents)
        ):
            choices = replace(
                models,
                assistant=assistant,
                observer=observer,
                executor=executor,
                user=user,
                gate=gate,
            )
            for persona, failure, noise, life in product(
                self.persona or [DEFAULT],
                self.tool_failure or [0.0],
                self.noise or [0.0],
                self.life_rules(),
            ):
                steps = (self.observer_steps, self.executor_steps)
                consent = self.consent or ("draft" if life else "words")
                rules = Rules(self.turns, *steps, self.schedule, failure, noise, consent, life)
                players, user_is = choices.players(), load_persona(persona)
                yield Setup(
                    rules=rules, players=players, persona=user_is, suite=self.suite, name=self.name
                )


def read_grids(path: Path) -> list[Grid]:
    """Paths in the file count from its own folder."""
    document = read_document(path)
    try:
        raw = schema.read_as(document.value, dict[str, Any], UTC).get("grids") or []
        grids = schema.read_as(raw, tuple[Grid, ...], UTC, ("grids",))
    except Invalid as error:
        raise document.blame(error) from None
    return [_anchored(grid, path.parent) for grid in grids]


def _anchored(grid: Grid, folder: Path) -> Grid:
    changes = {
        key: tuple(str(folder / each) if is_path(each) else each for each in getattr(grid, key))
        for key in ("scenarios", "persona")
    }
    for key in ("assistant", "observer", "executor", "user", "gate"):
        changes[key] = tuple(outside.anchored(each, folder) for each in getattr(grid, key))
    return replace(grid, **changes)


def plans_of(flags: dict[str, Any], models: AgentChoices) -> list[Plan]:
    """Flags override the grids of the `--config` file. A cell that occurs twice is run once."""
    try:
        given = schema.read_as(flags, Grid, UTC)
        overrides = {key: getattr(given, key) for key in flags}
        if not (grids := read_grids(models.config) if models.config else []):
            return plans_in([given], models)
        plans = plans_in([replace(each, **overrides) for each in grids], models)
        return [dataclasses.replace(plan, is_from_a_file=True) for plan in plans]
    except Invalid as error:
        name, *inner = map(str, error.place)
        where = ".".join((name, *inner)) if name == "dials" else f"--{name.replace('_', '-')}"
        raise BadInput(f"{where}: {error.problem}") from None


def plans_in(grids: Sequence[Grid], models: AgentChoices) -> list[Plan]:
    chosen: dict[object, list[PlayableScenario]] = {}
    plans: dict[object, Plan] = {}
    for grid in map(Grid.with_suite, grids):
        grid.require_fitting_flags()
        for setup in grid.setups(models):
            source = (grid.scenarios, grid.split, setup.rules.life, repr(grid.dials))
            if source not in chosen:
                chosen[source] = grid.playables(setup.rules.life)
            plan = Plan.of(chosen[source], setup, grid.lives or grid.runs, grid.seed)
            plans[source, plan.runs, grid.seed, as_blob(plan.setup)] = plan
            if len(plans) > MOST_RUNS:
                raise BadInput(f"that makes more than {MOST_RUNS:,} runs")
    return list(plans.values())
