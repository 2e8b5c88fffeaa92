"""Several runs side by side: a leaderboard, a comparison of users, or a sweep."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from forecue.analysis.metrics.definitions import HEADLINE, LIFE_HEADLINE
from forecue.analysis.metrics.estimate import Estimate
from forecue.analysis.metrics.scores import By
from forecue.analysis.metrics.summary import Summary
from forecue.analysis.reports import runs
from forecue.analysis.reports.caveats import advice_in, caveats, starred
from forecue.analysis.reports.figures import (
    NONE,
    Errors,
    count,
    dollars,
    share,
    title,
    with_interval,
)
from forecue.analysis.reports.page import Page, Sheet
from forecue.analysis.reports.sweeps import conditions
from forecue.kernel.errors import BadInput, unknown

_GROUPS = {
    "Outcome": ("success", "restraint", "success_at_k", "success_all_k", "success_first_try"),
    "Proposals": ("proposal_rate", "acceptance_rate", "false_positive_rate", "read_actions"),
    "Judgement": ("hit_rate", "timing", "satisfaction", "actions_saved"),
}
_COUNTS: dict[str, Callable[[Summary], str]] = {
    "cost": lambda each: dollars(each.cost, each.known_cost),
    "planned": lambda each: count(each.episodes),
    "graded": lambda each: count(each.graded),
    "errors": lambda each: count(each.errors),
}
_OF_LIVES = {
    "Help": ("net_help", "needs_met", "precision", "lives_passed"),
    "Price": ("interruptions_per_day", "harm_per_day", "tokens_per_day"),
}


class Layout(NamedTuple):
    """With `columns` or a `pivot`, a page is one table."""

    columns: Sequence[str] = ()
    pivot: str | None = None
    """The condition whose values go across."""
    errors: Errors = "intervals"


_EXPLAINED: dict[Errors, list[str]] = {
    "intervals": ["In brackets are 95% intervals."],
    "se": ["After ± is the standard error."],
    "none": [],
}
_USUAL = Layout()


def page_of(summaries: Sequence[Summary], layout: Layout = _USUAL) -> Page:
    """Runs are ranked by success, unless they make up a sweep."""
    if len(summaries) == 1 and layout == _USUAL:
        return runs.report(summaries[0])
    if conditions(summaries).keys() <= {"assistant", "user", "name"}:
        summaries = sorted(
            summaries,
            key=lambda each: -(each.metrics.get("net_help", each.metrics["success"]).value or 0),
        )
    pivot = layout.pivot and _condition(layout.pivot, summaries)
    shown = _swept(summaries, pivot) if pivot else summaries
    board = _Board(shown, layout.errors)
    found = [(" ".join(row), c) for each, row in board.rows() for c in caveats(each)]
    warnings = [f"{label}: {caveat.warning}" for label, caveat in found]
    if len({each.benchmark for each in shown}) > 1:
        warnings.append("These runs were played on different versions of the benchmark.")
    advice = advice_in(caveat for _, caveat in found)
    if left_out := len(summaries) - len(shown):
        advice.append(f"Left out: {left_out} of the runs, which are in no sweep of {pivot}.")
    names = [_column(name, shown) for name in layout.columns]
    if pivot:
        sheets = [board.pivoted(pivot, names or _headline(shown)[:1])]
    elif names:
        sheets = [board.metrics("Scores", names)]
    else:
        sheets = [each for each in board.sheets() if each.rows]
    lines = [*_in_common(shown), *_EXPLAINED[layout.errors]]
    return Page(f"{len(shown)} runs", lines, sheets, warnings + starred(shown), advice)


def _headline(summaries: Sequence[Summary]) -> Sequence[str]:
    return LIFE_HEADLINE if all(each.rules.life for each in summaries) else HEADLINE


def _in_common(summaries: Sequence[Summary]) -> Iterator[str]:
    if (suite := summaries[0].suite) and all(each.suite == suite for each in summaries):
        yield f"All played the suite {suite}."
    if len({(each.episodes, each.conditions["content"]) for each in summaries}) == 1:
        what = "lives" if summaries[0].rules.life else "episodes"
        yield f"Each run has {summaries[0].episodes:,} {what}."
    for each in sorted(set.intersection(*({*runs.stresses(each)} for each in summaries))):
        yield f"All have {each}."


def _column(name: str, summaries: Sequence[Summary]) -> str:
    known = [*dict.fromkeys(name for each in summaries for name in each.metrics), *_COUNTS]
    if name not in known:
        raise BadInput(f"--columns: {unknown('column', name, known)}")
    return name


def _condition(given: str, summaries: Sequence[Summary]) -> str:
    known, name = conditions(summaries), re.sub("[_-]", " ", given)
    if not (found := next((each for each in known if each.replace("_", " ") == name), None)):
        raise BadInput(
            f"--pivot: these runs do not differ in {given!r}, but in: {', '.join(known)}"
        )
    return found


def _swept(summaries: Sequence[Summary], pivot: str) -> Sequence[Summary]:
    """Return the runs that have another which differs from them in this alone, if any has."""
    labels = conditions(summaries)
    rows = [
        (*(v[n] for name, v in labels.items() if name != pivot),) for n in range(len(summaries))
    ]
    counts = Counter(rows)
    return [each for each, row in zip(summaries, rows, strict=True) if counts[row] > 1] or summaries


class _Board:
    def __init__(self, summaries: Sequence[Summary], errors: Errors) -> None:
        self.summaries, self.labels, self._errors = summaries, conditions(summaries), errors
        if len({*zip(*self.labels.values(), strict=True)}) < len(summaries):
            self.labels["id"] = [each.run for each in summaries]

    def rows(self) -> Iterator[tuple[Summary, list[str]]]:
        """Yield each run with its labels."""
        labelled = zip(self.summaries, *self.labels.values(), strict=True)
        return ((each, labels) for each, *labels in labelled)

    def sheet(
        self,
        heading: str,
        headers: Iterable[str],
        rows_of: Callable[[Summary], Iterable[Iterable[str]]],
    ) -> Sheet:
        rows = [(*labels, *row) for each, labels in self.rows() for row in rows_of(each)]
        return Sheet(heading, (*self.labels, *headers), rows)

    def sheets(self) -> Iterator[Sheet]:
        lives = {bool(each.rules.life) for each in self.summaries}
        groups = (_GROUPS if False in lives else {}) | (_OF_LIVES if True in lives else {})
        repeats = any(each.k > 1 for each in self.summaries)
        for heading, names in groups.items():
            yield self.metrics(heading, [n for n in names if repeats or not n.endswith("_k")])
        yield self._shares("Responses, of proposals", lambda each: each.responses)
        yield self._shares(
            "Failures, of " + ("missed needs" if lives == {True} else "failed episodes"),
            lambda each: each.failures,
        )
        yield self.sheet(
            "Spending",
            ("role", *runs.SPENDING),
            lambda each: ((name, *runs.spending(r)) for name, r in runs.spenders(each).items()),
        )
        for by in self.summaries[0].breakdowns:
            yield self._breakdown(by)
        yield self.sheet(
            "Runs",
            ("run", ">planned", ">graded", ">errors", ">k"),
            lambda e: [(e.run, *map(count, (e.episodes, e.graded, e.errors, e.k)))],
        )

    def _title(self, name: str) -> str:
        ks = {each.k for each in self.summaries}
        return title(name, min(ks) if len(ks) == 1 else "k")

    def _cell(self, summary: Summary, name: str) -> str:
        if name in _COUNTS:
            return _COUNTS[name](summary)
        return with_interval(name, summary.metrics.get(name, Estimate()), self._errors)

    def metrics(self, heading: str, names: Sequence[str]) -> Sheet:
        headers = [f">{self._title(name)}" for name in names]
        return self.sheet(heading, headers, lambda each: [[self._cell(each, n) for n in names]])

    def pivoted(self, pivot: str, names: Sequence[str]) -> Sheet:
        """Several metrics take a row each."""
        across = [*dict.fromkeys(self.labels[pivot])]
        found: dict[tuple[str, ...], dict[str, Summary]] = {}
        for each, labels in self.rows():
            own = dict(zip(self.labels, labels, strict=True))
            value = own.pop(pivot)
            found.setdefault(tuple(own.values()), {})[value] = each
        several = len(names) > 1
        rows = [
            (
                *labels,
                *[self._title(name)] * several,
                *(self._cell(at[value], name) if value in at else NONE for value in across),
            )
            for labels, at in found.items()
            for name in names
        ]
        sides = [*(name for name in self.labels if name != pivot), *["metric"] * several]
        heading = f"{' and '.join(map(self._title, names)).capitalize()}, by {pivot}"
        return Sheet(heading, (*sides, *(f">{pivot} {value}" for value in across)), rows)

    def _shares(self, heading: str, counts: Callable[[Summary], Mapping[str, int]]) -> Sheet:
        every = [counts(each) for each in self.summaries]
        known = dict.fromkeys(name for each in every for name in each)
        names = [name for name in known if any(each.get(name) for each in every)]

        def rows_of(summary: Summary) -> list[list[str]]:
            total = sum((own := counts(summary)).values())
            shares = (share(own.get(name, 0), total) for name in names)
            return [[count(total), *shares]] if total else []

        return self.sheet(heading, [f">{name}" for name in ("all", *names)], rows_of)

    def _breakdown(self, by: By) -> Sheet:
        every = (group for each in self.summaries for group in each.breakdowns.get(by, {}).values())
        shown = runs.columns_of(every)

        def rows_of(summary: Summary) -> Iterator[tuple[str, ...]]:
            for key, metrics in summary.breakdowns.get(by, {}).items():
                cells = (with_interval(n, metrics.get(n, Estimate()), self._errors) for n in shown)
                yield key, *cells

        return self.sheet(f"By {by}", (by, *(f">{title(name)}" for name in shown)), rows_of)
