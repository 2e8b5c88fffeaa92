"""Is the second run really better? Differences over the episodes that both played."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from forecue.analysis.metrics.definitions import ALL_METRICS, LIFE_METRICS, METRICS
from forecue.analysis.metrics.differences import Difference, differences, version_differences
from forecue.analysis.metrics.estimate import difference, estimate
from forecue.analysis.metrics.exact import Tallies
from forecue.analysis.metrics.gate import Check, life_checks, scenario_checks
from forecue.analysis.metrics.scores import (
    GRADED,
    Cell,
    TalliedGroup,
    cells_of,
    graders_of,
    labels_of,
    sums_of,
    tallies_of,
)
from forecue.analysis.metrics.shards import ShardedRun
from forecue.kernel.errors import BadInput

GUARDED = ("success", "restraint", "net_help")
"""The metrics in which `regressions` looks for a drop that holds beyond these scenarios."""


_Side = Sequence[TalliedGroup]
_Plan = Counter[tuple[str, int]]
"""How many episodes each scenario and seed has."""


class Change(Struct, frozen=True):
    metric: str
    first: float | None
    second: float | None
    difference: float | None
    low: float | None
    high: float | None
    significant: bool


class Flip(Struct, frozen=True):
    """A scenario's passes and graded episodes in each run."""

    scenario: str
    first: tuple[int, int]
    second: tuple[int, int]

    @property
    def gain(self) -> float:
        return self.second[0] / self.second[1] - self.first[0] / self.first[1]


class Errored(Struct, frozen=True):
    episode: str
    scenario: str
    seed: int
    reason: str
    is_new: bool
    """False if the first run has an error in the same scenario and seed."""


class Comparison(Struct, frozen=True):
    runs: tuple[str, str]
    paired_by: Literal["scenario and seed", "scenario"]
    episodes: tuple[int, int]
    left_out: tuple[int, int]
    """Episodes that have no verdict, or no counterpart with one."""
    k: int
    changes: list[Change]
    flips: list[Flip]
    differences: list[Difference]
    reads_answer_key: bool
    suite: str | None
    """The one that both runs played."""
    names: tuple[str | None, str | None] = (None, None)
    errors: list[Errored] = []
    """The second run's."""
    checks: list[Check] = []
    """A release passes the gate if all of these are ok."""
    unplanned: tuple[int, int] = (0, 0)
    """Of those left out, the episodes that the other run never planned."""

    @property
    def regressions(self) -> list[Change]:
        guarded = (each for each in self.changes if each.metric in GUARDED and each.significant)
        return [each for each in guarded if (each.difference or 0) < 0]


class NotComparable(BadInput):
    """The runs differ in more than the assistant."""

    def __init__(self, unfair: Sequence[Difference]) -> None:
        listed = "".join(f"\n  {each}" for each in unfair[:10])
        regrade = "`forecue regrade` gives a run today's grader. "
        remedy = regrade * any(each.what == "grader" for each in unfair)
        super().__init__(
            f"these runs differ in more than the assistant:{listed}\n"
            f"{remedy}--force compares them anyway."
        )
        self.differences = unfair


def compare(first: ShardedRun, second: ShardedRun, *, force: bool = False) -> Comparison:
    """Runs that share no seed are paired by scenario alone."""
    both = (first, second)
    setups = [run.setup for run in both]
    sides = _sides(first, second)
    names = {
        script: labels_of(run.script(script)).name
        for run, side in zip(both, sides, strict=True)
        for script in {group.script for group, _ in side}
    }
    found = [*differences(*setups), *_edited(names, *sides), *_graders(*sides)]
    found += version_differences(*(run.versions() for run in both))
    if (unfair := [each for each in found if not each.comparable]) and not force:
        raise NotComparable(unfair)
    graded = [[(g, t) for g, t in side if g.status in GRADED] for side in sides]
    ones, others = ({(names[group.script], group.seed) for group, _ in side} for side in graded)
    pairs, in_both = ones & others, {name for name, _ in ones} & {name for name, _ in others}
    plans = [_planned(side, names, by_seed=bool(pairs)) for side in sides]
    k, errors = _planned_repeats(*plans), _errors(both, sides[1])
    if not (k and (in_both or errors)):
        raise BadInput(f"runs {first.id} and {second.id} have no graded scenario in common")
    kept = pairs or {pair for pair in ones | others if pair[0] in in_both}
    before, after = (
        cells_of(run, ((g, t) for g, t in side if (names[g.script], g.seed) in kept))
        for run, side in zip(both, graded, strict=True)
    )
    for cell in (*before, *after):
        cell.count_repeats(k)
    used = [sum(cell.statuses.total() for cell in cells) for cells in (before, after)]
    return Comparison(
        runs=(first.id, second.id),
        paired_by="scenario and seed" if pairs else "scenario",
        episodes=(used[0], used[1]),
        left_out=(plans[0].total() - used[0], plans[1].total() - used[1]),
        k=k,
        changes=[
            _change(name, before, after)
            for name in (LIFE_METRICS if setups[1].rules.life else METRICS)
        ],
        flips=_flips(before, after),
        differences=found,
        reads_answer_key=any(setup.reads_answer_key for setup in setups),
        suite=setups[0].suite if setups[0].suite == setups[1].suite else None,
        names=(setups[0].name, setups[1].name),
        errors=errors,
        checks=[_completeness(errors, sides[1]), *_tests(before, after)],
        unplanned=(_unplanned(*plans), _unplanned(*plans[::-1])),
    )


