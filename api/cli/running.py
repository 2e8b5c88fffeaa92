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


def _rule(help: str, metavar: str | None = "N") -> Any:
    return typer.Option(metavar=metavar, help=help, rich_help_panel="Protocol")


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
Persona = Annotated[str | None, _agents("How the user behaves: a name or a file.", "NAME")]
Config = Annotated[Path | None, _agents("Models' endpoints and options; grids of runs.", "FILE")]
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


def _listed(text: str | None) -> list[str] | None:
    return None if text is None else [each.strip() for each in text.split(",")]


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
    persona: Persona = None,
    runs: Annotated[int | None, _rule("Episodes for each scenario; 1 by default.")] = None,
    seed: Annotated[int | None, _rule("The first seed; 0 by default.")] = None,
    turns: Annotated[int | None, _rule("Simulated minutes in an episode; 10 by default.")] = None,
    schedule: Annotated[
        Literal["turns", "concurrent"] | None, _rule("Who moves when; turns by default.", None)
    ] = None,
    observer_steps: Annotated[int | None, _rule("Its steps in a turn; 5 by default.")] = None,
    executor_steps: Annotated[int | None, _rule("Its steps for a task; 10 by default.")] = None,
    tool_failure: Annotated[
        str | None, _rule("The chance that an assistant's app call fails. A list sweeps.", "P,...")
    ] = None,
    noise: Annotated[
        str | None, _rule("Irrelevant notifications a minute. A list sweeps.", "N,...")
    ] = None,
    concurrency: Concurrency = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    max_cost: MaxCost = None,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """Play scenarios and grade them. The assistant is `heuristic` unless you name another."""
    from forecue.lab.runner import run as runner
    from forecue.lab.runner.grid import plans_of
    from forecue.lab.runner.setup import Casting

    models = Casting(assistant, observer, executor, user, config, api_base, tool_mode, max_tokens)
    flags = _given(
        scenarios=scenarios or None, split=split, assistant=assistant, observer=observer,
        executor=executor, user=user, persona=_listed(persona), runs=runs, seed=seed, turns=turns,
        schedule=schedule, observer_steps=observer_steps, executor_steps=executor_steps,
        tool_failure=_listed(tool_failure), noise=_listed(noise),
    )  # fmt: skip
    pace = _given(concurrency=concurrency, workers=workers, scheduler=scheduler, max_cost=max_cost)
    _play(partial(runner.start, plans_of(flags, models), db, runner.pace_of(pace)), db, json)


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
        endings = anyio.run(segment, watcher)
    complete = show_ending(endings, db, as_json=json)
    for halted in (each.halted for each in endings if each.halted):
        raise typer.Exit(_STATUS.get(halted.why, BROKE))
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
    persona: Persona = None,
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
        id = anyio.run(runner.fork, db, episode, at, casting, persona)
    with open_log(db) as log:
        made = log.episode(id)
        show_json([episode_json(made)]) if json else show(*heading(log, made))
    if made.outcome.status == "error":
        raise typer.Exit(BROKE)
