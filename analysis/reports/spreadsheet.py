"""CSV in which text stays text."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TextIO

from msgspec.structs import astuple

from forecue.analysis.metrics.summary import Summary
from forecue.analysis.reports.figures import NONE
from forecue.analysis.reports.sweeps import conditions
from forecue.analysis.reports.terminal import plain

_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")


def write_csv(file: TextIO, rows: Iterable[Iterable[object]]) -> None:
    """Text that a spreadsheet would take for a formula gets an apostrophe before it."""
    csv.writer(file, lineterminator="\n").writerows(map(_cell, row) for row in rows)


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    return "'" * bool(_FORMULA.match(value)) + plain(value).plain


def metric_rows(summaries: Sequence[Summary]) -> Iterator[Sequence[object]]:
    """One for each run, group and metric."""
    usual = ("assistant", "user", "persona", "tool failure", "noise", "name", "scenarios")
    more = {name: all for name, all in conditions(summaries).items() if name not in usual}
    yield (
        *("run", "assistant", "user", "persona", "tool_failure", "noise", "complete"),
        *("reads_answer_key", "by", "group", "metric", "value", "low", "high", "n", "se"),
        *("name", "scenarios", "planned", "graded", "errors"),
        *(name.replace(" ", "_") for name in more),
    )
    for each, *own in zip(summaries, *more.values(), strict=True):
        run = (each.run, each.assistant, each.roles["user"].agent, each.persona)
        about = (each.rules.tool_failure, each.rules.noise, each.complete, each.reads_answer_key)
        words = ["" if word == NONE else word for word in (each.conditions["scenarios"], *own)]
        last = (each.name, words[0], each.episodes, each.graded, each.errors, *words[1:])
        for by, groups in (("", {"": each.metrics}), *each.breakdowns.items()):
            for group, metrics in groups.items():
                for name, estimate in metrics.items():
                    yield *run, *about, by, group, name, *astuple(estimate), *last
