"""Commands that play whole runs."""

import gc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from forecue.cli import flags
from forecue.cli.common import (
    BAD_INPUT,
    BROKE,
    DEFAULT_DB,
    INTERRUPTED,
    Db,
    Json,
    RunId,
    Scenarios,
)

_STATUS = {"interrupted": INTERRUPTED, "aborted": INTERRUPTED, "setup": BAD_INPUT}


def run(
    scenarios: Scenarios = None,
    *,
    assistants: flags.Assistants,
    users: flags.Users,
    models: flags.Models,
    runs: Annotated[int | None, flags.rule("Episodes for each scenario; 1 by default.")] = None,
    seed: Annotated[int | None, flags.rule("The first seed; 0 by default.")] = None,
    protocol: flags.Protocol,
    name: flags.Name = None,
    pace: flags.Pace,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only estimate the calls and the cost.")
    ] = False,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """Play scenarios and grade them. The assistant is `heuristic` unless you name another."""
    from forecue.interfaces.library import planned
    from forecue.runner.run import start

    grid = {"persona": flags.listed(users["persona"]), "runs": runs, "seed": seed, "name": name}
    plans, paced = planned(scenarios or (), assistants | users | models | protocol | pace | grid)
    if dry_run:
        import anyio

        from forecue.analysis.reports.forecasts import forecast_page
        from forecue.analysis.reports.formats import show_page
        from forecue.analysis.reports.terminal import show_json
        from forecue.runner.forecast import forecast
        from forecue.runner.held import held_runs

        held = anyio.run(held_runs, db, plans)
        forecasts = [forecast(plan) for plan, run in zip(plans, held, strict=True) if not run]
        show_json(forecasts) if json else show_page(forecast_page(forecasts))
    else:
        _play(partial(start, plans, db, paced), db, json)


def resume(
    run: RunId = None,
    *,
    api_base: Annotated[str | None, flags.agent("Where a model has moved to.", "[OLD=]URL")] = None,
    agent_timeout: flags.AgentTimeout = None,
    allow: flags.Allow = None,
    pace: flags.Pace,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """Finish a run's unfinished and errored episodes, each from its last committed event."""
    from forecue.runner import run as runner
    from forecue.runner.options import ResumeOptions, given

    agents = {"api_base": api_base, "agent_timeout": agent_timeout, "allow": allow}
    changes = given(pace | agents, ResumeOptions)
    _play(partial(runner.resume, db, run, changes), db, json)


def suites(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[SUITE]...", help="By default, all.")
    ] = None,
    *,
    assistant: Annotated[str | None, flags.agent("Whose prices to use.", "MODEL")] = None,
    config: flags.Config = None,
    json: Json = False,
) -> None:
    """List the named sets of lives, with their estimated calls, tokens and cost."""
    from forecue.analysis.reports.formats import show_page
    from forecue.analysis.reports.terminal import show_json
    from forecue.interfaces.listings.suites import suite_json, suite_page
    from forecue.runner.agent_choices import AgentChoices
    from forecue.runner.suites import SUITES, suite_named

    chosen = [*map(suite_named, names or ())] or SUITES
    found = [suite_json(each, assistant, AgentChoices(config=config)) for each in chosen]
    show_json(found) if json else show_page(suite_page(found, assistant))


def _play(segment: Callable[..., Any], db: Path, json: bool) -> None:
    import anyio

    from forecue.analysis.reports.ending import show_ending
    from forecue.analysis.reports.progress import progress

    gc.freeze()  # the modules and the scenarios stay, so the run's collections can pass them by
    with progress() as watcher:
        endings = anyio.run(segment, watcher)
    complete = show_ending(endings, db, as_json=json)
    for halted in (each.halted for each in endings if each.halted):
        raise typer.Exit(_STATUS.get(halted.why, BROKE))
    if not complete:
        raise typer.Exit(BROKE)
