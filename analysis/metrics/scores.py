"""A run's tallies summed by scenario, from which any metric follows for any group of scenarios."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from math import comb
from typing import Literal

from msgspec import Raw, Struct, json
from msgspec.structs import replace

from forecue.analysis.metrics.definitions import GATE_METRICS, LIFE_METRICS, METRICS, Metric
from forecue.analysis.metrics.estimate import Estimate, Sums, crossed, estimate
from forecue.analysis.metrics.shards import ShardedRun
from forecue.grading.tally import AGES, Counts, Tally, read_tally
from forecue.replay import state
from forecue.store.log import EpisodeEntry, Log
from forecue.store.run_queries import EpisodeGroup

By = Literal[
    "category",
    "skill",
    "app",
    "persona",
    "scenario",
    "mechanism",
    "storyline",
    "level",
    "day",
    "age",
]

TalliedGroup = tuple[EpisodeGroup, Tally | None]
"""The tally is that of each episode in the group, if they are graded."""

GRADED = ("passed", "failed")


class Labels(Struct, frozen=True):
    """As much of a stored scenario as reports need."""

    name: str
    family: str
    category: str
    skills: tuple[str, ...]
    needs: tuple[str, ...]
    need: object
    splits: tuple[str, ...] = ()
    recipe: Raw = Raw()

    @property
    def kind(self) -> str:
        return "life" if self.recipe else "help" if self.need else "silence"


@dataclass
class Cell:
    """One scenario's episodes in one run."""

    script: str
    labels: Labels
    counts: Counts = field(default_factory=lambda: defaultdict(int))
    statuses: Counter[str] = field(default_factory=Counter)
    failures: Counter[str] = field(default_factory=Counter)

    def count_repeats(self, k: int) -> None:
        """Add the unbiased estimates of passing at least one of k runs, and all of them."""
        runs, passes = int(self.counts["help"]), int(self.counts["help passed"])
        if runs >= k:
            self.counts["with k runs"] = 1
            self.counts["any of k"] = 1 - comb(runs - passes, k) / comb(runs, k)
            self.counts["all of k"] = comb(passes, k) / comb(runs, k)

    def measure_savings_against(self, control: "Cell | None") -> None:
        """Only where the control's user did get the task done is anything known."""
        own, theirs = self.counts, control.counts if control else {}
        if not (done := theirs.get("met")):
            own["saving"] = 0
            return
        for what in ("actions", "minutes"):
            by_hand = own["help passed"] * theirs[f"{what} until met"] / done
            own[f"{what} saved"] = by_hand - own[f"{what} if helped"]
        own["actions saved"] -= own["attention wasted"]


def tally_in(log: Log, entry: EpisodeEntry, *, recount: bool = False) -> Tally | None:
    """Return a graded episode's tally, from its events if the one in the log will not do."""
    row, outcome = entry
    if outcome.status not in GRADED:
        return None
    kept = None if recount else read_tally(outcome.tally)
    return kept or state.recount(log, row)


def _one_by_one(log: Log, run: str, *, recount: bool, is_life: bool) -> Iterator[TalliedGroup]:
    """A life's tally gains the tokens that its assistant read and wrote."""
    tokens = log.of(run).assistants_tokens() if is_life else {}
    for entry in log.episodes(run):
        (row, outcome), tally = entry, tally_in(log, entry, recount=recount)
        if tally and is_life:
            tally = replace(tally, counts=tally.counts | {"tokens": tokens.get(row.id, 0)})
        yield EpisodeGroup(row.script, row.seed, outcome.status, None, 1, outcome.events), tally


def _of_scenarios(log: Log, run: str, *, by_seed: bool) -> Iterable[TalliedGroup]:
    found = [(each, read_tally(each.tally)) for each in log.of(run).tallies(by_seed=by_seed)]
    if all(tally or each.status not in GRADED for each, tally in found):
        return found
    return _one_by_one(log, run, recount=True, is_life=False)


def tallies_of(
    run: ShardedRun, *, by_seed: bool = False, recount: bool = False
) -> list[TalliedGroup]:
    found: list[TalliedGroup] = []
    for log, own in run.shards:
        if (is_life := bool(run.setup.rules.life)) or recount:
            found += _one_by_one(log, own.id, recount=recount, is_life=is_life)
        else:
            found += _of_scenarios(log, own.id, by_seed=by_seed)
    return found


def graders_of(tallies: Iterable[TalliedGroup]) -> tuple[int, ...]:
    return tuple(sorted({tally.grader for _, tally in tallies if tally}))


def labels_of(scenario: str) -> Labels:
    return json.decode(scenario, type=Labels)


