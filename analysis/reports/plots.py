"""The figures of a paper. Importing this module needs matplotlib."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from io import BytesIO
from itertools import cycle
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from forecue.analysis.metrics.estimate import Estimate
from forecue.analysis.metrics.scores import By
from forecue.analysis.metrics.summary import Summary
from forecue.analysis.reports import sweeps
from forecue.analysis.reports.caveats import starred
from forecue.analysis.reports.figures import title
from forecue.analysis.reports.sweeps import Curves, Named

_STYLE: dict[Any, Any] = {
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": "#e5e5e5",
    "legend.frameon": False,
    "figure.constrained_layout.use": True,
    "savefig.dpi": 130,
}
_STRESSES = {
    "tool_failure": "chance that a tool call fails",
    "noise": "irrelevant notifications a minute",
}
_NEEDS_BY: dict[By, str] = {"mechanism": "mechanism", "day": "day", "age": "age of the evidence"}
_FAILURE_COLOURS = (*(f"C{number}" for number in range(10)), "black", "tan", "teal", "plum")
_RESPONSE_COLOURS = ("#2a7f62", "#c2453d", "#3b6fb6", "#8fd0b5", "#eda59f", "#a3c1ea", "#999999")
_MARKERS = "osD^vP*X"


def drawn(summaries: Sequence[Summary], *formats: str) -> Iterator[tuple[str, list[bytes]]]:
    """Yield the name of each plot that these runs have data for, and its file in each format."""
    with matplotlib.rc_context(_STYLE):
        for name, figure in _figures(summaries):
            notes = starred(summaries)
            if not all(each.complete for each in summaries):
                notes.append("Incomplete: some episodes have no verdict.")
            if notes:
                figure.supxlabel("   ".join(notes), fontsize="small", color="#555555")
            yield name, [_saved(figure, format) for format in formats]


def _saved(figure: Figure, format: str) -> bytes:
    figure.savefig(file := BytesIO(), format=format)
    return file.getvalue()


def _figures(summaries: Sequence[Summary]) -> Iterator[tuple[str, Figure]]:
    for stress in _STRESSES:
        if curves := sweeps.curves(summaries, stress.replace("_", " ")):
            yield stress.replace("_", "-"), _robustness(curves, stress)
    calmest = min((each.rules.tool_failure, each.rules.noise) for each in summaries)
    calm = [each for each in summaries if (each.rules.tool_failure, each.rules.noise) == calmest]
    named = sweeps.named(calm)
    lives = [(name, each) for name, each in named if each.rules.life]
    if lives and (panels := [by for by in _NEEDS_BY if by in lives[0][1].breakdowns]):
        yield "needs", _needs(lives, panels)
    if any(any(each.responses.values()) for each in calm):
        yield "acceptance", _acceptance(named)
        yield "responses", _stacked(named, "proposals", lambda s: s.responses, _RESPONSE_COLOURS)
    if any(any(each.failures.values()) for each in calm):
        what = "missed needs" if all(each.rules.life for each in calm) else "failed episodes"
        yield "failures", _stacked(named, what, lambda s: s.failures, _FAILURE_COLOURS)


def _series(runs: Sequence[Summary], metric: str, part: str) -> list[float]:
    return _parts((each.metrics[metric] for each in runs), part)


def _parts(estimates: Iterable[Estimate], part: str) -> list[float]:
    values = (getattr(each, part) for each in estimates)
    return [math.nan if value is None else value for value in values]


def _robustness(curves: Curves, stress: str) -> Figure:
    figure, metrics = Figure((11, 3.5)), ("proposal_rate", "acceptance_rate", "success")
    for axes, metric in zip(figure.subplots(1, 3), metrics, strict=True):
        for number, (name, at) in enumerate(curves.items()):
            runs = [at[level] for level in sorted(at, key=float)]
            levels = [getattr(each.rules, stress) for each in runs]
            values, low, high = (_series(runs, metric, part) for part in ("value", "low", "high"))
            axes.plot(levels, values, label=name, **_look(number))
            axes.fill_between(levels, low, high, color=f"C{number % 10}", alpha=0.15, linewidth=0)
            axes.set_xticks(levels)
        axes.set(title=title(metric), xlabel=_STRESSES[stress])
        _in_percent(axes, "y")
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside right center")
    return figure


def _needs(named: Named, breakdowns: Sequence[By]) -> Figure:
    figure, widths = Figure((12, 4)), [3 if by == "mechanism" else 2 for by in breakdowns]
    [panels] = figure.subplots(1, len(widths), sharey=True, squeeze=False, width_ratios=widths)
    for axes, by in zip(panels, breakdowns, strict=True):
        groups = [*dict.fromkeys(group for _, each in named for group in each.breakdowns[by])]
        for number, (name, each) in enumerate(named):
            shift = (number - (len(named) - 1) / 2) * 0.6 / len(named)
            met = {group: own["needs_met"] for group, own in each.breakdowns[by].items()}
            x = [groups.index(group) + shift for group in met]
            y, low, high = (_parts(met.values(), part) for part in ("value", "low", "high"))
            axes.plot(x, y, label=name, linestyle="none", **_look(number))
            axes.vlines(x, low, high, color=f"C{number % 10}", alpha=0.4)
        axes.set_xticks(range(len(groups)), groups, rotation=30 * (by != "day"), ha="right")
        axes.set(xlabel=_NEEDS_BY[by], ylim=(-0.03, 1.03))
        _in_percent(axes, "y")
    panels[0].set(ylabel="needs met")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside right center")
    return figure


def _look(number: int) -> dict[str, Any]:
    marker = _MARKERS[number % len(_MARKERS)]
    return {"color": f"C{number % 10}", "marker": marker, "markerfacecolor": "none"}


def _acceptance(named: Named) -> Figure:
    figure = Figure((7.5, 4.2))
    axes = figure.subplots()
    for number, (name, each) in enumerate(named):
        (x, left, right), (y, low, high) = (
            [_series([each], metric, part)[0] for part in ("value", "low", "high")]
            for metric in ("proposal_rate", "acceptance_rate")
        )
        if not math.isnan(y):
            across, up = [[x - left], [right - x]], [[y - low], [high - y]]
            axes.errorbar([x], [y], up, across, label=name, capsize=3, **_look(number))
    axes.set(xlabel="proposal rate", ylabel="acceptance rate", xlim=(0, None))
    _in_percent(axes, "x", "y")
    figure.legend(loc="outside right center")
    return figure


def _stacked(
    named: Named, what: str, counts: Callable[[Summary], Mapping[str, int]], colours: Sequence[str]
) -> Figure:
    rows = [(name, own) for name, each in named if any((own := counts(each)).values())]
    figure = Figure((9, max(2.8, 1.4 + 0.4 * len(rows))))
    axes, left = figure.subplots(), [0.0] * len(rows)
    parts = dict.fromkeys(part for _, own in rows for part in own)
    for part, colour in zip(parts, cycle(colours)):
        if any(shares := [own.get(part, 0) / sum(own.values()) for _, own in rows]):
            axes.barh(range(len(rows)), shares, left=left, label=part, color=colour)
            left = [start + share for start, share in zip(left, shares, strict=True)]
    axes.set_yticks(range(len(rows)), [f"{name} ({sum(own.values()):,})" for name, own in rows])
    axes.set(xlabel=f"share of {what}", xlim=(0, 1))
    axes.invert_yaxis()
    _in_percent(axes, "x")
    figure.legend(loc="outside right center")
    return figure


def _in_percent(axes: Axes, *which: str) -> None:
    for axis in (getattr(axes, f"{each}axis") for each in which):
        axis.set_major_formatter(PercentFormatter(1))
        axis.grid(visible=True)
