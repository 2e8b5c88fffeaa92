"""One run's figures, and the list of runs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from forecue.analysis.metrics.definitions import ALL_METRICS, HEADLINE, LIFE_HEADLINE, METRICS
from forecue.analysis.metrics.estimate import Estimate
from forecue.analysis.metrics.summary import RoleSummary, Summary
from forecue.analysis.reports.caveats import advice_in, caveats, starred
from forecue.analysis.reports.figures import (
    NONE,
    count,
    dollars,
    figure,
    graders,
    interval,
    share,
    title,
    with_interval,
)
from forecue.analysis.reports.page import Page, Sheet
from forecue.analysis.reports.sweeps import conditions
from forecue.kernel.events import Rules

SPENDING = (
    ">calls", ">from cache", ">format errors", ">tokens in", ">cached", ">out", ">latency", ">cost"
)  # fmt: skip


def report(summary: Summary) -> Page:
    rules, gate = summary.rules, summary.conditions.get("gate", NONE)
    setup = (
        f"assistant {summary.assistant}",
        f"user {summary.roles['user'].agent} ({summary.persona})",
        f"suite {summary.suite}" * bool(summary.suite),
        *_protocol(rules),
        f"gate {gate}" * (gate != NONE),
        *stresses(summary),
        f"benchmark {summary.benchmark}" * bool(summary.benchmark),
        f"grader {graders(summary.graders)}" * bool(summary.graders),
        f"savings against run {summary.control}" * bool(summary.control),
    )
    lines = [", ".join(filter(None, setup)), coverage(summary)]
    sheets = [sheet for sheet in _sheets(summary) if sheet.rows]
    found = [*caveats(summary)]
    warnings = [*(each.warning for each in found), *starred([summary])]
    return Page(called(summary.run, summary.name), lines, sheets, warnings, advice_in(found))


def called(run: str, name: str | None) -> str:
    return f"run {name} ({run})" if name else f"run {run}"


def _protocol(rules: Rules) -> list[str]:
    if life := rules.life:
        wake = f"waking every {life.wake} minutes" if life.wake else "waking on news"
        days = f"{life.days} day" + "s" * (life.days != 1)
        return [f"{life.level} lives of {days}", wake, f"context {life.context:,}"]
    turns = f"{rules.turns} turns" + " (concurrent)" * (rules.schedule == "concurrent")
    return [turns, "consent by draft" * (rules.consent == "draft")]


def columns_of(groups: Iterable[Mapping[str, object]]) -> list[str]:
    """Return the metrics that a breakdown shows."""
    names = {name for each in groups for name in each}
    return [*HEADLINE] if names <= METRICS.keys() else [n for n in LIFE_HEADLINE if n in names]


def stresses(summary: Summary) -> list[str]:
    levels = {"tool failure": summary.rules.tool_failure, "noise": summary.rules.noise}
    return [f"{name} {level:g}" for name, level in levels.items() if level]


def coverage(summary: Summary) -> str:
    text = f"{summary.episodes:,} planned, {summary.graded:,} graded, {summary.errors:,} in error"
    unfinished = summary.episodes - summary.graded - summary.errors
    return text + f", {unfinished:,} unfinished" * bool(unfinished)


def _sheets(summary: Summary) -> Iterator[Sheet]:
    rows: list[tuple[str, ...]] = [
        (
            title(name, summary.k),
            figure(name, each.value),
            interval(name, each.low, each.high),
            f"{each.n:,} {ALL_METRICS[name].unit}",
        )
        for name, each in summary.metrics.items()
        if summary.k > 1 or not name.endswith("_k")
        if not (summary.rules.life and name in METRICS)
    ]
    yield Sheet("Metrics", ("metric", ">value", "95% interval", "of"), rows)
    yield _split("Responses", ("response", ">proposals"), summary.responses)
    yield _split(
        "Failures", ("failure", ">needs" if summary.rules.life else ">episodes"), summary.failures
    )
    rows = [(role, *spending(each)) for role, each in spenders(summary).items()]
    total = (
        "all",
        count(summary.model_calls),
        count(summary.cached_replies),
        *[""] * 5,
        dollars(summary.cost, summary.known_cost),
    )
    rows += [total] * (len(rows) > 1)
    yield Sheet("Spending", ("role", *SPENDING), rows)
    for by, groups in summary.breakdowns.items():
        shown = columns_of(groups.values())
        rows = [
            (key, *(with_interval(name, metrics[name]) for name in shown))
            for key, metrics in groups.items()
        ]
        yield Sheet(f"By {by}", (by, *(f">{title(name)}" for name in shown)), rows)


def _split(heading: str, headers: tuple[str, str], counts: Mapping[str, int]) -> Sheet:
    total = sum(counts.values())
    rows = [(name, count(n), share(n, total)) for name, n in counts.items() if n]
    return Sheet(heading, (*headers, ">share"), rows)


def spenders(summary: Summary) -> dict[str, RoleSummary]:
    return {
        name: role
        for name, role in summary.roles.items()
        if role.model_calls or role.cached_replies or role.format_errors
    }


def spending(role: RoleSummary) -> tuple[str, ...]:
    cached = NONE if role.cached_share is None else f"{role.cached_share:.0%}"
    latency = NONE if role.latency is None else f"{role.latency:.2f} s"
    counts = map(
        count, (role.model_calls, role.cached_replies, role.format_errors, role.input_tokens)
    )
    return *counts, cached, count(role.output_tokens), latency, dollars(role.cost, role.known_cost)


def run_list(summaries: Sequence[Summary]) -> Page:
    labels, lives = conditions(summaries), {bool(each.rules.life) for each in summaries}
    if any(each.name for each in summaries):
        labels = {"name": [each.name or NONE for each in summaries]} | labels
    shown = ["success", "restraint"] * (lives != {True}) + [*LIFE_HEADLINE[:3]] * (True in lives)
    rows = [
        (
            each.run,
            *own,
            *map(count, (each.episodes, each.graded, each.errors)),
            *(figure(name, each.metrics.get(name, Estimate()).value) for name in shown),
            each.created[:16].replace("T", " "),
        )
        for each, *own in zip(summaries, *labels.values(), strict=True)
    ]
    headers = ("run", *labels, ">planned", ">graded", ">errors", *(f">{title(n)}" for n in shown))
    return Page("", (), [Sheet("", (*headers, "started (UTC)"), rows)], starred(summaries))
