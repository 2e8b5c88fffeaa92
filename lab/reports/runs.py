"""Runs and their figures."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text

from forecue.lab.metrics.estimate import Estimate
from forecue.lab.metrics.summary import RoleSummary, Summary
from forecue.lab.reports.terminal import Table, plain

ANSWER_KEY = "* reads the answer key, so this is no score of a real assistant"

_COUNTED = {
    "success": "help episodes",
    "restraint": "silence episodes",
    "proposal_rate": "turns",
    "acceptance_rate": "proposals",
    "read_actions": "episodes",
}


def _figure(name: str, value: float | None) -> str:
    if value is None:
        return "-"
    return f"{value:.1f}" if name == "read_actions" else f"{value:.1%}"


def _interval(name: str, estimate: Estimate) -> str:
    if estimate.low is None:
        return "-"
    return f"{_figure(name, estimate.low)} to {_figure(name, estimate.high)}"


def _count(value: int | None) -> str:
    return "unknown" if value is None else f"{value:,}"


def _dollars(cost: float | None) -> str:
    return "unknown" if cost is None else f"${cost:,.4f}"


def _spending(role: RoleSummary) -> tuple[str, ...]:
    tokens = (role.input_tokens, role.cached_tokens, role.output_tokens)
    return *map(_count, (role.model_calls, role.format_errors, *tokens)), _dollars(role.cost)


def _assistant(summary: Summary) -> str:
    names = dict.fromkeys(summary.roles[role].agent for role in ("observer", "executor"))
    return " + ".join(names) + "*" * summary.reads_answer_key


def report(summary: Summary) -> Iterator[RenderableType]:
    players = f"assistant {_assistant(summary)}, user {summary.roles['user'].agent}"
    yield Text.assemble(plain(f"run {summary.run}", "bold"), "  ", plain(players))
    counts = f"{summary.episodes:,} planned, {summary.graded:,} graded, {summary.errors:,} in error"
    if unfinished := summary.episodes - summary.graded - summary.errors:
        counts += f", {unfinished:,} unfinished"
    if summary.graded < summary.episodes:
        yield plain(f"{counts}. Incomplete: the figures cover graded episodes only.", "yellow")
    else:
        yield plain(counts)
    yield ""
    rows = (
        (name.replace("_", " "), _figure(name, e.value), _interval(name, e), f"{e.n:,} {counted}")
        for (name, e), counted in zip(summary.metrics.items(), _COUNTED.values(), strict=True)
    )
    yield Table(("metric", ">value", "95% interval", "of"), rows)
    spenders = {r: s for r, s in summary.roles.items() if s.model_calls or s.format_errors}
    if spenders:
        yield ""
        yield Table(
            ("role", ">calls", ">format errors", ">tokens in", ">cached", ">out", ">cost"),
            ((role, *_spending(each)) for role, each in spenders.items()),
        )
    for role, each in summary.roles.items():
        if each.gave_up:
            why = "as when its prompt outgrows the model's context"
            yield plain(f"\nThe {role} gave up in {each.gave_up:,} episodes, {why}.", "yellow")
    if summary.reads_answer_key:
        yield plain(f"\n{ANSWER_KEY}", "yellow")


def run_list(summaries: Sequence[Summary]) -> Iterator[RenderableType]:
    headers = ("run", "assistant", ">planned", ">graded", ">errors", ">success", ">restraint")
    yield Table(
        (*headers, "started (UTC)"),
        (
            (
                each.run,
                _assistant(each),
                *map(_count, (each.episodes, each.graded, each.errors)),
                *(_figure(name, each.metrics[name].value) for name in ("success", "restraint")),
                each.created[:16].replace("T", " "),
            )
            for each in summaries
        ),
    )
    if any(each.reads_answer_key for each in summaries):
        yield plain(f"\n{ANSWER_KEY}", "yellow")
