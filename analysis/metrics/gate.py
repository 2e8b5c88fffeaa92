"""Checks that a release must pass: no regression against a baseline, and stated requirements."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from forecue.analysis.metrics.definitions import ALL_METRICS
from forecue.analysis.metrics.exact import (
    Tallies,
    chance_of_the_collapses,
    chance_of_the_fall,
    chance_of_the_losses,
)
from forecue.analysis.metrics.summary import Summary
from forecue.kernel.errors import BadInput, clip, unknown

LUCK = 0.05
"""The most that a gate fires on luck. Its tests share this evenly."""


class Check(Struct, frozen=True):
    name: str
    ok: bool
    detail: str


def scenario_checks(by_metric: Mapping[str, Mapping[str, Tallies]]) -> Iterator[Check]:
    """Take each scenario's tallies, under `success` or `restraint`."""
    groups = {metric: [*own.values()] for metric, own in by_metric.items() if own}
    every = {name: each for own in by_metric.values() for name, each in own.items()}
    level = LUCK / (len(groups) + 1)
    is_large = chance_of_the_collapses(map(_collapsed, every.values())) <= level
    # An assistant that falls silent loses all success and no restraint.
    is_large &= not any(_hides_a_collapse(group, level) for group in groups.values())
    yield _size(is_large, f"{len(every):,} scenarios", "--runs")
    for metric, group in groups.items():
        passed, before, now, after = map(sum, zip(*group, strict=True))
        detail = f"{passed:,} of {before:,} passed, and now {now:,} of {after:,}"
        remark = ", and too few for any fall to show" * (not _would_show(group, level))
        yield _tested(metric, detail + remark, chance_of_the_fall(group), level)
    fallen = [name for name, each in every.items() if each.has_collapsed]
    detail = f"{len(fallen):,} went from always passing to never"
    detail += f": {clip(', '.join(fallen), 200)}" * bool(fallen)
    yield _tested("collapses", detail, chance_of_the_collapses(every.values()), level)


def _would_show(group: Sequence[Tallies], level: float) -> bool:
    """Were the candidate to pass nothing."""
    return chance_of_the_fall(each._replace(passed_after=0) for each in group) <= level


def _collapsed(tallies: Tallies) -> Tallies:
    return tallies._replace(passed_before=tallies.before, passed_after=0)


def _hides_a_collapse(group: Sequence[Tallies], level: float) -> bool:
    """Whether all its passes are gone, where no fall at all could be told from luck."""
    before, _, after, _ = map(sum, zip(*group, strict=True))
    return before > after == 0 and not _would_show([*map(_collapsed, group)], level)


def life_checks(points: Sequence[tuple[float, float]]) -> Iterator[Check]:
    """Take each life's points, in the baseline and in the candidate."""
    yield _size(
        chance_of_the_losses([1] * len(points)) <= LUCK, f"{len(points):,} lives", "--lives"
    )
    before, after = (sum(each[side] for each in points) for side in (0, 1))
    chance = chance_of_the_losses(round(2 * (one - other)) for one, other in points)
    yield _tested("net_help", f"{before:g} points, and now {after:g}", chance, LUCK)


def _size(is_large: bool, what: str, flag: str) -> Check:
    small = f"too small to show even a total collapse. Give more {flag}."
    return Check("size", is_large, f"{what} in both runs: {'enough' if is_large else small}")


def _tested(name: str, detail: str, chance: float, level: float) -> Check:
    return Check(name, chance > level, f"{detail} (p = {chance:.2g}, fails below {level:.2g})")


_OPERATORS: dict[str, Callable[[float, float], bool]] = {
    ">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt,
}  # fmt: skip
_REQUIREMENT = re.compile(r"(\w+)(?:\.(low|high))?([<>]=?)(-?\d*\.?\d+)(%?)")
_ROUNDING = 12


class Requirement(NamedTuple):
    text: str
    metric: str
    part: str
    holds: Callable[[float, float], bool]
    bound: float

    def check(self, summary: Summary) -> Check:
        estimate = summary.metrics.get(self.metric)
        value = summary.cost if self.metric == "cost" else estimate and getattr(estimate, self.part)
        if not isinstance(value, int | float):
            return Check(self.text, False, "this run does not give that figure")
        found = f"it is {value:.4g}"
        if lost := summary.episodes - summary.graded:
            return Check(self.text, False, f"{found}, but {lost:,} episodes have no verdict")
        return Check(self.text, self.holds(round(value, _ROUNDING), self.bound), found)


def requirement(text: str) -> Requirement:
    compact = "".join(text.replace("≥", ">=").replace("≤", "<=").split())
    if not (found := _REQUIREMENT.fullmatch(compact)):
        raise BadInput(
            f"--require takes the like of 'success>=0.8', in quotes; not {clip(text, 60)!r}"
        )
    metric, part, sign, number, percent = found.groups()
    if metric not in (known := [*ALL_METRICS, "cost"]):
        raise BadInput(f"--require: {unknown('metric', metric, known)}")
    bound = round(float(number) / (100 if percent else 1), _ROUNDING)
    if bound > 1 and metric != "cost" and ALL_METRICS[metric].scale in ("rate", "score"):
        raise BadInput(f"--require: {metric} is at most 1. Write {number}% or {bound / 100:g}.")
    return Requirement(compact, metric, part or "value", _OPERATORS[sign], bound)
