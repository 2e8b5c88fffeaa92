"""Runs named by what tells them apart, and grouped by the one condition that they differ in."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from forecue.analysis.metrics.summary import Summary
from forecue.analysis.reports.figures import NONE, graders
from forecue.analysis.reports.terminal import one_line

Named = Sequence[tuple[str, Summary]]
Curves = dict[str, dict[str, Summary]]
"""For each name, the run at each value of a condition."""
_ALWAYS_SHOWN = (
    "name", "user", "persona", "suite", "scenarios", "level", "days", "wake", "gate", "context",
    "schedule", "turns", "consent", "tool failure", "noise", "observer steps", "executor steps",
    "grader",
)  # fmt: skip


def conditions(summaries: Sequence[Summary]) -> dict[str, list[str]]:
    """Return each run's assistant, and each other condition in which the runs differ.

    Those that often just follow from another are shown only where they tell more runs apart.
    """
    columns = {"assistant": [each.assistant for each in summaries]}
    every = [each.conditions for each in summaries]
    if len({each.graders for each in summaries if each.graders}) > 1:
        every = [each.conditions | {"grader": graders(each.graders) or NONE} for each in summaries]
    for name in dict.fromkeys(name for each in every for name in each):
        values = [each.get(name, NONE) for each in every]
        rows, finer = ({*zip(*columns.values(), *more, strict=True)} for more in ((), [values]))
        if len({*values}) > 1 and (name in _ALWAYS_SHOWN or len(finer) > len(rows)):
            columns[name] = values
    return columns


def in_words(labels: Iterable[tuple[str, str]]) -> str:
    """Take conditions with their values."""
    parts = (
        value if what == "assistant" else f"{what} {value}"
        for what, value in labels
        if value != NONE
    )
    return one_line(", ".join(parts)).plain


def named(summaries: Sequence[Summary], apart_from: str = "") -> Named:
    columns = conditions(summaries)
    columns.pop(apart_from, None)
    return [
        (in_words((what, values[number]) for what, values in columns.items()), each)
        for number, each in enumerate(summaries)
    ]


def curves(summaries: Sequence[Summary], condition: str) -> Curves:
    """Group the runs that differ in this condition alone. Of two alike, the last counts."""
    if not (values := conditions(summaries).get(condition)):
        return {}
    groups: Curves = defaultdict(dict)
    for (name, each), value in zip(named(summaries, condition), values, strict=True):
        groups[name][value] = each
    swept = [at for at in groups.values() if len(at) > 1]
    kept = [each for at in swept for each in at.values()]
    names = {id(each): name for name, each in named(kept, condition)}
    return {names[id(next(iter(at.values())))]: at for at in swept}


def swept_conditions(summaries: Sequence[Summary]) -> list[str]:
    """Return those that have a curve. The assistant comes last, since it usually names one."""
    assistant, *others = conditions(summaries)
    return [each for each in (*others, assistant) if curves(summaries, each)]
