"""A run's figures. Only graded episodes enter a metric; the counts say how many those are."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from msgspec import Struct

from forecue.analysis.metrics.conditions import conditions_of
from forecue.analysis.metrics.definitions import RESPONSES
from forecue.analysis.metrics.differences import differences
from forecue.analysis.metrics.estimate import Estimate
from forecue.analysis.metrics.scores import (
    By,
    Cell,
    breakdown,
    cells_of,
    graders_of,
    metrics_of,
    tallies_of,
)
from forecue.analysis.metrics.shards import ShardedRun
from forecue.grading.failure import Category
from forecue.grading.life import CATEGORIES
from forecue.kernel.errors import BadInput, unknown
from forecue.kernel.events import ROLES, Role, Rules
from forecue.runner.setup import Setup
from forecue.store.rows import Spending


class RoleSummary(Struct, frozen=True):
    agent: str
    format_errors: int
    gave_up: int
    """Episodes in which it could not go on, as when its context overflowed."""
    model_calls: int
    input_tokens: int | None
    cached_tokens: int | None
    output_tokens: int | None
    cost: float | None
    known_cost: float
    latency: float | None
    """Mean seconds for a reply."""
    cached_share: float | None = None
    refusals: int = 0
    """Replies that the model refused to give, or that a filter held back."""
    cut_off: int = 0
    """Replies that reached `max_tokens`."""
    cut_prompts: int = 0
    """Episodes in which its server cut its prompts, and said nothing."""
    cached_replies: int = 0
    """From `--cache`. They count in none of the calls, tokens and costs."""


class Bounds(Struct, frozen=True):
    """A rate if all episodes without a verdict were to fail, and if all were to pass."""

    worst: float | None
    best: float | None


class Summary(Struct, frozen=True):
    run: str
    created: str
    episodes: int
    graded: int
    errors: int
    complete: bool
    events: int
    model_calls: int
    cost: float | None
    known_cost: float
    """What the calls that have a price came to. If `cost` is None, that is a partial total."""
    k: int
    control: str | None
    metrics: dict[str, Estimate]
    bounds: dict[str, Bounds]
    responses: dict[str, int]
    failures: dict[str, int]
    breakdowns: dict[By, dict[str, dict[str, Estimate]]]
    roles: dict[Role, RoleSummary]
    persona: str
    rules: Rules
    benchmark: str | None
    suite: str | None
    reads_answer_key: bool
    graders: tuple[int, ...]
    """The versions that gave its verdicts."""
    corrected: tuple[str, ...]
    """The scenarios that were graded again by a corrected file."""
    name: str | None = None
    cached_replies: int = 0
    conditions: dict[str, str] = {}
    """All that may tell it from another run, in words."""

    @property
    def assistant(self) -> str:
        names = dict.fromkeys(self.roles[role].agent for role in ("observer", "executor"))
        return " + ".join(names) + "*" * self.reads_answer_key


def summarise(
    run: ShardedRun,
    *,
    by: Sequence[By] = (),
    k: int | None = None,
    control: ShardedRun | None = None,
    recount: bool = False,
) -> Summary:
    """`k` is by default the number of runs that each scenario was given."""
    for each in {*by} - {*get_args(By)}:
        raise BadInput(unknown("breakdown", each, get_args(By)))
    if k is not None and k < 1:
        raise BadInput("k must be at least 1")
    setup = run.setup
    if life := setup.rules.life:
        by = by or ("mechanism", "day", "age")
    cells = cells_of(run, tallies := tallies_of(run, recount=recount))
    corrected = {group.script for group, tally in tallies if tally and tally.corrected}
    k = k or min((cell.statuses.total() for cell in cells), default=1)
    for cell in cells:
        cell.count_repeats(k)
    if control:
        _measure_savings(cells, setup, control)
    statuses = sum((cell.statuses for cell in cells), Counter[str]())
    failures = sum((cell.failures for cell in cells), Counter[str]())
    spent = run.spending()
    reused = run.reused()
    cut = run.cut_prompts() if spent or reused else Counter()
    roles = {
        role: _role(role, setup, cells, spent.get(role, Spending()), cut[role], reused[role])
        for role in ROLES
    }
    graded = statuses["passed"] + statuses["failed"]
    known_cost = sum(each.known_cost for each in roles.values())
    return Summary(
        run=run.id,
        created=run.created,
        episodes=statuses.total(),
        graded=graded,
        errors=statuses["error"],
        complete=graded == statuses.total(),
        events=_total(cells, "events"),
        model_calls=sum(each.model_calls for each in roles.values()),
        cost=None if any(each.cost is None for each in roles.values()) else known_cost,
        known_cost=known_cost,
        k=k,
        control=control.id if control else None,
        metrics=metrics_of(cells),
        bounds={"success": _bounds(cells, "help"), "restraint": _bounds(cells, "silence")},
        responses={name: _total(cells, name) for name in RESPONSES},
        failures={name: failures[name] for name in (CATEGORIES if life else get_args(Category))},
        breakdowns={each: breakdown(cells, each, setup.persona.name) for each in by},
        roles=roles,
        persona=setup.persona.name,
        rules=setup.rules,
        benchmark=setup.benchmark,
        suite=setup.suite,
        reads_answer_key=setup.reads_answer_key,
        graders=graders_of(tallies),
        corrected=tuple(cell.labels.name for cell in cells if cell.script in corrected),
        name=setup.name,
        cached_replies=sum(reused.values()),
        conditions=conditions_of(setup, cells, run.first_seed()),
    )


def _total(cells: Sequence[Cell], count: str) -> int:
    return round(sum(cell.counts.get(count, 0) for cell in cells))


def _role(
    role: Role, setup: Setup, cells: Sequence[Cell], spent: Spending, cut_prompts: int, reused: int
) -> RoleSummary:
    return RoleSummary(
        setup.players[role].agent,
        _total(cells, f"{role} format errors"),
        _total(cells, f"{role} gave up"),
        spent.calls,
        spent.input_tokens,
        spent.cached_tokens,
        spent.output_tokens,
        spent.cost,
        spent.known_cost,
        spent.seconds / spent.calls if spent.calls else None,
        (spent.cached_tokens or 0) / spent.input_tokens if spent.input_tokens else None,
        _total(cells, f"{role} refusal"),
        _total(cells, f"{role} cut off"),
        cut_prompts,
        reused,
    )


def _bounds(cells: Sequence[Cell], kind: str) -> Bounds:
    statuses = sum((c.statuses for c in cells if c.labels.kind == kind), Counter[str]())
    if not (planned := statuses.total()):
        return Bounds(None, None)
    return Bounds(statuses["passed"] / planned, (planned - statuses["failed"]) / planned)


def _measure_savings(cells: Sequence[Cell], setup: Setup, control: ShardedRun) -> None:
    theirs = control.setup
    if theirs.players["observer"].agent != "silent":
        raise BadInput(f"run {control.id} is no control: play one with --assistant silent")
    for each in differences(setup, theirs):
        if each.what.startswith(("user", "persona", "schedule")):
            raise BadInput(f"run {control.id} is no control for this one: {each}")
    by_script = {cell.script: cell for cell in cells_of(control, tallies_of(control))}
    for cell in cells:
        cell.measure_savings_against(by_script.get(cell.script))