def cells_of(run: ShardedRun, tallies: Iterable[TalliedGroup]) -> list[Cell]:
    """Each life is a cell and a family of its own."""
    cells: dict[tuple[str, int], Cell] = {}
    known: dict[str, Labels] = {}
    for group, tally in tallies:
        if (labels := known.get(group.script)) is None:
            labels = known[group.script] = labels_of(run.script(group.script))
        key = (group.script, group.seed if labels.recipe else 0)
        if (cell := cells.get(key)) is None:
            own = replace(labels, family=f"life {group.seed}") if labels.recipe else labels
            cell = cells[key] = Cell(group.script, own)
        counts, episodes = cell.counts, group.episodes
        cell.statuses[group.status] += episodes
        counts["events"] += group.events
        if tally:
            for name, count in tally.counts.items():
                counts[name] += count * episodes
            if tally.category:
                cell.failures[tally.category] += episodes
            for name in tally.counts if labels.recipe else ():
                if name.startswith("failed: "):
                    cell.failures[name.removeprefix("failed: ")] += round(tally.counts[name])
    return sorted(cells.values(), key=lambda cell: (cell.labels.family, cell.labels.kind))


def sums_of(cells: Iterable[Cell], count: str, out_of: str) -> Sums:
    sums: dict[str, tuple[float, float]] = {}
    for cell in cells:
        if denominator := cell.counts.get(out_of):
            above, below = sums.get(cell.labels.family, (0, 0))
            sums[cell.labels.family] = above + cell.counts.get(count, 0), below + denominator
    return sums


def metrics_of(cells: Collection[Cell]) -> dict[str, Estimate]:
    metrics = {
        name: estimate(sums_of(cells, metric.counted, metric.out_of), metric.scale)
        for name, metric in definitions_for(cells).items()
    }
    if "net_help" in metrics:
        metrics["net_help_by_storyline"] = crossed(
            sums_of(cells, "points", "needs"), _by_storyline(cells)
        )
    return metrics


def definitions_for(cells: Collection[Cell]) -> dict[str, Metric]:
    """A run of lives has the others too, undefined, so that scripts find every key."""
    if any(cell.counts.get("wakes gated") for cell in cells):
        return METRICS | LIFE_METRICS | GATE_METRICS
    return METRICS | LIFE_METRICS if any(cell.labels.recipe for cell in cells) else METRICS


def parts_of(cells: Collection[Cell], count: str, by: str) -> dict[str, dict[str, float]]:
    """Return for each group, such as a mechanism, each life's part of a count."""
    parts: dict[str, dict[str, float]] = defaultdict(dict)
    lead = f"{count} by {by}: "
    groups = {name: name.removeprefix(lead) for name in _counted(cells) if name.startswith(lead)}
    for cell in cells:
        for name in groups.keys() & cell.counts.keys():
            parts[groups[name]][cell.labels.family] = cell.counts[name]
    return parts


def _counted(cells: Iterable[Cell]) -> set[str]:
    return set[str]().union(*(cell.counts for cell in cells))


def _by_storyline(cells: Collection[Cell]) -> Sums:
    points, needs = (parts_of(cells, count, "storyline") for count in ("points", "needs"))
    return {
        name: (sum(points[name].values()), sum(needs[name].values()))
        for name in sorted({*points, *needs})
    }


def breakdown(cells: Collection[Cell], by: By, persona: str) -> dict[str, dict[str, Estimate]]:
    if by not in ("mechanism", "storyline", "day", "age"):
        return {key: metrics_of(group) for key, group in grouped(cells, by, persona).items()}
    met, needs = (parts_of(cells, count, by) for count in ("needs met", "needs"))
    ages = [name for _, name in AGES]
    order = sorted(needs, key=int if by == "day" else ages.index if by == "age" else str)
    sums = {
        key: {life: (met[key].get(life, 0), n) for life, n in needs[key].items()} for key in order
    }
    return {key: {"needs_met": estimate(each, "rate")} for key, each in sums.items()}


def grouped(cells: Collection[Cell], by: By, persona: str) -> dict[str, list[Cell]]:
    """A twin counts towards the apps that its scenario needs."""
    needs = {cell.labels.family: cell.labels.needs for cell in cells if cell.labels.need}
    groups: dict[str, list[Cell]] = defaultdict(list)
    for cell in cells:
        labels = cell.labels
        keys = {
            "category": (labels.category,),
            "skill": labels.skills,
            "app": needs.get(labels.family, ()),
            "persona": (persona,),
            "scenario": (labels.name,),
            "level": (labels.name.removesuffix("-life"),) * bool(labels.recipe),
        }
        for key in keys[by]:
            groups[key].append(cell)
    return dict(sorted(groups.items()))
