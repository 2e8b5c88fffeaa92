"""Commands that play episodes."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from forecue.cli.common import (
    BAD_INPUT,
    BROKE,
    DEFAULT_DB,
    INTERRUPTED,
    Db,
    EpisodeId,
    Json,
    RunId,
    Scenarios,
    Split,
)

_STATUS = {"interrupted": INTERRUPTED, "aborted": INTERRUPTED, "setup": BAD_INPUT}


def _agents(help: str, metavar: str | None = "AGENT", **options: Any) -> Any:
    return typer.Option(metavar=metavar, help=help, rich_help_panel="Agents", **options)


def _count(help: str, most: int) -> Any:
    return typer.Option(metavar="N", min=1, max=most, help=help)


Assistant = Annotated[
    str | None,
    _agents(
        "Observer and executor: heuristic, silent, eager, oracle, sloppy, a litellm model, "
        "direct/NAME or py:MODULE_OR_FILE:NAME."
    ),
]
Observer = Annotated[str | None, _agents("Who watches and proposes.")]
Executor = Annotated[str | None, _agents("Who acts on an accepted proposal.")]
User = Annotated[str | None, _agents("Who holds the phone: scripted, a model, or py:....")]
Config = Annotated[Path | None, _agents("Endpoints and options for each model.", "FILE")]
ApiBase = Annotated[str | None, _agents("Where the models are served.", "URL")]
ToolMode = Annotated[
    Literal["native", "json"] | None, _agents("json suits models that call tools badly.", None)
]
MaxTokens = Annotated[int | None, _agents("The longest reply; 2048 by default.", "N", min=1)]


def _pace(help: str, metavar: str, **options: Any) -> Any:
    return typer.Option(metavar=metavar, help=help, rich_help_panel="Pace", **options)


Concurrency = Annotated[int | None, _pace("Episodes in flight; 32 at first.", "N", min=1)]
Workers = Annotated[int | None, _pace("Processes that share them.", "N", min=1, max=512)]
Scheduler = Annotated[str | None, _pace("Play on this Dask cluster.", "ADDRESS")]
MaxCost = Annotated[
    float | None, _pace("Stop once the whole run has cost this; inf lifts it.", "USD")
]


def _given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def run(
    scenarios: Scenarios = None,
    split: Split = None,
    assistant: Assistant = None,
    observer: Observer = None,
    executor: Executor = None,
    user: User = None,
    config: Config = None,
    api_base: ApiBase = None,
    tool_mode: ToolMode = None,
    max_tokens: MaxTokens = None,
    runs: Annotated[int, _count("Episodes for each scenario.", 1_000_000)] = 1,
    seed: Annotated[int, typer.Option(metavar="N", min=0, max=2**53, help="The first seed.")] = 0,
    turns: Annotated[int, _count("Simulated minutes in an episode.", 10_000)] = 10,
    schedule: Annotated[Literal["turns"], typer.Option(help="Who moves when.")] = "turns",
    observer_steps: Annotated[int, _count("The observer's steps in a turn.", 1000)] = 5,
    executor_steps: Annotated[int, _count("The executor's steps for a task.", 1000)] = 10,
    concurrency: Concurrency = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    max_cost: MaxCost = None,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """Play scenarios and grade them. The assistant is `heuristic` unless you name another."""
    from forecue.kernel.episode import Rules
    from forecue.lab.runner import run as runner
    from forecue.lab.runner.plan import Plan
    from forecue.lab.runner.setup import Casting, Setup
    from forecue.scenarios.catalog import select

    stages = [entry.stage for entry in select(scenarios or (), split)]
    casting = Casting(assistant, observer, executor, user, config, api_base, tool_mode, max_tokens)
    setup = Setup(Rules(turns, observer_steps, executor_steps), casting.players())
    pace = _given(concurrency=concurrency, workers=workers, scheduler=scheduler, max_cost=max_cost)
    _play(
        partial(runner.start, Plan.of(stages, setup, runs, seed), db, runner.pace_of(pace)),
        db,
        json,
    )


def resume(
    run: RunId = None,
    api_base: Annotated[str | None, _agents("Where the models have moved to.", "URL")] = None,
    concurrency: Concurrency = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    max_cost: MaxCost = None,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """Finish a run's unfinished and errored episodes, each from its last committed event."""
    from forecue.lab.runner import run as runner

    pace = _given(concurrency=concurrency, workers=workers, scheduler=scheduler, max_cost=max_cost)
    _play(partial(runner.resume, db, run, pace | _given(api_base=api_base)), db, json)


def _play(segment: Callable[..., Any], db: Path, json: bool) -> None:
    import anyio

    from forecue.lab.reports.ending import show_ending
    from forecue.lab.reports.progress import progress

    with progress() as watcher, redirect_stdout(sys.stderr):  # an agent's prints are not results
        ending = anyio.run(segment, watcher)
    complete = show_ending(ending, db, as_json=json)
    if ending.halted:
        raise typer.Exit(_STATUS.get(ending.halted.why, BROKE))
    if not complete:
        raise typer.Exit(BROKE)


def fork(
    episode: EpisodeId,
    at: Annotated[int, typer.Option(metavar="SEQ", help="Keep the events with seq < SEQ.")],
    assistant: Assistant = None,
    observer: Observer = None,
    executor: Executor = None,
    user: User = None,
    config: Config = None,
    api_base: ApiBase = None,
    tool_mode: ToolMode = None,
    max_tokens: MaxTokens = None,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """Play an episode on from any event. Roles that you do not name keep their agents."""
    import anyio

    from forecue.lab.reports.episodes import episode_json, heading
    from forecue.lab.reports.terminal import show, show_json
    from forecue.lab.runner import fork as runner
    from forecue.lab.runner.setup import Casting
    from forecue.store.log import open_log

    casting = Casting(assistant, observer, executor, user, config, api_base, tool_mode, max_tokens)
    with redirect_stdout(sys.stderr):
        id = anyio.run(runner.fork, db, episode, at, casting)
    with open_log(db) as log:
        made = log.episode(id)
        show_json([episode_json(made)]) if json else show(*heading(log, made))
    if made.outcome.status == "error":
        raise typer.Exit(BROKE)