def _sides(*both: ShardedRun) -> list[list[TalliedGroup]]:
    """Where every episode has its counterpart, the seeds need not be told apart, which is quick."""
    ones, others = (run.seeds() for run in both)
    if ones == others:
        sides = [tallies_of(run) for run in both]
        if all(group.status in GRADED for side in sides for group, _ in side):
            return sides
    return [tallies_of(run, by_seed=True) for run in both]


def _errors(both: Sequence[ShardedRun], candidate: _Side) -> list[Errored]:
    if all(group.status != "error" for group, _ in candidate):
        return []
    before, after = (
        [(row, end.reason or "") for row, end in run.episodes() if end.status == "error"]
        for run in both
    )
    known = {(row.scenario, row.seed) for row, _ in before}
    return [
        Errored(row.id, row.scenario, row.seed, reason, (row.scenario, row.seed) not in known)
        for row, reason in after
    ]


def _completeness(errors: Sequence[Errored], candidate: _Side) -> Check:
    new = sum(each.is_new for each in errors)
    unfinished = sum(group.episodes for group, _ in candidate if group.status == "unfinished")
    detail = f"{new:,} new errors, {unfinished:,} unfinished"
    return Check("errors", not (new or unfinished), detail)


def _tests(before: Sequence[Cell], after: Sequence[Cell]) -> Iterator[Check]:
    first = {_name(cell): cell for cell in before}
    pairs = [(first[_name(cell)], cell) for cell in after if _name(cell) in first]
    if any(cell.labels.recipe for cell in after):
        return life_checks([(one.counts["points"], other.counts["points"]) for one, other in pairs])
    return scenario_checks({
        metric: {
            _name(one): Tallies(*_passes(one), *_passes(other))
            for one, other in pairs
            if other.labels.kind == kind
        }
        for metric, kind in (("success", "help"), ("restraint", "silence"))
    })  # fmt: skip


def _name(cell: Cell) -> str:
    return cell.labels.family if cell.labels.recipe else cell.labels.name


def _passes(cell: Cell) -> tuple[int, int]:
    return cell.statuses["passed"], cell.statuses.total()


def _planned(side: _Side, names: dict[str, str], *, by_seed: bool) -> _Plan:
    counts = _Plan()
    for group, _ in side:
        counts[names[group.script], group.seed if by_seed else 0] += group.episodes
    return counts


def _planned_repeats(ones: _Plan, others: _Plan) -> int:
    """As in a report, an episode without a verdict does not lower k for the other scenarios."""
    repeats = Counter[str]()
    for (name, _), episodes in (ones & others).items():
        repeats[name] += episodes
    return min(repeats.values(), default=0)


def _unplanned(own: _Plan, other: _Plan) -> int:
    return sum(episodes for key, episodes in own.items() if key not in other)


def _edited(names: dict[str, str], first: _Side, second: _Side) -> list[Difference]:
    """A scenario counts as the file that it was last graded by."""
    was, now = (
        {(names[g.script], tally.corrected or g.script) for g, tally in side if tally}
        for side in (first, second)
    )
    before = dict(sorted(was - now))
    return [
        Difference(f"scenario {name}", before[name][:8], script[:8], comparable=False)
        for name, script in sorted(now - was)
        if name in before
    ]


def _graders(first: _Side, second: _Side) -> list[Difference]:
    ones, others = graders_of(first), graders_of(second)
    shown = (" and ".join(map(str, each)) for each in (ones, others))
    return [Difference("grader", next(shown), next(shown), False)] * (len({*ones, *others}) > 1)


def _change(name: str, before: Sequence[Cell], after: Sequence[Cell]) -> Change:
    count, out_of, scale, _ = ALL_METRICS[name]
    one, other = sums_of(before, count, out_of), sums_of(after, count, out_of)
    gap = difference(one, other, scale)
    significant = gap.low is not None and gap.high is not None and not gap.low <= 0 <= gap.high
    values = (estimate(one, scale).value, estimate(other, scale).value)
    return Change(name, *values, gap.value, gap.low, gap.high, significant)


def _flips(before: Sequence[Cell], after: Sequence[Cell]) -> list[Flip]:
    first, second = ({_name(cell): _passes(cell) for cell in cells} for cells in (before, after))
    flips = (Flip(name, first[name], second[name]) for name in first if name in second)
    return sorted((flip for flip in flips if flip.gain), key=lambda flip: flip.gain)
